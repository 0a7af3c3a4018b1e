import { describe, expect, it } from "@effect/vitest"
import { FastCheck as fc } from "effect"
import type { Allowance, Cost } from "../src/classify/Diagnosis.ts"
import { Pace, paceDefaults, type PaceTicket } from "../src/control/Pace.ts"

/** A Pace with a clock of its own, which ticks in whole milliseconds as timers do. */
class Rig {
  now = 0
  readonly pace: Pace
  constructor(chance = 0) {
    this.pace = new Pace(paceDefaults, () => chance)
  }
  start(cost?: Cost) {
    this.now = Math.max(this.now, Math.ceil(this.pace.readyAt(this.now, cost)))
    return this.pace.start(this.now, cost)
  }
  succeed(allowances: ReadonlyArray<Allowance> = [], cost?: Cost) {
    const ticket = this.start(cost)
    this.pace.report(ticket, this.now, allowances)
    this.pace.finish(ticket, this.now, "success")
  }
  throttle(hint?: number) {
    this.pace.finish(this.start(), this.now, "throttled", hint)
  }
  /** Starts as many as may go at once, up to 1,000. */
  burst(cost?: Cost) {
    let count = 0
    for (; count < 1000 && this.pace.readyAt(this.now, cost) <= this.now; count++) this.start(cost)
    return count
  }
}

const window = (remaining: number, limit?: number): Allowance => ({
  unit: "requests",
  remaining,
  limit,
  resetIn: 10_000,
  refills: "at-reset"
})

/** A thousand tokens a second, up to 60,000. */
const bucket = (remaining: number): Allowance => ({
  unit: "tokens",
  remaining,
  limit: 60_000,
  resetIn: 60_000 - remaining,
  refills: "steadily"
})

describe("the learned rate", () => {
  it.each([5, 500, 5000])("uses a limit of %d a second, with few refusals", (limit) => {
    const rig = new Rig()
    let [tokens, filledAt, passed, refused] = [limit, 0, 0, 0]
    while (rig.now < 60_000) {
      const ticket = rig.start()
      tokens = Math.min(limit, tokens + ((rig.now - filledAt) * limit) / 1000)
      filledAt = rig.now
      rig.pace.finish(ticket, rig.now, tokens >= 1 ? "success" : "throttled", 1000)
      if (tokens < 1) refused++
      else [tokens, passed] = [tokens - 1, passed + 1]
    }
    expect(passed / (60 * limit)).toBeGreaterThan(0.97)
    expect(refused).toBeLessThan(12)
  })

  it("takes a burst of refusals as one episode", () => {
    const rig = new Rig()
    const tickets = Array.from({ length: 100 }, () => rig.start())
    for (const ticket of tickets.slice(40)) rig.pace.finish(ticket, 10, "throttled", 2000)
    expect([rig.pace.pausedUntil, rig.pace.rate]).toEqual([2010, 40])
  })

  const timesOfRefusals = (rig: Rig, hint?: number) =>
    Array.from({ length: 7 }, () => (rig.throttle(hint), Math.round(rig.now / 1000)))

  it("doubles its pause while nothing passes, and slows to the least rate", () => {
    const rig = new Rig()
    expect(timesOfRefusals(rig)).toEqual([0, 1, 3, 7, 15, 23, 31])
    expect(rig.pace.rate).toBe(paceDefaults.min)
  })

  it("spreads those pauses once the server's hints have failed", () => {
    expect(timesOfRefusals(new Rig(0.5))).toEqual([0, 1, 3, 7, 16, 24, 33])
    expect(timesOfRefusals(new Rig(0.5), 1000)).toEqual([0, 1, 4, 11, 23, 36, 48])
  })

  it("lifts within half a minute of a stray refusal, used or not", () => {
    const [busy, idle] = [new Rig(), new Rig()]
    busy.throttle()
    idle.throttle()
    while (busy.pace.rate !== Infinity) busy.succeed()
    expect(busy.now).toBeLessThan(30_000)
    expect([idle.pace.isIdle(5000), idle.pace.isIdle(30_000)]).toEqual([false, true])
    idle.now = 30_000
    expect(idle.burst()).toBe(1000)
  })
})

describe("a ban", () => {
  it("lets one trial a minute through, and only a later success lifts it", () => {
    const rig = new Rig()
    const earlier = rig.start()
    rig.throttle(3_600_000)
    rig.pace.ban(0, 3_600_000)
    rig.pace.finish(earlier, 5, "success")
    expect([rig.pace.refusal(59_000), rig.pace.refusal(60_000)]).toEqual([3_541_000, undefined])
    rig.now = 60_000
    const trial = rig.start()
    expect(rig.pace.refusal(rig.now)).toBe(3_540_000)
    rig.pace.finish(trial, rig.now, "success")
    expect([rig.pace.refusal(rig.now), rig.pace.readyAt(rig.now)]).toEqual([undefined, 60_000])
  })
})

describe("limit headers", () => {
  it("let exactly what remains through, less the attempts in flight", () => {
    const rig = new Rig()
    const [first] = [rig.start(), rig.start(), rig.start()]
    rig.pace.report(first, 0, [window(10, 50)])
    expect(rig.burst()).toBe(8)
    rig.now = 10_000
    expect(rig.burst()).toBe(50)
  })

  it("are ignored when a later attempt has reported", () => {
    const rig = new Rig()
    const earlier = rig.start()
    rig.succeed([window(3, 50)])
    rig.pace.report(earlier, 0, [window(40, 50)])
    expect(rig.burst()).toBe(3)
  })

  it("make a call wait until the bucket holds its cost, or is full", () => {
    const rig = new Rig()
    rig.succeed([bucket(0)], { tokens: 100 })
    expect(rig.pace.readyAt(0, { tokens: 5000 })).toBeCloseTo(5000 + 1200)
    expect(rig.pace.readyAt(0, { tokens: 1e9 })).toBeCloseTo(60_000)
  })

  it("teach the typical cost when callers give none", () => {
    const rig = new Rig()
    for (const remaining of [59_000, 58_000, 57_000]) rig.succeed([bucket(remaining)])
    expect(rig.burst()).toBe(55)
  })

  it("do not hold back a caller far from the limit, whatever a neighbour uses", () => {
    const rig = new Rig()
    for (const remaining of [4900, 4400, 3900]) rig.succeed([window(remaining, 5000)])
    expect(rig.burst()).toBeGreaterThan(40)
    expect(rig.pace.readyAt(0)).toBeLessThanOrEqual(1000)
  })

  it("are forgotten if they come only with refusals", () => {
    const rig = new Rig()
    const refused = rig.start()
    rig.pace.report(refused, 0, [window(0)])
    rig.pace.finish(refused, 0, "throttled", 10_000)
    rig.succeed()
    expect([rig.now, rig.burst()]).toEqual([10_000, 1000])
  })
})

describe("after any history", () => {
  const amount = fc.constantFrom(0, 1, 7, 1000, 1e9)
  const allowance = fc.record({
    unit: fc.constantFrom("requests", "tokens", "constructor"),
    remaining: amount,
    limit: fc.option(amount, { nil: undefined }),
    resetIn: fc.constantFrom(0, 1, 900, 60_000),
    refills: fc.constantFrom("steadily" as const, "at-reset" as const)
  })
  const finish = fc.record({
    pick: fc.nat(),
    outcome: fc.constantFrom("success" as const, "throttled" as const, "other" as const),
    hint: fc.constantFrom(undefined, 0, 1000, 60_000),
    allowances: fc.array(allowance, { maxLength: 2 })
  })
  const step = fc.record({
    passes: fc.constantFrom(0, 1, 300, 5000),
    waits: fc.boolean(),
    starts: fc.nat(5),
    cost: fc.option(fc.record({ tokens: amount }), { nil: undefined }),
    finishes: fc.array(finish, { maxLength: 5 })
  })

  it("a time that it names is a time when a call may go, and success lifts every limit", () => {
    const property = fc.property(fc.array(step, { maxLength: 80, size: "max" }), (history) => {
      const rig = new Rig()
      const { pace } = rig
      const out: Array<PaceTicket> = []
      for (const { cost, finishes, passes, starts, waits } of history) {
        rig.now += passes
        for (let i = 0; i < starts && pace.readyAt(rig.now, cost) <= rig.now; i++) out.push(rig.start(cost))
        for (const { allowances, hint, outcome, pick } of finishes) {
          for (const ticket of out.splice(pick % (out.length || 1), 1)) {
            pace.report(ticket, rig.now, allowances)
            pace.finish(ticket, rig.now, outcome, hint)
          }
        }
        const readyAt = pace.readyAt(rig.now, cost)
        if (!Number.isFinite(readyAt) || !(pace.rate >= paceDefaults.min)) return false
        if (!waits || out.length > 0) continue
        rig.now = Math.max(rig.now, readyAt)
        if (pace.readyAt(rig.now, cost) > rig.now) return false
      }
      for (const ticket of out) pace.finish(ticket, rig.now, "other")
      rig.now += 60_000
      for (let i = 0; i < 100_000 && (i === 0 || pace.rate !== Infinity); i++) rig.succeed()
      return pace.isIdle(rig.now + 1) && rig.burst() === 1000
    })
    fc.assert(property, { seed: 1, numRuns: 400 })
  })
})
