import { describe, expect, it } from "@effect/vitest"
import { Effect, Logger, LogLevel, Random } from "effect"
import { NotFoundError, Policy, RateLimitError, ServerError } from "seawall"
import { fastForward } from "seawall/testing"
import { Listener } from "../src/adapter.ts"
import { now, ok } from "./support.ts"

const down = Effect.fail(new ServerError())
const throttled = (retryAfter?: number) => Effect.fail(new RateLimitError({ retryAfter }))
const quietly = Logger.withMinimumLogLevel(LogLevel.None)
const together = <A, E>(count: number, call: (index: number) => Effect.Effect<A, E>) =>
  Effect.all(
    Array.from({ length: count }, (_, index) => Effect.either(call(index))),
    { concurrency: "unbounded" }
  )
const breaking = (policy: Policy.Policy, labels: (index: number) => { route?: string; user?: string }) =>
  Effect.forEach([...Array(8).keys()], (index) =>
    Effect.ignore(policy.run(down, { ...labels(index), attempts: 1, patience: 0 }))
  )

describe("trouble with some calls", () => {
  it.scoped.each(["route", "user"] as const)("of one %s holds no other, and says why", (label) =>
    Effect.gen(function* () {
      const events: Array<Policy.Event> = []
      const policy = yield* Effect.provideService(
        Policy.make(Policy.failFast),
        Listener,
        (event) => void events.push(event)
      )
      yield* breaking(policy, () => ({ [label]: "search" }))
      const restraint = { kind: "circuit", scope: `${label} search`, reason: "first attempts keep failing" }
      const refused = yield* Effect.flip(policy.run(ok, { [label]: "search" }))
      expect(refused).toMatchObject({ reason: "circuit open", restraint })
      expect(refused.message).toContain(`${label} search: first attempts keep failing`)
      expect([yield* policy.run(ok, { [label]: "index" }), yield* policy.run(ok)]).toEqual(["done", "done"])
      expect((yield* policy.snapshot).restraints).toMatchObject([restraint])
      expect(events.filter(({ _tag }) => _tag === "CircuitChanged")).toMatchObject([
        { to: "open", scope: restraint.scope, reason: restraint.reason }
      ])
    }).pipe(quietly)
  )

  it.scoped("covers all users when many fail", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make(Policy.failFast)
      yield* breaking(policy, (index) => ({ user: `user ${index}` }))
      expect(yield* Effect.flip(policy.run(ok, { user: "new" }))).toMatchObject({ restraint: { scope: "all calls" } })
    }).pipe(quietly)
  )

  it.scoped("is not ended by the others' successes, and ends by its own", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      yield* breaking(policy, () => ({ route: "search" }))
      yield* fastForward(together(20, () => policy.run(ok, { route: "index" })))
      expect((yield* policy.snapshot).healthy).toBe(false)
      yield* fastForward(policy.run(ok, { route: "search" }))
      expect((yield* policy.snapshot).healthy).toBe(true)
    }).pipe(quietly)
  )

  it.scoped("does not use up the retries of the others", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ breaker: false })
      const blip = () => {
        let sent = 0
        return Effect.suspend(() => (sent++ < 2 ? down : ok))
      }
      const call = (index: number) =>
        index % 2 ? policy.run(down, { route: "search" }) : policy.run(index % 20 ? ok : blip(), { route: "index" })
      const { value } = yield* fastForward(together(400, (index) => Effect.delay(call(index), 50 * index)))
      expect(value.filter((result, index) => index % 2 === 0 && result._tag === "Left")).toEqual([])
    }).pipe(quietly)
  )

  it.scoped("keeps its retries while they end in a verdict", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ breaker: false })
      const late = () => {
        let sent = 0
        return Effect.suspend(() => (sent++ < 2 ? down : Effect.fail(new NotFoundError())))
      }
      const { value } = yield* fastForward(together(100, (index) => Effect.delay(policy.run(late()), 1000 * index)))
      expect(value).toMatchObject(value.map(() => ({ left: { _tag: "NotFoundError" } })))
    }).pipe(quietly)
  )

  it.scoped("gives each user their own pause", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ attempts: 1 })
      yield* Effect.ignore(policy.run(throttled(20_000), { user: "a" }))
      yield* Effect.ignore(policy.run(throttled(40_000), { user: "b" }))
      const { value } = yield* fastForward(
        Effect.forEach(["a", "b", "c"], (user) => policy.run(now, { user }), { concurrency: 3 })
      )
      expect(value.map((time) => Math.floor(time / 10_000))).toEqual([2, 4, 0])
    })
  )
})

describe("refusals that slowing down does not cure", () => {
  it.scoped.each([1, 2, 3])("cost calls that cannot wait nothing (seed %d)", (seed) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make(Policy.failFast)
      const request = Effect.flatMap(Random.next, (chance) => (chance < 0.2 ? throttled() : ok))
      const { value } = yield* fastForward(together(400, (index) => Effect.delay(policy.run(request), 20 * index)))
      const refusedByGate = value.filter((result) => result._tag === "Left" && (result.left as any).attempts < 2)
      expect(refusedByGate).toEqual([])
    }).pipe(Effect.withRandom(Random.make(seed)))
  )

  it.scoped("end the calls that wait for them, though those have no deadline", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      const { elapsed, value } = yield* fastForward(together(300, () => policy.run(Effect.delay(throttled(), 10))))
      expect([value.every(({ _tag }) => _tag === "Left"), elapsed < 180_000]).toEqual([true, true])
    })
  )
})

describe("a crowd", () => {
  const startsOf = (options: Policy.Options, count: number, latency: number, gap = 0) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make(options)
      const waited = (index: number) =>
        Effect.flatMap(now, (from) =>
          policy.run(
            Effect.zipLeft(
              Effect.map(now, (at) => at - from),
              Effect.sleep(latency)
            )
          )
        ).pipe(Effect.delay(gap * index))
      const { value } = yield* fastForward(together(count, waited))
      return value.map((result) => (result._tag === "Right" ? result.right : NaN))
    })
  const steps = (waits: ReadonlyArray<number>) =>
    [...new Set(waits)].map((wait) => [wait, waits.filter((each) => each === wait).length])

  it.scoped("is let out by time, or by answers if those come sooner", () =>
    Effect.gen(function* () {
      expect(steps(yield* startsOf({}, 200, 60_000))).toEqual([
        [0, 32],
        [700, 32],
        [1400, 64],
        [2100, 72]
      ])
      expect(steps(yield* startsOf({}, 200, 100))).toEqual([
        [0, 32],
        [100, 128],
        [200, 40]
      ])
    })
  )

  it.scoped.each<[string, Policy.Options, number, number]>([
    ["is small", {}, 32, 0],
    ["is steady traffic", {}, 1000, 3],
    ["cannot wait", Policy.failFast, 200, 0],
    ["has a bulkhead", { bulkhead: 200 }, 200, 0],
    ["has a rate limit", { rateLimit: { limit: 200, per: "1 minute" } }, 200, 0]
  ])("is not held if it %s", ([, options, count, gap]) =>
    Effect.map(startsOf(options, count, 5000, gap), (waits) => expect(steps(waits)).toEqual([[0, count]]))
  )
})

describe("a configured limit", () => {
  it.scoped.each<[Policy.Options, string]>([
    [{ bulkhead: 1 }, "the bulkhead of 1 is full"],
    [{ rateLimit: { limit: 1, per: "1 minute" } }, "the rate limit of 1 requests in 60 s is used up"],
    [{ rateLimit: { limit: 1, per: "1 minute", perUser: true } }, "in 60 s for each user is used up"]
  ])("is named when it refuses a call: %j", ([limit, words]) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ ...limit, queue: 0 })
      const { value } = yield* fastForward(together(2, () => policy.run(Effect.sleep(10), { user: "a" })))
      const { message } = (value[1] as any).left
      expect([message.includes(words), message.includes("dependency")]).toEqual([true, false])
    })
  )

  it.scoped("is named in the debug log of a call that waited for it", () =>
    Effect.gen(function* () {
      const lines: Array<string> = []
      const logger = Logger.replace(
        Logger.defaultLogger,
        Logger.make(({ message }) => void lines.push(String(message)))
      )
      const policy = yield* Policy.make({ bulkhead: 1 })
      const calls = fastForward(together(2, () => policy.run(Effect.sleep(1500))))
      yield* calls.pipe(Logger.withMinimumLogLevel(LogLevel.Debug), Effect.provide(logger))
      expect(lines.filter((line) => line.includes("Seawall"))).toEqual([
        "Seawall: waited 1.5 s at the bulkhead for all calls: the bulkhead of 1 is full"
      ])
    })
  )

  it.scoped("is named on the span of a call that waited for it", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ bulkhead: 1 })
      const traced = Effect.withSpan(Effect.zipRight(policy.run(Effect.sleep(1500)), Effect.currentSpan), "call")
      const { value } = yield* fastForward(together(2, () => traced))
      const [[name, , attributes]] = (value[1] as any).right.events
      expect([name, attributes]).toMatchObject(["seawall.Waited", { wait_ms: 1500, restraint: "bulkhead" }])
    })
  )
})
