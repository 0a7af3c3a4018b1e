import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import type { Allowance, Cost } from "../src/classify/Diagnosis.ts"
import type { Outcome, Request } from "../src/control/attempts.ts"
import { breakerDefaults } from "../src/control/Breaker.ts"
import { budgetDefaults } from "../src/control/Budget.ts"
import { paceDefaults } from "../src/control/Pace.ts"
import { type Admitted, Restraints } from "../src/control/Restraints.ts"
import { traitsOf } from "../src/control/traits.ts"
import { windowDefaults } from "../src/control/Window.ts"
import { seededRandom } from "../src/random.ts"

const settings = { breaker: breakerDefaults, budget: budgetDefaults, window: windowDefaults, pace: paceDefaults }

const call = (path = "/items", more: { account?: string; cost?: Cost | undefined } = {}): Request => ({
  traits: traitsOf({ method: "GET", account: more.account, path: path.split("/").slice(1) }),
  cost: more.cost,
  attempt: 1,
  timeout: 30_000,
  deadline: Infinity,
  queuedAt: Infinity,
  impatient: false,
  nested: false
})

/** The restraints of one dependency, with a clock that ticks in whole milliseconds as timers do. */
class Rig {
  now = 0
  readonly restraints: Restraints
  constructor(seed = 1) {
    this.restraints = new Restraints(settings, seededRandom(seed))
  }
  readyAt(request: Request) {
    const scope = this.restraints.scopes.of(request)
    const held = scope.holds(request) ? [scope.placeAt(request, this.now), scope.turnAt(request, this.now)] : []
    return Math.max(this.restraints.allowedAt(request, this.now), ...held)
  }
  start(request = call()) {
    const queuedAt = this.now
    this.now = Math.max(this.now, Math.ceil(this.readyAt(request)))
    return this.restraints.start({ ...request, queuedAt }, this.now, false, false)
  }
  end(admitted: Admitted, outcome: Outcome, allowances: ReadonlyArray<Allowance> = [], wait?: number) {
    this.restraints.report(admitted, this.now, allowances)
    const hint = wait === undefined ? undefined : { wait, jitter: 0, ban: wait > 60_000, global: false }
    this.restraints.finish(admitted, this.now, outcome, hint)
  }
  succeed(allowances: ReadonlyArray<Allowance> = [], request = call()) {
    this.end(this.start(request), "success", allowances)
  }
  /** Starts as many as may go at once, up to 1,000. */
  burst(request = call()) {
    let count = 0
    for (; count < 1000 && this.readyAt(request) <= this.now; count++) this.start(request)
    return count
  }
}

const window = (remaining: number, limit?: number, more?: Partial<Allowance>): Allowance => ({
  unit: "requests",
  remaining,
  limit,
  resetIn: 10_000,
  refills: "at-reset",
  ...more
})

/** A thousand tokens a second, up to 60,000. */
const tokens = (remaining: number): Allowance => ({
  unit: "tokens",
  remaining,
  limit: 60_000,
  resetIn: 60_000 - remaining,
  refills: "steadily"
})

describe("the learned pace", () => {
  it.each([5, 50, 500])("uses a limit of %d a second, with few refusals", (limit) => {
    for (const seed of [1, 2, 3]) {
      const rig = new Rig(seed)
      let [left, filledAt, passed, refused] = [limit, 0, 0, 0]
      while (rig.now < 60_000) {
        const admitted = rig.start()
        left = Math.min(limit, left + ((rig.now - filledAt) * limit) / 1000)
        filledAt = rig.now
        rig.end(admitted, left >= 1 ? "success" : "throttled")
        if (left < 1) refused++
        else [left, passed] = [left - 1, passed + 1]
      }
      expect(passed).toBeGreaterThan(0.88 * 60 * limit)
      expect(refused / passed).toBeLessThan(0.12)
    }
  })
})

describe("a hint too long to wait for", () => {
  it("lets one trial a minute through, and only a later success lifts it", () => {
    const rig = new Rig()
    const earlier = rig.start()
    rig.end(rig.start(), "throttled", [], 3_600_000)
    rig.end(earlier, "success")
    const isBanned = (at: number) => rig.restraints.pauseOver(call(), at) !== undefined
    expect([isBanned(59_000), isBanned(60_000)]).toEqual([true, false])
    rig.now = 60_000
    const trial = rig.start()
    expect(isBanned(60_000)).toBe(true)
    rig.end(trial, "success")
    expect(isBanned(60_000)).toBe(false)
  })
})

describe("limit headers", () => {
  it("let exactly what remains through, less the attempts in flight", () => {
    const rig = new Rig()
    rig.succeed([window(11, 50)])
    const [first] = [rig.start(), rig.start(), rig.start()]
    rig.end(first, "success", [window(10, 50)])
    expect(rig.burst()).toBe(8)
    rig.now = 10_000
    expect(rig.burst()).toBe(50)
  })

  it("are ignored when a later attempt has reported", () => {
    const rig = new Rig()
    const earlier = rig.start()
    rig.succeed([window(3, 50)])
    rig.end(earlier, "success", [window(40, 50)])
    expect(rig.burst()).toBe(3)
  })

  it("make a call wait until the bucket holds its cost, or is full", () => {
    const rig = new Rig()
    const costing = (amount: number) => call("/items", { cost: { tokens: amount } })
    rig.succeed([tokens(0)], costing(100))
    expect(rig.readyAt(costing(5000))).toBeCloseTo(5000 + 1200)
    expect(rig.readyAt(costing(1e9))).toBeCloseTo(60_000)
  })

  it("teach the typical cost when callers give none", () => {
    const rig = new Rig()
    for (const remaining of [60_000, 59_000, 58_000, 57_000]) rig.succeed([tokens(remaining)])
    expect(rig.burst()).toBe(55)
  })

  it("do not hold back a caller far from the limit, whatever a neighbour uses", () => {
    const rig = new Rig()
    for (const remaining of [4900, 4400, 3900]) rig.succeed([window(remaining, 5000)])
    expect(rig.burst()).toBeGreaterThan(40)
  })

  it("are forgotten if they come only with refusals", () => {
    const rig = new Rig()
    rig.end(rig.start(), "throttled", [window(0)], 10_000)
    rig.succeed()
    expect([rig.now, rig.burst()]).toEqual([10_000, 1000])
  })

  it("hold only the routes and the account that report them", () => {
    const rig = new Rig()
    rig.succeed([window(90, 100)], call("/v1/users/1"))
    rig.succeed([window(0, 100)], call("/v1/search/2"))
    const others = [call("/v1/users/3"), call("/v1/health"), call("/v1/search/2", { account: "b" })]
    expect([call("/v1/search/7"), ...others].map((each) => rig.readyAt(each))).toEqual([10_000, 0, 0, 0])
  })

  it("hold every route that draws on a named bucket", () => {
    const rig = new Rig()
    rig.succeed([window(9, 30, { bucket: "search" })], call("/search/code"))
    rig.succeed([window(4000, 5000, { bucket: "core" })], call("/repos/a/b"))
    rig.succeed([window(0, 30, { bucket: "search" })], call("/search/issues"))
    expect(["/search/code", "/search/users", "/repos/a/b"].map((path) => rig.readyAt(call(path)))).toEqual([
      10_000, 10_000, 0
    ])
  })

  it("keep a bucket for each channel, where the server does", () => {
    const rig = new Rig()
    const named = { bucket: "abcd", perResource: true }
    rig.succeed([window(0, 5, named)], call("/api/v10/channels/11/messages"))
    rig.succeed([window(4, 5, named)], call("/api/v10/channels/22/messages"))
    expect([11, 22, 33].map((id) => rig.readyAt(call(`/api/v10/channels/${id}/messages`)))).toEqual([10_000, 0, 0])
  })
})

it("state stays bounded however many paths and accounts are in trouble", () => {
  const rig = new Rig()
  const { restraints } = rig
  for (let i = 0; i < 1500; i++) {
    for (let round = 0; round < 5; round++) {
      const refused = restraints.start(call(`/bad${i}`, { account: `a${i}` }), rig.now, false, true)
      rig.end(refused, "throttled", [], 50_000)
      for (const _ of [1, 2]) rig.end(restraints.start(call("/good"), rig.now, false, true), "success")
    }
  }
  expect(restraints.scopes.all.length).toSatisfy((count: number) => count > 100 && count <= 256)
  expect(restraints.pauses!.active(rig.now)).toHaveLength(256)
  expect(rig.readyAt(call("/good"))).toBe(0)
  restraints.arrives(call("/good"), 3_600_000)
  expect(restraints.scopes.all).toHaveLength(1)
})

describe("after any history", () => {
  const amount = fc.constantFrom(0, 1, 7, 1000, 1e9)
  const allowance = fc.record({
    unit: fc.constantFrom("requests", "tokens", "constructor"),
    remaining: amount,
    limit: fc.option(amount, { nil: undefined }),
    resetIn: fc.constantFrom(0, 1, 900, 60_000),
    refills: fc.constantFrom("steadily" as const, "at-reset" as const),
    bucket: fc.constantFrom(undefined, "core")
  })
  const paths = ["/a", "/a/1", "/a/2", "/b", "/c/d/3"]
  const step = fc.record({
    passes: fc.constantFrom(0, 1, 300, 5000),
    starts: fc.array(fc.constantFrom(...paths), { maxLength: 6 }),
    cost: fc.option(fc.record({ tokens: amount }), { nil: undefined }),
    ends: fc.array(
      fc.record({
        pick: fc.nat(),
        outcome: fc.constantFrom<Outcome>(
          "success",
          "throttled",
          "unavailable",
          "failure",
          "timeout",
          "neutral",
          "abandoned"
        ),
        wait: fc.constantFrom(undefined, undefined, 0, 1000, 60_000),
        allowances: fc.array(allowance, { maxLength: 1 })
      }),
      { maxLength: 6 }
    )
  })

  it("every call is given a time, and success lifts every restraint", () => {
    const property = fc.property(fc.array(step, { maxLength: 60, size: "max" }), (history) => {
      const rig = new Rig()
      const out: Array<Admitted> = []
      for (const { cost, ends, passes, starts } of history) {
        rig.now += passes
        for (const request of starts.map((path) => call(path, { cost }))) {
          expect(rig.readyAt(request)).toSatisfy(Number.isFinite)
          if (rig.readyAt(request) <= rig.now) out.push(rig.start(request))
        }
        for (const { allowances, outcome, pick, wait } of ends) {
          for (const admitted of out.splice(pick % (out.length || 1), 1)) {
            rig.end(admitted, outcome, allowances, outcome === "throttled" ? wait : undefined)
          }
        }
      }
      for (const admitted of out) rig.end(admitted, "abandoned")
      for (let round = 0; round < 100 && rig.restraints.scopes.all.some(({ restrains }) => restrains); round++) {
        rig.now += 60_000
        for (const path of paths) {
          rig.restraints.arrives(call(path), rig.now)
          rig.succeed([], call(path))
        }
      }
      expect(rig.restraints.scopes.all.filter(({ restrains }) => restrains)).toEqual([])
    })
    fc.assert(property, { seed: 1, numRuns: 150 })
  })
})
