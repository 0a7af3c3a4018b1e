import { describe, expect, it } from "vitest"
import { hedgeDefaults, Hedging } from "../src/control/Hedging.ts"

const observe = (hedging: Hedging, count: number, latency: (index: number) => number, settings = hedgeDefaults) => {
  for (let index = 0; index < count; index++) hedging.observe(settings, latency(index))
  return hedging.begin(hedgeDefaults)
}

describe("the delay before a second copy", () => {
  it("is endless until 25 calls have been timed", () => {
    const hedging = new Hedging()
    expect(observe(hedging, 24, () => 10)).toBe(Infinity)
    expect(observe(hedging, 1, () => 10)).toBe(11)
  })

  it("leaves a little less than the extra load's share of calls above it", () =>
    expect(observe(new Hedging(), 1000, (index) => 1000 - index)).toBe(961))

  it("is at most twice a quick call's, when slow calls outnumber the extra load", () =>
    expect(observe(new Hedging(), 1000, (index) => (index < 70 ? 5000 : 10))).toBe(21))

  it("forgets all but the last thousand calls", () => {
    const hedging = new Hedging()
    observe(hedging, 1000, () => 500)
    expect(observe(hedging, 1000, () => 10)).toBe(11)
  })

  it("is the fixed one, if there is one, and then nothing is learnt", () => {
    const fixed = { ...hedgeDefaults, after: 0 }
    expect(new Hedging().begin(fixed)).toBe(0)
    expect(observe(new Hedging(), 100, () => 10, fixed)).toBe(Infinity)
  })
})

it("second copies are one at first, then a share of the calls, of which at most 20 are saved up", () => {
  const hedging = new Hedging()
  const copiesAfter = (calls: number) => {
    for (let call = 0; call < calls; call++) hedging.begin({ after: 1, extraLoad: 0.25 })
    let copies = 0
    for (; hedging.affordable; copies++) hedging.spend()
    return copies
  }
  expect([0, 3, 1, 40, 1000].map(copiesAfter)).toEqual([1, 0, 1, 10, 20])
})
