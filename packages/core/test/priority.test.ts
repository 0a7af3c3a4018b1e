import { describe, expect, it } from "@effect/vitest"
import { Effect, Fiber } from "effect"
import { Policy } from "seawall"
import { fastForward } from "seawall/testing"
import { now } from "./support.ts"

const background = { priority: "background" } as const

/** Starts a batch of one-second calls, and then makes one call a second. It gives how long each of those waited. */
const beside = (options: Policy.Options, batch: Policy.CallOptions, own: Policy.CallOptions = {}, count = 100) =>
  Effect.gen(function* () {
    const policy = yield* Policy.make(options)
    let done = 0
    const work = Effect.tap(Effect.sleep(1000), () => Effect.sync(() => done++))
    const calls = Array.from({ length: 3000 }, () => policy.run(work, { ...background, ...batch }))
    const program = Effect.gen(function* () {
      const fiber = yield* Effect.fork(Effect.all(calls, { concurrency: 200 }))
      const waits: Array<number> = []
      for (let call = 0; call < count; call++) {
        yield* Effect.sleep(1000)
        const asked = yield* now
        waits.push((yield* policy.run(now, own)) - asked)
      }
      yield* Fiber.interrupt(fiber)
      return waits
    })
    const { elapsed, value } = yield* fastForward(program)
    expect(yield* policy.snapshot).toMatchObject({ inFlight: 0, waiting: 0 })
    return { longest: Math.max(...value), perSecond: (1000 * done) / elapsed }
  })

describe("a background batch", () => {
  it.scoped("uses what other calls leave of a rate limit, and never makes them wait", () =>
    Effect.gen(function* () {
      const { longest, perSecond } = yield* beside({ rateLimit: { limit: 600, per: "1 minute" } }, {})
      expect(longest).toBe(0)
      expect(perSecond + 1).toBeGreaterThan(9)
    })
  )

  it.scoped("leaves room in a user's own limit", () =>
    Effect.gen(function* () {
      const user = { user: "ann" }
      const { longest } = yield* beside({ rateLimit: { limit: 600, per: "1 minute", perUser: true } }, user, user)
      expect(longest).toBe(0)
    })
  )

  it.scoped("leaves a place in a bulkhead, and does not fill the queue of other calls", () =>
    Effect.gen(function* () {
      expect(yield* beside({ bulkhead: 20 }, {}, { queue: 0 })).toMatchObject({ longest: 0 })
      expect((yield* beside({ bulkhead: 20 }, {})).perSecond).toBeGreaterThan(18)
    })
  )

  it.scoped("goes last through a bulkhead of one", () =>
    Effect.gen(function* () {
      expect((yield* beside({ bulkhead: 1 }, {}, { queue: 1 }, 5)).longest).toBeLessThanOrEqual(1000)
    })
  )

  it.scoped("does not starve a costly call with cheap ones", () =>
    Effect.gen(function* () {
      const rateLimit = { limit: 1000, per: "10 seconds", unit: "tokens" } as const
      const { longest } = yield* beside({ rateLimit }, { cost: { tokens: 10 } }, { cost: { tokens: 900 } }, 15)
      expect(longest).toBeLessThanOrEqual(10_100)
    })
  )

  it.scoped("is the only other priority", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      const run = yield* fastForward(policy.run(Effect.void, { priority: "low" as never }))
      expect(String(run.exit)).toMatch(/priority.*normal.*background/)
    })
  )
})
