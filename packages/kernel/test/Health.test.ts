import { describe, expect, it } from "@effect/vitest"
import { FastCheck as fc } from "effect"
import { breakerDefaults } from "../src/control/Breaker.ts"
import { budgetDefaults } from "../src/control/Budget.ts"
import { Health, type HealthSettings, type Outcome, type Ticket } from "../src/control/Health.ts"
import { windowDefaults } from "../src/control/Window.ts"

const defaults = { breaker: breakerDefaults, budget: budgetDefaults, window: windowDefaults }

/** A Health with a clock of its own. */
class Rig {
  now = 0
  readonly health: Health
  constructor(settings: Partial<HealthSettings> = {}) {
    this.health = new Health({ ...defaults, ...settings }, () => 0)
  }
  start(attempt = 1, timeout = 2000) {
    return this.health.start(this.now, attempt, timeout)
  }
  startMany(count: number, timeout?: number) {
    return Array.from({ length: count }, () => this.start(1, timeout))
  }
  finish(tickets: ReadonlyArray<Ticket>, outcome: Outcome) {
    for (const ticket of tickets) this.health.finish(ticket, this.now, outcome)
  }
  /** Waits for its turn, and takes 100 ms unless told otherwise. */
  attempt(outcome: Outcome, { attempt = 1, takes = 100, times = 1 } = {}) {
    for (let i = 0; i < times; i++) {
      this.now = this.health.readyAt(this.now)
      const ticket = this.start(attempt)
      this.now += takes
      this.finish([ticket], outcome)
    }
  }
  /** Starts an attempt every 10 ms, whatever the gate says, until it is distressed. */
  stream(count: number, latencyOf: (index: number) => number) {
    const origin = this.now
    const tickets: Array<Ticket> = []
    const events = Array.from({ length: count }, (_, i) => [
      { at: 10 * i, i },
      { at: 10 * i + latencyOf(i), i }
    ]).flat()
    for (const { at, i } of events.toSorted((a, b) => a.at - b.at)) {
      this.now = origin + at
      if (tickets[i] === undefined) tickets[i] = this.start(1, Infinity)
      else this.finish([tickets[i]], "success")
      if (this.health.distressed) return
    }
  }
}

const tripped = (settings?: Partial<HealthSettings>) => {
  const rig = new Rig(settings)
  rig.health.trip(0)
  return rig
}

describe("the breaker", () => {
  it("opens at the eighth failed first attempt in a row", () => {
    const rig = new Rig()
    rig.attempt("failure", { times: 7 })
    rig.attempt("failure", { attempt: 2, times: 20 })
    expect(rig.health.circuit).toBe("closed")
    rig.attempt("failure")
    expect(rig.health.circuit).toBe("open")
  })

  it("opens when 15 of 20 fail, and not when 14 do", () => {
    const circuitAfter = (pattern: string) => {
      const rig = new Rig()
      for (const mark of pattern) rig.attempt(mark === "x" ? "failure" : "success")
      return rig.health.circuit
    }
    expect(circuitAfter(".xxx".repeat(5))).toBe("open")
    expect(circuitAfter(".xxx.xxx.x".repeat(10))).toBe("closed")
  })

  it("counts slow successes if asked to, and never answers that are neutral", () => {
    const rig = new Rig({ breaker: { ...breakerDefaults, slowCall: 500 } })
    rig.attempt("neutral", { times: 50, takes: 600 })
    expect(rig.health.circuit).toBe("closed")
    rig.attempt("success", { times: 8, takes: 600 })
    rig.attempt("success", { takes: 600 })
    expect(rig.health.circuit).toBe("open")
    rig.attempt("success", { takes: 400 })
    expect(rig.health.circuit).toBe("closed")
  })

  it("is not fooled by errors that return sooner than results, and nor is the budget", () => {
    const rig = new Rig()
    for (const ticket of rig.startMany(900).filter((_, index) => index % 3 === 2)) {
      rig.finish([ticket], "failure")
      expect(rig.health.spendRetry()).toBe(true)
    }
    expect(rig.health.circuit).toBe("closed")
  })

  it("ignores results from before it opened", () => {
    const rig = new Rig()
    const [slow, late, ...failing] = rig.startMany(10)
    rig.finish(failing, "failure")
    rig.now = 400
    rig.finish([slow!], "success")
    rig.finish([late!], "failure")
    expect([rig.health.circuit, rig.health.readyAt(400)]).toEqual(["open", 500])
  })

  it("spaces probes by a tenth of the outage, from half a second to ten", () => {
    const rig = tripped()
    while (rig.now < 300_000) {
      rig.attempt("failure")
      expect(rig.health.readyAt(rig.now) - rig.now).toBeCloseTo(Math.min(Math.max(rig.now / 10, 500), 10_000))
    }
  })

  it("frees the slot of a probe that hangs or is abandoned, and only that probe's", () => {
    const rig = tripped()
    const hung = rig.start(1, Infinity)
    rig.now = rig.health.readyAt(0)
    expect(rig.now).toBe(10_000)
    const next = rig.start()
    rig.finish([hung], "abandoned")
    expect(rig.health.readyAt(rig.now)).toBeGreaterThan(rig.now)
    rig.finish([next], "abandoned")
    expect(rig.health.readyAt(rig.now)).toBe(rig.now)
  })

  it("leaves probing to a health check, and isolation to a reset", () => {
    const { health } = tripped({ breaker: { ...breakerDefaults, externalProbe: true } })
    expect([health.readyAt(9000), health.probeAt(0)]).toEqual([Infinity, 500])
    health.isolate()
    health.configure({ ...defaults, breaker: undefined })
    expect([health.readyAt(1e9), health.probeAt(1e9), health.isIdle(1e9)]).toEqual([Infinity, Infinity, false])
    health.reset()
    expect(health.readyAt(1e9)).toBe(1e9)
  })

  it.each([
    [3, 200, "open"],
    [2, 200, "closed"],
    [3, 50, "closed"]
  ])("after a success at 100, a call that exhausts %d attempts from %d leaves it %s", (attempts, since, circuit) => {
    const rig = new Rig()
    rig.attempt("success")
    rig.attempt("failure", { attempt: attempts, takes: 5000 })
    rig.health.exhausted(rig.now, attempts, since)
    expect(rig.health.circuit).toBe(circuit)
  })
})

describe("the retry budget", () => {
  const alone = { breaker: undefined, window: undefined }
  const granted = (rig: Rig, tickets: ReadonlyArray<Ticket>) =>
    tickets.filter((ticket) => {
      rig.finish([ticket], "failure")
      return rig.health.spendRetry()
    }).length

  it("grants a failing crowd only its reserve", () => {
    const rig = new Rig(alone)
    expect(granted(rig, rig.startMany(100))).toBe(20)
  })

  it("is spent by retries that fail, and earned back by successes", () => {
    const rig = new Rig(alone)
    rig.attempt("success", { times: 100 })
    rig.attempt("failure", { attempt: 3, times: 20 })
    expect(granted(rig, rig.startMany(2))).toBe(0)
    rig.attempt("success", { times: 52 })
    let retries = 0
    while (granted(rig, [rig.start(3)]) === 1) retries++
    // They earn 10.4 failures, and the tenth leaves too little for a retry.
    expect(retries).toBe(9)
  })

  it("gives a lone call all its attempts", () => {
    const rig = new Rig({ budget: { reserve: 0, ratio: 0 } })
    for (let attempt = 1; attempt <= 100; attempt++) expect(granted(rig, [rig.start(attempt)])).toBe(1)
  })

  it("loses no call to the start of an outage", () => {
    const rig = new Rig()
    expect(granted(rig, rig.startMany(5000))).toBe(5000)
  })
})

describe("the window", () => {
  it("appears when latency keeps climbing, with no timeout to tell", () => {
    const rig = new Rig()
    rig.stream(3000, (i) => 100 + Math.max(0, i - 2000) * 20)
    expect(rig.health.limit).toBeLessThan(100)
    expect(rig.health.usualLatency).toBeLessThan(105)
  })

  it.each([
    ["steps up for good", (i: number) => (i < 2000 ? 100 : 1500)],
    ["is fast for most calls and slow for some", (i: number) => (i % 5 === 0 ? 5000 : 20)]
  ])("stays away when latency %s", (_, latencyOf) => {
    const rig = new Rig()
    rig.stream(6000, latencyOf)
    expect(rig.health.distressed).toBe(false)
  })

  it("appears after two timeouts, unless a later attempt has overtaken them", () => {
    const limitAfter = (overtaken: boolean) => {
      const rig = new Rig()
      const tickets = rig.startMany(50)
      rig.now = 10
      if (overtaken) rig.attempt("success")
      rig.now = 2000
      rig.finish(tickets.slice(0, 2), "timeout")
      // The other 48 hold no place in it.
      expect(rig.health.readyAt(2000)).toBe(2000)
      return rig.health.limit
    }
    expect([limitAfter(false), limitAfter(true)]).toEqual([1, Infinity])
  })

  it("goes straight back to the usual concurrency, with room kept for new calls", () => {
    const rig = new Rig()
    rig.stream(3000, () => 1000)
    rig.health.trip(rig.now)
    rig.attempt("success", { takes: 1000 })
    let backlog = 0
    for (; rig.health.readyAt(rig.now, true) <= rig.now; backlog++) rig.health.start(rig.now, 1, 9000, true)
    expect(backlog).toBeGreaterThan(10)
    expect(rig.health.limit - backlog).toBeGreaterThan(100)
    expect(rig.health.readyAt(rig.now)).toBe(rig.now)
  })

  it("is forgotten after a quiet minute", () => {
    const rig = tripped()
    rig.attempt("success")
    expect(rig.health.distressed).toBe(true)
    rig.now += 60_000
    rig.start()
    expect(rig.health.distressed).toBe(false)
  })
})

describe("after any history", () => {
  const outcome = fc.constantFrom<Outcome>(
    "success",
    "failure",
    "failure",
    "timeout",
    "timeout",
    "neutral",
    "abandoned"
  )
  const step = fc.record({
    passes: fc.constantFrom(0, 0, 1, 50, 700, 20_000),
    starts: fc.nat(6),
    finishes: fc.array(fc.tuple(fc.nat(), outcome), { maxLength: 6 }),
    attempt: fc.constantFrom(1, 1, 1, 2, 5),
    timeout: fc.constantFrom(1, 2000, Infinity),
    waited: fc.boolean(),
    trips: fc.nat(30).map((n) => n === 7)
  })
  const settings = fc.record({
    breaker: fc.constantFrom(breakerDefaults, { ...breakerDefaults, consecutive: 1, sample: 1 }, undefined),
    budget: fc.constantFrom(budgetDefaults, undefined),
    window: fc.constantFrom(windowDefaults, { min: 3 })
  })

  it("nothing is NaN or stuck, and health lifts every limit", () => {
    const steps = fc.array(step, { maxLength: 120, size: "max" })
    const ending = fc.constantFrom<Outcome>("success", "neutral")
    const property = fc.property(settings, steps, ending, (chosen, history, answer) => {
      const rig = new Rig(chosen)
      const { health } = rig
      const out: Array<Ticket> = []
      for (const { attempt, finishes, passes, starts, timeout, trips, waited } of history) {
        rig.now += passes
        if (trips) health.trip(rig.now)
        for (let i = 0; i < starts && health.readyAt(rig.now, waited) <= rig.now; i++) {
          out.push(health.start(rig.now, attempt, timeout, waited))
        }
        for (const [pick, result] of finishes) rig.finish(out.splice(pick % (out.length || 1), 1), result)
        if (!(health.limit >= chosen.window.min) || !Number.isFinite(health.readyAt(rig.now, waited))) return false
      }
      // What is still out never returns, so time alone must free its places.
      rig.attempt(answer, { times: 400, takes: 2000 })
      if (health.circuit !== "closed") return false
      rig.finish(out, "abandoned")
      rig.attempt(answer, { times: 400 })
      return !health.distressed && health.isIdle(rig.now + 60_000)
    })
    fc.assert(property, { seed: 1, numRuns: 400 })
  })
})
