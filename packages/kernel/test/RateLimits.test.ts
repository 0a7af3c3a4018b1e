import { describe, expect, it } from "@effect/vitest"
import { FastCheck as fc } from "effect"
import { RateLimits } from "../src/RateLimits.ts"

const tokens = (limit: number, per: number) => ({ limit, per, unit: "tokens" })

describe("RateLimits", () => {
  it("never lets a span hold more than the limit, and makes nobody wait over 1% longer than it must", () => {
    const arrivals = fc.array(fc.tuple(fc.nat(300), fc.integer({ min: 1, max: 50 })), { maxLength: 200, size: "max" })
    fc.assert(
      fc.property(
        fc.integer({ min: 50, max: 400 }),
        fc.integer({ min: 1, max: 5000 }),
        arrivals,
        (limit, per, calls) => {
          const limits = new RateLimits([tokens(limit, per)])
          const taken: Array<[number, number]> = []
          const usedAfter = (time: number) => taken.reduce((sum, [at, amount]) => (at > time ? sum + amount : sum), 0)
          let now = 0
          for (const [gap, amount] of calls) {
            const arrived = (now += gap)
            now = limits.readyAt(now, { tokens: amount })
            expect(limits.readyAt(now, { tokens: amount })).toBe(now)
            expect(usedAfter(now - per) + amount).toBeLessThanOrEqual(limit)
            if (now > arrived) expect(usedAfter(now - per * 1.01 - 1e-6) + amount).toBeGreaterThan(limit)
            limits.take(now, { tokens: amount })
            taken.push([now, amount])
          }
          expect(limits.isIdle(now + per)).toBe(true)
        }
      ),
      { seed: 1, numRuns: 60 }
    )
  })

  it("gives a million turns a second to a caller who wakes each millisecond", () => {
    const limits = new RateLimits([{ limit: 1_000_000, per: 1000, unit: undefined }])
    let turns = 0
    for (let now = 0; now < 3000; now++) {
      for (; limits.readyAt(now, undefined) <= now; turns++) limits.take(now, undefined)
    }
    expect(turns).toBe(3_000_000)
  })

  it("refunds to the moment of the reservation, and not once that has expired", () => {
    const limits = new RateLimits([tokens(100, 1000)])
    limits.take(0, { tokens: 50 })
    limits.take(500, { tokens: 50 })
    limits.settle(600, 0, { tokens: 50 }, { tokens: 10 })
    expect([
      limits.readyAt(600, { tokens: 40 }),
      limits.readyAt(600, { tokens: 50 }),
      limits.readyAt(600, { tokens: 51 })
    ]).toEqual([600, 1000, 1500])
    limits.settle(1200, 0, { tokens: 50 }, { tokens: 0 })
    expect(limits.readyAt(1200, { tokens: 51 })).toBe(1500)
    limits.giveBack(1200, 500, { tokens: 50 })
    expect(limits.isIdle(1200)).toBe(true)
  })

  it("keeps each limit's use when limits are reordered or changed", () => {
    const limits = new RateLimits([tokens(10, 1000), tokens(100, 60_000)])
    limits.take(0, { tokens: 10 })
    limits.take(1000, { tokens: 10 })
    limits.readyAt(1000, undefined)
    limits.configure([tokens(25, 60_000), tokens(10, 2000)])
    expect([limits.readyAt(1000, { tokens: 5 }), limits.readyAt(1000, { tokens: 6 })]).toEqual([3000, 60_000])
  })
})
