import { describe, expect, it } from "@effect/vitest"
import { FastCheck as fc } from "effect"
import { RateLimits } from "../src/control/RateLimits.ts"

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

  it("never carries use over to another unit", () => {
    const limits = new RateLimits([tokens(10, 1000)])
    limits.take(0, { tokens: 10 })
    limits.configure([{ limit: 1, per: 1000, unit: undefined }])
    expect(limits.readyAt(0, undefined)).toBe(0)
  })

  it("counts every attempt against a limit with no unit, and is idle only when all limits are", () => {
    const limits = new RateLimits([{ limit: 1, per: 1000, unit: undefined }, tokens(10, 1000)])
    limits.take(0, undefined)
    limits.settle(1, 0, undefined, { tokens: 0 })
    expect([limits.readyAt(1, undefined), limits.isIdle(999), limits.isIdle(1000)]).toEqual([1000, false, true])
  })

  it.each([
    [{ tokens: 70 }, 70],
    [{ tokens: 0 }, 0],
    [{ tokens: -1 }, 50],
    [{ tokens: NaN }, 50],
    [{ tokens: Infinity }, 50],
    [{}, 50]
  ])("settles 50 reserved tokens with %o as %i", (used, counted) => {
    const limits = new RateLimits([tokens(100, 1000)])
    limits.take(0, { tokens: 50 })
    limits.settle(1, 0, { tokens: 50 }, used)
    expect(limits.readyAt(1, { tokens: 100 - counted })).toBe(1)
    expect(limits.readyAt(1, { tokens: 101 - counted })).toBeGreaterThanOrEqual(1000)
  })

  it("charges what was used beyond a reservation when it is settled", () => {
    const limits = new RateLimits([tokens(100, 1000)])
    limits.take(0, { tokens: 50 })
    limits.settle(500, 0, { tokens: 50 }, { tokens: 70 })
    expect([80, 81].map((amount) => limits.readyAt(500, { tokens: amount }))).toEqual([1000, 1500])
  })

  it("gives a turn back to its own moment, and to no other once that is past", () => {
    const limits = new RateLimits([tokens(30, 1000)])
    for (const now of [0, 100, 200]) limits.take(now, { tokens: 10 })
    limits.giveBack(300, 100, { tokens: 10 })
    expect([20, 30].map((amount) => limits.readyAt(300, { tokens: amount }))).toEqual([1000, 1200])
    limits.take(1100, { tokens: 20 })
    expect(limits.readyAt(1200, { tokens: 10 })).toBe(1200)
    limits.giveBack(1200, 200, { tokens: 10 })
    expect(limits.readyAt(1200, { tokens: 11 })).toBe(2100)
  })

  it("keeps uses within 1% of the span together, and a free call moves none of them", () => {
    const limits = new RateLimits([tokens(2, 1000)])
    for (const now of [5000, 5009]) limits.take(now, { tokens: 1 })
    limits.take(5009.5, undefined)
    expect(limits.readyAt(5010, { tokens: 1 })).toBe(6009)
  })

  it("is idle again whatever the rounding of fractional costs", () => {
    const limits = new RateLimits([tokens(1, 1000)])
    for (const amount of [0.1, 0.2, 0.3]) limits.take(amount * 1000, { tokens: amount })
    expect(limits.readyAt(300, { tokens: 0.4 })).toBe(300)
    expect(limits.isIdle(1300)).toBe(true)
  })

  it("says what is left of a limit, and when there is more or enough", () => {
    const limits = new RateLimits([tokens(10, 1000)])
    for (const now of [0, 200]) limits.take(now, { tokens: 4 })
    expect(limits.standings(300)).toMatchObject([{ remaining: 2, refillIn: 700 }])
    expect(limits.standings(300, { tokens: 7 })).toMatchObject([{ remaining: 2, refillIn: 900 }])
  })

  it("reports what a fleet has used of a limit, until the limit changes, but holds no call back for it", () => {
    const settings = [tokens(10, 1000), tokens(20, 5000)]
    const limits = new RateLimits(settings)
    const remaining = () => limits.standings(0).map((standing) => standing.remaining)
    limits.take(0, { tokens: 4 })
    limits.hear(0, settings[1]!, 3)
    limits.hear(0, tokens(1, 1), 0)
    expect([remaining(), limits.readyAt(0, { tokens: 6 })]).toEqual([[6, 3], 0])
    limits.configure(settings)
    expect(remaining()).toEqual([6, 16])
  })
})
