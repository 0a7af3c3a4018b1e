import { describe, expect, it } from "vitest"
import { Breaker } from "../../kernel/src/control/Breaker.ts"
import * as Outage from "../src/gate/Outage.ts"

const testify = (outage: Outage.Outage | undefined, member: string, credible = true) =>
  Outage.testified(outage, member, credible, 1000, 2000, 0)

const suspected = testify(undefined, "a")!
const confirmed = testify(suspected, "b")!
const rumoured = testify(undefined, "a", false)!

describe("an outage", () => {
  it("is confirmed by two different members, of whom the first must be credible", () => {
    const outages = [rumoured, suspected, confirmed, testify(suspected, "b", false)!, testify(rumoured, "b")!]
    expect(outages.map(({ witnesses }) => witnesses)).toEqual([[], ["a"], ["a", "b"], ["a", "b"], ["b"]])
    expect(outages.map(Outage.isConfirmed)).toEqual([false, false, true, true, false])
    for (const more of [testify(suspected, "a"), testify(confirmed, "c"), testify(rumoured, "b", false)]) {
      expect(more).toBeUndefined()
    }
  })

  it("is overruled only by an answer to a call sent since it began", () => {
    expect(confirmed.overruled).toBe(false)
    expect(Outage.overruled(confirmed, 1000)).toMatchObject({ since: 1000, witnesses: [], overruled: true })
    expect(Outage.overruled(confirmed, 999)).toBeUndefined()
    for (const outage of [rumoured, undefined]) expect(Outage.overruled(outage, 1000)).toBeUndefined()
  })
})

describe("the probe of an outage", () => {
  const turns = (outage: Outage.Outage) => ["a", "b", "c"].map((member) => Outage.probeTurnAt(outage, member))

  it("is due when a lone breaker's would be, though a member with a fresh view may go at once", () => {
    const breaker = new Breaker()
    breaker.open(1000, 0)
    breaker.rest(60_000, 0)
    const { probeAt } = breaker
    expect(turns(Outage.testified(undefined, "a", true, 1000, 60_000, 0)!)).toEqual([probeAt, 60_000, 60_000])
  })

  it("is leased to one member, who goes last if the lease lapses", () => {
    const outage = Outage.leased(Outage.leased(confirmed, "b", 3000), "c", 9000)
    const lapse = 9000 + Outage.probeLease
    expect(Outage.holdsLease(outage, "c", lapse - 1)).toBe(true)
    expect([Outage.holdsLease(outage, "c", lapse), Outage.holdsLease(outage, "b", 9000)]).toEqual([false, false])
    expect(Outage.probeTurnAt(outage, "a")).toBe(lapse)
    expect(Outage.probeTurnAt(outage, "c")).toBeGreaterThan(lapse)
  })

  it("puts the next one off by as much as it went early", () => {
    const { dueAt } = confirmed
    const failed = (leasedAt: number) => Outage.rested(Outage.leased(confirmed, "c", leasedAt), leasedAt, 3000, 0)
    expect([dueAt - 300, dueAt + 300].map((leasedAt) => Outage.probeTurnAt(failed(leasedAt), "a"))).toEqual([
      3300, 3000
    ])
    expect(Outage.probeTurnAt(failed(dueAt - 300), "c")).toBe(Outage.probeTurnAt(failed(dueAt), "c") + 300)
    expect(failed(dueAt).dueAt).toBeGreaterThan(3000)
  })
})
