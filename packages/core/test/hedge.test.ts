import { describe, expect, it } from "@effect/vitest"
import { Duration, Effect, Exit, Fiber, Logger, LogLevel, Random } from "effect"
import { Policy, ServerError } from "seawall"
import { fastForward, Script } from "seawall/testing"
import { ok, play, write } from "./support.ts"

const hedge = { after: 100 }
const after = (millis: number, value: unknown) => Effect.as(Effect.sleep(millis), value)
const quietly = Logger.withMinimumLogLevel(LogLevel.None)

describe("the race", () => {
  it.scoped("is off by default, and sends nothing for a quick call", () =>
    Effect.gen(function* () {
      expect((yield* play([after(5000, 1)])).sent).toBe(1)
      expect((yield* play([after(99, 1)], { hedge })).sent).toBe(1)
      expect(
        (yield* play([after(5000, 1)], { hedge }, (policy, call) => policy.run(call, { hedge: false }))).sent
      ).toBe(1)
    })
  )

  it.scoped("goes to the first success, and the loser is interrupted", () =>
    Effect.gen(function* () {
      for (const [first, winner, elapsed] of [
        [5000, "second", 150],
        [120, "first", 120]
      ] as const) {
        const stopped: Array<string> = []
        const copy = (millis: number, name: string) =>
          Effect.onInterrupt(after(millis, name), () => Effect.succeed(stopped.push(name)))
        const { gaps, policy, run } = yield* play([copy(first, "first"), copy(50, "second")], { hedge })
        expect([run.value, run.elapsed, gaps]).toEqual([winner, elapsed, [100]])
        expect(stopped).toEqual([winner === "first" ? "second" : "first"])
        expect((yield* policy.snapshot).inFlight).toBe(0)
      }
    })
  )

  it.scoped.each([
    ["first", 150, 100],
    ["second", 300, 50]
  ] as const)("is left to the %s copy, if that starts a nested write", ([, first, second]) =>
    Effect.gen(function* () {
      for (const [rest, ending] of [
        [ok, "Success"],
        [Effect.fail(new ServerError()), "OutcomeUnknownError"]
      ] as const) {
        let writes = 0
        const slowWrite = Effect.suspend(() => after(500, writes++))
        const { policy, run } = yield* play([after(first, 1), after(second, 2)], { hedge }, (policy, read) =>
          policy.run(Effect.all([read, policy.write(slowWrite), rest]))
        )
        const outcome = Exit.isSuccess(run.exit) ? "Success" : run.error._tag
        expect([writes, outcome, (yield* policy.snapshot).inFlight]).toEqual([1, ending, 0])
      }
    })
  )

  it.scoped("ends only after the loser's finalizers", () =>
    Effect.gen(function* () {
      const { run } = yield* play([Effect.ensuring(Effect.never, Effect.sleep(30)), after(50, "second")], { hedge })
      expect([run.value, run.elapsed]).toEqual(["second", 180])
    })
  )

  it.scoped("is not lost to the second copy's failure", () =>
    Effect.gen(function* () {
      for (const failure of [503, 404, 409, 412, Effect.fail("own")]) {
        const { run, sent } = yield* play([after(500, "first"), failure], { hedge })
        expect([run.value, sent]).toEqual(["first", 2])
      }
    })
  )

  it.scoped("waits for the second copy unless the first's failure is final", () =>
    Effect.gen(function* () {
      for (const status of [503, 404]) {
        expect((yield* play([{ status, after: 150 }, after(500, "second")], { hedge })).run.value).toBe("second")
      }
      const { run } = yield* play([{ status: 400, after: 150 }, "hang"], { hedge })
      expect([run.error._tag, run.elapsed]).toEqual(["InvalidRequestError", 150])
    })
  )

  it.scoped("counts both copies as attempts, and does not hedge a retry", () =>
    Effect.gen(function* () {
      const { gaps, run, sent } = yield* play([{ status: 503, after: 500 }], { hedge: { ...hedge, extraLoad: 1 } })
      expect([sent, run.error.attempts]).toEqual([5, 5])
      expect(gaps.filter((gap) => gap === 100)).toHaveLength(1)
      expect((yield* play([after(500, 1)], { hedge, attempts: 1 })).sent).toBe(1)
    }).pipe(quietly)
  )

  it.scoped("knows that the other copy may have done a delete", () =>
    Effect.gen(function* () {
      const remove = write({ idempotent: true, ifMissing: Effect.succeed("gone") })
      expect((yield* play([{ status: 404, after: 500 }, "reset"], { hedge }, remove)).run.value).toBe("gone")
    })
  )

  it.scoped("passes on a defect, and keeps to the deadline", () =>
    Effect.gen(function* () {
      expect((yield* play(["hang", Effect.die("bug")], { hedge })).run.exit).toEqual(Exit.die("bug"))
      const { policy, run } = yield* play(["hang"], { hedge, deadline: 1000 })
      expect([run.error.reason, run.elapsed, (yield* policy.snapshot).inFlight]).toEqual(["deadline", 1000, 0])
    })
  )

  it.scoped("stops both copies when the call is interrupted", () =>
    Effect.gen(function* () {
      const { policy, sent } = yield* play(["hang"], { hedge }, (policy, call) =>
        Effect.flatMap(Effect.fork(policy.run(call)), (fiber) => Effect.delay(Fiber.interrupt(fiber), 500))
      )
      expect([sent, (yield* policy.snapshot).inFlight]).toEqual([2, 0])
    })
  )
})

describe("when no copy is sent", () => {
  const slow = [after(500, 1)]

  it.scoped("for a write, unless it is declared idempotent", () =>
    Effect.gen(function* () {
      expect((yield* play(slow, { hedge }, write())).sent).toBe(1)
      expect((yield* play(slow, { hedge }, write({ idempotencyKey: "k" }))).sent).toBe(1)
      expect((yield* play(slow, { hedge }, write({ idempotent: true }))).sent).toBe(2)
    })
  )

  it.scoped("while a write nested in the call is in flight", () =>
    Effect.gen(function* () {
      expect((yield* play(slow, { hedge }, (policy, call) => policy.run(policy.write(call)))).sent).toBe(1)
    })
  )

  it.scoped("without room under the bulkhead or a rate limit", () =>
    Effect.gen(function* () {
      expect((yield* play(slow, { hedge, bulkhead: 1 })).sent).toBe(1)
      expect((yield* play(slow, { hedge, rateLimit: { limit: 1, per: 200 } })).sent).toBe(1)
    })
  )

  it.scoped("after an outage or throttling", () =>
    Effect.gen(function* () {
      for (const trouble of [
        [503, 503, 503, 503, 503],
        [429, ok]
      ]) {
        const { sent } = yield* play([...trouble, after(500, 1)], { hedge }, (policy, call) =>
          Effect.zipRight(Effect.ignore(policy.run(call)), policy.run(call))
        )
        expect(sent).toBe(trouble.length + 1)
      }
    }).pipe(quietly)
  )
})

describe("the extra load", () => {
  const calls = 2000
  const measure = (latency: (chance: number) => number, options: Policy.Options) =>
    Effect.gen(function* () {
      const api = yield* Script.effect([
        Effect.flatMap(Random.next, (chance) => Effect.sleep(Math.round(latency(chance))))
      ])
      const all = Effect.flatMap(Policy.make(options), (policy) => {
        const timed = Effect.map(Effect.timed(policy.run(api.call)), ([took]) => Duration.toMillis(took))
        return Effect.replicateEffect(timed, calls, { concurrency: 10 })
      })
      const run = yield* fastForward(Effect.scoped(all))
      const slow = run.value.filter((took) => took >= 1000).length
      return { slow, extra: api.attempts.length - calls, p99: run.value.toSorted((a, b) => a - b)[calls * 0.99]! }
    })

  it.live("stays within its budget when every call is slow", () =>
    Effect.gen(function* () {
      expect((yield* measure(() => 500, { hedge })).extra).toBeLessThanOrEqual(calls * 0.05 + 1)
    })
  )

  it.live("is nothing when all calls take the same time", () =>
    Effect.gen(function* () {
      expect((yield* measure(() => 500, { hedge: true })).extra).toBe(0)
    })
  )

  it.live("is still well spent when slow calls outnumber it", () =>
    Effect.gen(function* () {
      const { extra, slow } = yield* measure((chance) => (chance < 0.06 ? 2000 : 100), { hedge: true })
      expect(extra).toBeLessThanOrEqual(calls * 0.05 + 1)
      expect(slow).toBeLessThan(calls * 0.03)
    })
  )

  it.live("goes to the slowest calls, once their delay is learned", () =>
    Effect.gen(function* () {
      const { extra, p99 } = yield* measure((chance) => (chance < 0.03 ? 2000 : 80 + 40 * chance), { hedge: true })
      expect(extra).toBeLessThanOrEqual(calls * 0.05)
      expect(p99).toBeLessThan(400)
    })
  )
})
