import { describe, expect, it } from "@effect/vitest"
import { Duration, Effect, Fiber } from "effect"
import { Policy, RateLimitError, ServerError } from "seawall"
import { fastForward, Script } from "seawall/testing"
import { now, ok } from "./support.ts"

const down = Effect.fail(new ServerError())
const trip = (policy: Policy.Policy, key?: string) =>
  Effect.repeat(Effect.either(policy.run(down, { attempts: 1, key, patience: 0 })), {
    until: () =>
      Effect.map(policy.snapshot, ({ troubled }) =>
        troubled.some((gate) => gate.key === key && gate.circuit === "open")
      )
  })
const crowd = <A, E>(count: number, call: Effect.Effect<A, E>) =>
  Effect.all(
    Array.from({ length: count }, () => Effect.either(call)),
    { concurrency: "unbounded" }
  )

describe("an open circuit", () => {
  it.scoped("holds calls in the client, probes one at a time, and loses none", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      yield* trip(policy)
      let sentWhileDown = 0
      const call = Effect.delay(
        Effect.flatMap(now, (time) => (time < 10_000 ? (sentWhileDown++, down) : ok)),
        50
      )
      const run = yield* fastForward(crowd(200, policy.run(call)))
      expect(run.value.every((each) => each._tag === "Right")).toBe(true)
      expect(sentWhileDown).toBeLessThan(30)
    })
  )

  it.scoped("is waited for as long as the patience, which costs no attempt", () =>
    Effect.gen(function* () {
      for (const [options, waited] of [
        [{}, 30_000],
        [{ deadline: 45_000 }, 45_000],
        [{ patience: 0 }, 0],
        [{ patience: 700, deadline: 9000 }, 700]
      ] as const) {
        const policy = yield* Policy.make({ ...options, breaker: { probe: down } })
        yield* trip(policy)
        const run = yield* fastForward(policy.run(ok))
        expect([run.elapsed, run.error]).toMatchObject([waited, { reason: "circuit open", attempts: 0 }])
      }
    })
  )

  it.scoped("starts the patience of those who were already waiting for a turn", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ attempts: 1, bulkhead: 1, breaker: { consecutive: 1, probe: down } })
      const run = yield* fastForward(crowd(2, policy.run(Effect.delay(down, "5 minutes"))))
      expect([run.elapsed, run.value[1]]).toMatchObject([330_000, { left: { reason: "circuit open" } }])
    })
  )

  it.scoped("opens after one call exhausts its attempts with no success meanwhile", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      yield* fastForward(policy.run(down))
      expect((yield* policy.snapshot).healthy).toBe(false)
    })
  )

  it.scoped.each([
    ["hangs", Effect.never, undefined],
    ["is interrupted", Effect.never, 2000],
    ["dies", Effect.die("bug"), undefined]
  ] as const)("frees the slot of a probe that %s", ([, probe, limit]) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      yield* trip(policy)
      const stuck = limit === undefined ? policy.run(probe) : Effect.timeout(policy.run(probe), limit)
      const run = yield* fastForward(
        Effect.zipRight(Effect.fork(Effect.exit(stuck)), Effect.delay(policy.run(ok), 1500))
      )
      expect(run.value).toBe("done")
    })
  )

  it.scoped("lets the probe's nested calls through", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      yield* trip(policy)
      const run = yield* fastForward(policy.run(policy.run(ok)))
      expect([run.value, run.elapsed < 2000]).toEqual(["done", true])
    })
  )

  it.scoped("is per key", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ patience: 0 })
      yield* trip(policy, "a")
      expect(yield* policy.run(ok, { key: "b" })).toBe("done")
      expect((yield* Effect.flip(policy.run(ok, { key: "a" })))._tag).toBe("GaveUpError")
    })
  )

  it.scoped("stays open through an update", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      yield* trip(policy)
      yield* policy.update({ patience: 0 })
      expect(yield* Effect.flip(policy.run(ok))).toMatchObject({
        reason: "circuit open",
        retryAfter: expect.anything()
      })
    })
  )
})

describe("a backlog that takes 100 s to drain", () => {
  /** Why calls gave up, and how many are left after two minutes. */
  const losses = (options: Policy.Options, hangsFrom = Infinity) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make(options)
      const worker = yield* Effect.makeSemaphore(1)
      const serve = Effect.flatMap(now, (time) => (time < hangsFrom ? Effect.sleep(500) : Effect.never))
      const reasons: Array<string> = []
      const call = Effect.catchTag(policy.run(worker.withPermits(1)(serve)), "GaveUpError", ({ reason }) =>
        Effect.sync(() => reasons.push(reason))
      )
      yield* trip(policy)
      const later = Effect.zipRight(Effect.fork(crowd(200, call)), Effect.delay(policy.snapshot, "2 minutes"))
      const { inFlight, waiting } = (yield* fastForward(later)).value
      return { reasons, inFlight, waiting }
    })

  it.scoped("loses no call by default", () =>
    Effect.map(losses({}), (result) => expect(result).toEqual({ reasons: [], inFlight: 0, waiting: 0 }))
  )

  it.scoped("keeps to a patience that was asked for", () =>
    Effect.map(losses({ patience: "30 seconds" }), ({ reasons }) => {
      expect(reasons.length).toBeGreaterThan(100)
      expect(new Set(reasons)).toEqual(new Set(["overloaded"]))
    })
  )

  it.scoped("is given up if the dependency stops answering", () =>
    Effect.map(losses({}, 20_000), ({ reasons, waiting }) => expect([reasons.length > 100, waiting]).toEqual([true, 0]))
  )
})

it.scoped("the last in line is sent however near its deadline, unless it is a write", () =>
  Effect.gen(function* () {
    for (const [method, last] of [
      ["run", "deadline"],
      ["write", "overloaded"]
    ] as const) {
      const policy = yield* Policy.make({ bulkhead: 1, deadline: 2500 })
      const { value } = yield* fastForward(crowd(3, policy[method](Effect.sleep(1000))))
      expect(value).toMatchObject([{ _tag: "Right" }, { _tag: "Right" }, { left: { reason: last } }])
    }
  })
)

describe("a health check", () => {
  it.scoped("goes in place of calls, may use the policy itself, and stops when nobody waits", () =>
    Effect.gen(function* () {
      const health = yield* Script.effect([Effect.succeed(false), down, Effect.never, Effect.succeed(true)])
      const policy: Policy.Policy = yield* Policy.make({
        timeout: 1000,
        breaker: { probe: Effect.suspend(() => policy.run(health.call, { attempts: 1 })) }
      })
      yield* trip(policy)
      yield* fastForward(Effect.sleep("1 hour"))
      expect(health.attempts).toHaveLength(0)
      const run = yield* fastForward(policy.run(Effect.sync(() => health.attempts.length)))
      expect(run.value).toBe(4)
    })
  )

  it.scoped("is set off by a call that does not wait, and is told the key", () =>
    Effect.gen(function* () {
      const keys: Array<unknown> = []
      const policy = yield* Policy.make({
        ...Policy.failFast,
        breaker: { probe: (key) => Effect.sync(() => keys.push(key)) }
      })
      yield* trip(policy, "eu")
      const later = Effect.delay(Effect.either(policy.run(ok, { key: "eu" })), 5000)
      const run = yield* fastForward(Effect.all([later, later]))
      expect([keys, run.value.map((each) => each._tag)]).toEqual([["eu"], ["Left", "Right"]])
    })
  )
})

describe("isolate and reset", () => {
  it.scoped("refuse every call at once, waiters and new keys too, until reset", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ ...Policy.bare, rateLimit: { limit: 1, per: "1 hour" } })
      yield* policy.run(ok)
      const waiter = yield* Effect.fork(Effect.flip(policy.run(ok)))
      yield* Effect.yieldNow()
      yield* policy.isolate()
      expect(yield* Fiber.join(waiter)).toMatchObject({ reason: "circuit open" })
      expect(yield* Effect.flip(policy.run(ok, { key: "new" }))).toMatchObject({ reason: "circuit open" })
      yield* policy.reset("new")
      expect(yield* policy.run(ok, { key: "new" })).toBe("done")
      expect((yield* policy.snapshot).healthy).toBe(false)
      yield* policy.reset()
      expect((yield* policy.snapshot).healthy).toBe(true)
    })
  )

  it.scoped("release the waiters of an open circuit", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ breaker: { probe: down } })
      yield* trip(policy)
      const run = yield* fastForward(
        Effect.zipLeft(policy.run(now), Effect.delay(policy.reset(), 3000), { concurrent: true })
      )
      expect(run.value).toBe(3000)
    })
  )
})

describe("throttling", () => {
  const throttled = (retryAfter: Duration.DurationInput) => Effect.fail(new RateLimitError({ retryAfter }))

  it.scoped("pauses all who share the limit, whatever their patience", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ patience: 0 })
      yield* Effect.either(policy.run(throttled("20 seconds"), { attempts: 1 }))
      expect((yield* policy.snapshot).paused).toBe(1)
      expect(yield* policy.run(ok, { key: "other" })).toBe("done")
      expect((yield* fastForward(policy.run(now))).value).toBeGreaterThanOrEqual(20_000)
    })
  )

  it.scoped("fails others at once under a long hint, but for one trial a minute", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([throttled("1 hour"), throttled("1 hour"), ok])
      const policy = yield* Policy.make()
      const run = yield* fastForward(
        Effect.forEach(Array.from({ length: 20 }), () =>
          Effect.zipLeft(Effect.merge(policy.run(api.call)), Effect.sleep("10 seconds"))
        )
      )
      expect(run.elapsed).toBe(200_000)
      expect(api.gaps.slice(0, 3)).toEqual([60_000, 60_000, 10_000])
      expect(run.value[1]).toMatchObject({ reason: "wait too long", attempts: 0, retryAfter: Duration.seconds(3590) })
    })
  )

  it.scoped("turns away those already waiting when a long hint comes", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ bulkhead: 1 })
      const run = yield* fastForward(crowd(5, policy.run(Effect.delay(throttled("1 hour"), 100))))
      expect([run.elapsed, run.value[4]]).toMatchObject([100, { left: { reason: "wait too long", attempts: 0 } }])
    })
  )
})

describe("failFast", () => {
  it.scoped("retries once, quickly, and then never waits", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make(Policy.failFast)
      const first = yield* fastForward(policy.run(down))
      expect([first.elapsed <= 100, first.error]).toMatchObject([true, { attempts: 2 }])
      yield* trip(policy)
      expect((yield* fastForward(policy.run(ok))).elapsed).toBe(0)
    })
  )
})

describe("keys", () => {
  it.scoped("expire without a timer, and never while their circuit is open and in use", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ patience: 0, breaker: { probe: down } })
      yield* trip(policy, "down")
      yield* Effect.forEach(Array.from({ length: 100 }), (_, i) => policy.run(ok, { key: `tenant ${i}` }))
      const inUse = Effect.delay(Effect.flip(policy.run(ok, { key: "down" })), "10 seconds")
      yield* fastForward(Effect.repeatN(inUse, 100))
      expect(yield* policy.snapshot).toMatchObject({ keys: 1, healthy: false })
    })
  )
})
