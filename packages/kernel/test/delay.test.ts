import { describe, expect, it } from "vitest"
import {
  decorrelatedRange,
  draw,
  exponentialDelay,
  hintRange,
  type Jitter,
  jitterRange,
  longestDelay,
  pollRange
} from "../src/control/delay.ts"
import { seededRandom } from "../src/random.ts"

describe("a delay", () => {
  it("grows by its factor up to the longest timer, and from zero stays zero", () => {
    expect([0, 1, 3, 5000].map((n) => exponentialDelay(100, 3, n))).toEqual([100, 300, 2700, 2_147_483_647])
    expect(exponentialDelay(0, 2, 5000)).toBe(0)
  })

  it.each<[Jitter, Array<number>]>([
    [{ kind: "additive", most: 50 }, [400, 450]],
    [{ kind: "proportional", share: 0.25 }, [300, 500]],
    [{ kind: "full" }, [0, 400]],
    [{ kind: "equal" }, [200, 400]]
  ])("of 400 with %j lies in %j", (jitter, range) => expect(jitterRange(jitter, 400)).toEqual(range))

  it.each([
    [0, 5000, [100, 300]],
    [700, 5000, [100, 2100]],
    [700, 1000, [100, 1000]],
    [700, 50, [50, 50]]
  ])("decorrelated from 100, after %i and at most %i, lies in %j", (previous, max, range) =>
    expect(decorrelatedRange(100, previous, max)).toEqual(range)
  )

  it("for a hint is never shorter than the hint", () => expect(hintRange(100.2)).toEqual([101, 121]))

  it("between polls grows from half a second to five", () => {
    expect([0, 2, 5000].map((n) => draw(pollRange(n), 0.5))).toEqual([500, 1125, 5000])
    expect(pollRange(5000)).toEqual([4500, 5500])
  })

  it("is drawn in whole milliseconds that a timer can hold", () => {
    expect([0, 0.26, 1].map((chance) => draw([10, 20], chance))).toEqual([10, 13, 20])
    expect(draw([longestDelay, 2 * longestDelay], 0.5)).toBe(longestDelay)
  })
})

it.each([0, 1, 2, -7])("the numbers from seed %i repeat, and spread evenly from 0 up to 1", (seed) => {
  const sample = (from: number) => Array.from({ length: 2000 }, seededRandom(from))
  const numbers = sample(seed)
  expect(sample(seed)).toEqual(numbers)
  expect(sample(seed + 10)[0]).not.toBe(numbers[0])
  const quarters = [0, 1, 2, 3].map((quarter) => numbers.filter((each) => Math.floor(each * 4) === quarter).length)
  expect(quarters.reduce((sum, count) => sum + count)).toBe(2000)
  expect(Math.min(...quarters)).toBeGreaterThan(430)
})
