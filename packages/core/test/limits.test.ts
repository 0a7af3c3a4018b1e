import { describe, expect, it } from "@effect/vitest"
import { Duration, Effect, Fiber } from "effect"
import { Policy } from "seawall"
import { fastForward } from "seawall/testing"
import { now, ok } from "./support.ts"

const together = <A, E>(count: number, call: (i: number) => Effect.Effect<A, E>) =>
  Effect.all(
    Array.from({ length: count }, (_, i) => call(i)),
    { concurrency: "unbounded" }
  )

const timed = (
  options: Policy.Options,
  program: (policy: Policy.Policy, at: Effect.Effect<number>) => Effect.Effect<any, any>
) =>
  Effect.gen(function* () {
    const policy = yield* Policy.make(options)
    const start = yield* now
    const run = yield* fastForward(
      program(
        policy,
        Effect.map(now, (time) => time - start)
      )
    )
    expect(yield* policy.snapshot).toMatchObject({ inFlight: 0, waiting: 0 })
    return run.value
  })

describe("a bulkhead", () => {
  it.scoped("admits in order of arrival, however long that takes", () =>
    Effect.gen(function* () {
      const starts = yield* timed({ bulkhead: 2, patience: 0 }, (policy, at) =>
        together(6, () => policy.run(Effect.zipLeft(at, Effect.sleep("1 minute"))))
      )
      expect(starts).toEqual([0, 0, 60_000, 60_000, 120_000, 120_000])
    })
  )

  it.scoped("does not let a looping caller get ahead of one who waits", () =>
    Effect.gen(function* () {
      const [, waited] = yield* timed({ bulkhead: 1 }, (policy, at) =>
        Effect.all([Effect.repeatN(policy.run(Effect.sleep(10)), 20), policy.run(at)], { concurrency: 2 })
      )
      expect(waited).toBe(10)
    })
  )

  it.scoped("passes an interrupted waiter's place on", () =>
    Effect.gen(function* () {
      const [, , third] = yield* timed({ bulkhead: 1 }, (policy, at) =>
        Effect.all(
          [policy.run(Effect.sleep(100)), Effect.timeoutOption(policy.run(Effect.sleep(100)), 50), policy.run(at)],
          { concurrency: 3 }
        )
      )
      expect(third).toBe(100)
    })
  )

  it.scoped("is bounded by the deadline and the queue", () =>
    Effect.gen(function* () {
      const outcomes = yield* timed({ bulkhead: 1, queue: 1 }, (policy) =>
        together(3, (i) =>
          Effect.merge(policy.run(Effect.as(Effect.sleep(500), { reason: "none" }), { deadline: i === 0 ? 1000 : 100 }))
        )
      )
      expect(outcomes.map((each: any) => each.reason)).toEqual(["none", "deadline", "overloaded"])
    })
  )

  it.scoped.each([undefined, 5000])("lets a nested call inherit its place, with timeout %s", (timeout) =>
    Effect.gen(function* () {
      const other = yield* Policy.make({ timeout: 5000 })
      const results = yield* timed({ bulkhead: 1, timeout }, (policy) =>
        together(3, () => policy.run(Effect.delay(other.run(together(2, () => policy.run(ok))), 10)))
      )
      expect(results.flat()).toHaveLength(6)
    })
  )

  it.scoped("frees its place during a backoff", () =>
    Effect.gen(function* () {
      const failing = Effect.fail(Object.assign(new Error(), { code: "ECONNRESET" }))
      const [, second] = yield* timed({ bulkhead: 1 }, (policy, at) =>
        Effect.all([Effect.either(policy.run(failing)), policy.run(at)], { concurrency: 2 })
      )
      expect(second).toBe(0)
    })
  )
})

describe("a rate limit", () => {
  it.scoped("is exact at one an hour", () =>
    Effect.gen(function* () {
      const starts = yield* timed({ rateLimit: { limit: 1, per: "1 hour" } }, (policy, at) =>
        together(3, () => policy.run(at))
      )
      expect(starts).toEqual([0, 3_600_000, 7_200_000])
    })
  )

  it.scoped("is exact at a million a second", () =>
    Effect.gen(function* () {
      const starts = yield* timed({ rateLimit: { limit: 1000, per: 1 } }, (policy, at) =>
        together(5000, () => policy.run(at))
      )
      expect(starts).toEqual(Array.from({ length: 5000 }, (_, i) => Math.floor(i / 1000)))
    })
  )

  it.scoped("charges nothing for waiters that were interrupted", () =>
    Effect.gen(function* () {
      const start = yield* timed({ rateLimit: { limit: 1, per: 1000 } }, (policy, at) =>
        Effect.zipRight(
          together(10, () => Effect.timeoutOption(policy.run(ok), 10)),
          policy.run(at)
        )
      )
      expect(start).toBe(1000)
    })
  )

  it.scoped("refuses with the true wait, when asked to or when the turn is past the deadline", () =>
    Effect.gen(function* () {
      const [unqueued, late] = yield* timed({ rateLimit: { limit: 5, per: "5 minutes" } }, (policy) =>
        Effect.zipRight(
          Effect.zipRight(
            together(5, () => policy.run(ok)),
            Effect.sleep("59 seconds")
          ),
          Effect.all([Effect.flip(policy.run(ok, { queue: 0 })), Effect.flip(policy.run(ok, { deadline: 1000 }))])
        )
      )
      expect(unqueued).toMatchObject({ reason: "overloaded", attempts: 0, retryAfter: Duration.millis(241_000) })
      expect(late).toMatchObject({ reason: "wait too long", retryAfter: Duration.millis(241_000) })
    })
  )

  const tokens = { limit: 1000, per: 1000, unit: "tokens" }

  it.scoped("does not let light calls starve a heavy one", () =>
    Effect.gen(function* () {
      const starts = yield* timed({ rateLimit: tokens }, (policy, at) =>
        together(3, (i) => policy.run(at, { cost: { tokens: [500, 1000, 1][i]! } }))
      )
      expect(starts).toEqual([0, 1000, 2000])
    })
  )

  it.scoped("takes several limits all or nothing", () =>
    Effect.gen(function* () {
      const rateLimit = [{ limit: 2, per: "1 hour" as const }, tokens]
      const start = yield* timed({ rateLimit }, (policy, at) =>
        policy
          .run(ok, { cost: { tokens: 1000 } })
          .pipe(
            Effect.zipRight(Effect.flip(policy.run(ok, { cost: { tokens: 1 }, queue: 0 }))),
            Effect.zipRight(policy.run(at, { cost: { tokens: 1 } }))
          )
      )
      expect(start).toBe(1000)
    })
  )

  it.scoped("settles an estimate with the real use, in both directions", () =>
    Effect.gen(function* () {
      for (const [estimate, used, next] of [
        [900, 100, 50],
        [100, 900, 1050],
        [900, NaN, 1000]
      ] as const) {
        const [, second] = yield* timed({ rateLimit: tokens }, (policy, at) =>
          Effect.all(
            [
              policy.run(Effect.sleep(50), { cost: { tokens: estimate }, usage: () => ({ tokens: used }) }),
              Effect.delay(policy.run(at, { cost: { tokens: 800 } }), used > estimate ? 60 : 0)
            ],
            { concurrency: 2 }
          )
        )
        expect(second).toBe(next)
      }
    })
  )

  it.scoped("fails a cost above the limit at once", () =>
    Effect.gen(function* () {
      const error = yield* timed({ rateLimit: tokens }, (policy) =>
        Effect.flip(policy.run(ok, { cost: { tokens: 1001 } }))
      )
      expect(error._tag).toBe("InvalidRequestError")
      expect(error.message).toContain("1001 tokens")
    })
  )

  it.scoped("keeps one user's backlog from delaying another, inside the overall limit", () =>
    Effect.gen(function* () {
      const rateLimit = [
        { limit: 2, per: 1000, perUser: true },
        { limit: 3, per: 1000 }
      ]
      const starts = yield* timed({ rateLimit }, (policy, at) =>
        together(8, (i) => policy.run(at, { user: i < 6 ? "busy" : "quiet" }))
      )
      expect(starts).toEqual([0, 0, 1000, 1000, 2000, 2000, 0, 1000])
    })
  )

  it.scoped("is kept per key", () =>
    Effect.gen(function* () {
      const starts = yield* timed({ rateLimit: { limit: 1, per: 1000 } }, (policy, at) =>
        together(3, (i) => policy.run(at, { key: "aab"[i]! }))
      )
      expect(starts).toEqual([0, 1000, 0])
    })
  )
})

describe("update", () => {
  it.scoped("applies to those who wait, and keeps what was used", () =>
    Effect.gen(function* () {
      const starts = yield* timed({ rateLimit: { limit: 1, per: "1 hour" } }, (policy, at) =>
        Effect.gen(function* () {
          const calls = yield* Effect.fork(together(4, () => policy.run(at)))
          yield* Effect.delay(policy.update({ rateLimit: { limit: 3, per: "1 hour" } }), 100)
          yield* Effect.delay(policy.update({ rateLimit: undefined }), 100)
          return yield* Fiber.join(calls)
        })
      )
      expect(starts).toEqual([0, 100, 100, 200])
    })
  )

  it.scoped("counts the attempts already in flight against a smaller bulkhead", () =>
    Effect.gen(function* () {
      const start = yield* timed({ bulkhead: 2 }, (policy, at) =>
        Effect.gen(function* () {
          yield* Effect.fork(together(2, (i) => policy.run(Effect.sleep(100 * (i + 1)))))
          yield* Effect.delay(policy.update({ bulkhead: 1 }), 10)
          return yield* policy.run(at)
        })
      )
      expect(start).toBe(200)
    })
  )
})
