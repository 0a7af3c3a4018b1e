import { describe, expect, it } from "vitest"
import { type Ask, claimGrace, type Correction, leewayOf } from "../src/limits/ledger.ts"
import { fulfil, SharedLog } from "./ledgerModel.ts"

const draw = (amount = 1, limit = 10, log = "all") => ({ log, limit, span: 1000, amount })

/** A store whose asks are for one turn of a limit of ten a second, unless they say otherwise. */
const store = () => {
  const logs = new Map<string, SharedLog>()
  const called: Array<string> = []
  const order = (member: string, now: number, asks: Array<Partial<Ask>>, corrections: Array<Correction> = []) =>
    fulfil(
      {
        corrections,
        known: [],
        leeway: 9,
        asks: asks.map((ask) => ({ own: [], common: [draw()], count: 1, spare: 0, backlog: 0, ...ask }))
      },
      member,
      now,
      (log) => logs.get(log) ?? logs.set(log, new SharedLog()).get(log)!,
      (other, log) => called.push(`${other} for ${log}`)
    ).answers
  const ask = (member: string, now: number, fields: Partial<Ask> = {}) => order(member, now, [fields])[0]!
  const refund = (now: number, amount: number) => order("a", now, [], [{ ...draw(-amount), takenAt: 0 }])
  return { ask, called, order, refund }
}

const usedUp = () => {
  const full = store()
  full.ask("a", 0, { count: 10 })
  return full
}

describe("a shared limit", () => {
  it("grants what fits, and says when there is more", () => {
    const { ask } = store()
    expect(ask("a", 0, { count: 2, common: [draw(3)] })).toMatchObject({ granted: 2, wait: 0, own: false })
    expect(ask("b", 400, { count: 3, common: [draw(2)] })).toMatchObject({ granted: 2, wait: 600, own: false })
    expect(ask("b", 400, { count: 50, common: [draw(0)] }).granted).toBe(50)
    expect(ask("b", 1000, { count: 99, common: [draw(0.1)] }).granted).toBe(60)
  })

  it("takes a turn from all its logs or from none", () => {
    const { ask } = usedUp()
    const other = draw(1, 1, "other")
    expect(ask("a", 1, { common: [other, draw()] })).toMatchObject({ granted: 0, wait: 999 })
    expect(ask("a", 1, { common: [other] }).granted).toBe(1)
  })

  it("answers past a user who is at their own limit, but not past a common one", () => {
    const own = [draw(1, 1, "user")]
    expect(store().order("a", 0, [{ own, count: 2 }, { common: [draw(10)] }, {}])).toMatchObject([
      { granted: 1, wait: 1000, own: true },
      { granted: 0, wait: 1000, own: false }
    ])
  })

  it("lets no cheaper call of a user overtake one that was refused", () => {
    const costing = (amount: number) => ({ own: [draw(amount, 10, "user")] })
    const answers = store().order("a", 0, [6, 6, 1].map(costing))
    expect(answers).toMatchObject([{ granted: 1 }, { granted: 0, wait: 1000 }, { granted: 0, wait: 1000 }])
  })

  it("gives spare turns only far from the limit", () => {
    const { ask } = store()
    const large = { common: [draw(1, 1e6)], spare: 5 }
    expect(ask("a", 0, large).granted).toBe(6)
    expect(ask("a", 0, { ...large, spare: 1e6 }).granted).toBe(50_001)
    expect(ask("a", 0, { ...large, count: 900_000 }).granted).toBe(900_000)
  })

  it("is corrected by charges and refunds", () => {
    const { ask, order, refund } = usedUp()
    refund(1, 4)
    order("a", 2, [], [{ ...draw(1), takenAt: 0 }])
    expect(ask("b", 3, { count: 10 }).granted).toBe(3)
  })
})

describe("the line for a shared limit", () => {
  const many = { count: 100, backlog: 100 }

  it("keeps a share for a member that waits, from one that is quicker", () => {
    const { ask } = usedUp()
    ask("b", 1, many)
    expect([ask("a", 1000, many).granted, ask("b", 1001, many).granted]).toEqual([5, 5])
  })

  it("keeps no more than the member has calls for, and nothing if none waits", () => {
    const { ask } = usedUp()
    ask("b", 1, { common: [draw(2)], backlog: 2 })
    ask("c", 1)
    expect(ask("a", 1000, many).granted).toBe(6)
  })

  it("drops a member that is late, or has been served", () => {
    const late = usedUp()
    late.ask("b", 1, { common: [draw(10)], backlog: 1 })
    expect(late.ask("a", 1000)).toMatchObject({ granted: 0, wait: claimGrace })
    expect(late.ask("a", 1000 + claimGrace, many).granted).toBe(10)

    const served = usedUp()
    served.ask("b", 1, many)
    served.ask("b", 1000)
    expect(served.ask("a", 1000, many).granted).toBe(9)
  })

  it("drops a member that no longer has a call waiting", () => {
    const { ask } = usedUp()
    ask("b", 1, many)
    ask("b", 2)
    expect(ask("a", 1000, many).granted).toBe(10)
  })

  it("keeps no place for a call that its user's own limit holds back", () => {
    const { ask } = store()
    const own = [draw(1, 10, "user")]
    expect(ask("b", 0, { ...many, own })).toMatchObject({ granted: 10, wait: 1000, own: true })
    expect(ask("a", 1000, many).granted).toBe(10)
  })

  it("serves members in the order that they came, however often they ask", () => {
    const { ask, refund } = usedUp()
    for (const member of ["b", "c", "b"]) ask(member, 1, { backlog: 1 })
    refund(2, 1)
    expect(["c", "b"].map((member) => ask(member, 3, { backlog: 1 }).granted)).toEqual([0, 1])
  })

  it("sends a member that has had its share to the back", () => {
    const { ask, refund } = usedUp()
    for (const member of ["b", "c"]) ask(member, 1, many)
    refund(2, 5)
    expect(ask("b", 3, many).granted).toBe(5)
    refund(4, 1)
    expect(["b", "c"].map((member) => ask(member, 5, many).granted)).toEqual([0, 1])
  })

  it("calls, once, each member whose turn a refund has brought forward", () => {
    const { ask, called, refund } = usedUp()
    for (const member of ["b", "c"]) ask(member, 1, { common: [draw(2)], backlog: 1 })
    refund(2, 3)
    expect(called).toEqual(["b for all"])
    refund(2, 1)
    expect(called).toEqual(["b for all", "c for all"])
  })
})

it("the leeway for using a turn is never nothing, and a small part of a long span", () => {
  const leeway = (per: number) => leewayOf({ limit: 1, per, unit: undefined })
  expect(leeway(1)).toBeGreaterThan(0)
  expect(leeway(1000)).toBeLessThanOrEqual(20)
  expect(leeway(3_600_000)).toBeLessThan(1000)
})
