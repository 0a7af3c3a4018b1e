import { describe, expect, it } from "vitest"
import { Allowances } from "../src/control/Allowances.ts"
import { breakerDefaults } from "../src/control/Breaker.ts"
import { budgetDefaults } from "../src/control/Budget.ts"
import type { Allowance } from "../src/classify/Diagnosis.ts"
import { Health, type HealthSettings, type Outcome } from "../src/control/Health.ts"
import { Pace, paceDefaults } from "../src/control/Pace.ts"
import { windowDefaults } from "../src/control/Window.ts"

const all: HealthSettings = { breaker: breakerDefaults, budget: budgetDefaults, window: windowDefaults }
const healthOf = (settings: Partial<HealthSettings> = {}) => new Health({ ...all, ...settings }, () => 0)

/** Attempts with these numbers that are sent together, and all end 100 ms later. */
const wave = (health: Health, now: number, outcome: Outcome, ...attempts: Array<number>) => {
  for (const ticket of attempts.map((attempt) => health.start(now, attempt, 100)))
    health.finish(ticket, now + 100, outcome)
  return health
}

/** Spends the budget on retries that fail, and counts them. Each has company, or it would be a lone call's. */
const spend = (health: Health) => {
  health.configure({ ...all, breaker: undefined })
  const failed = (attempt: number) => {
    const ticket = health.start(1000, attempt, 100)
    health.finish(health.start(1000, 2, 100), 1000, "abandoned")
    health.finish(ticket, 1000, "failure")
    return health.spendRetry()
  }
  let retries = 0
  while (failed(retries === 0 ? 1 : 2)) retries++
  return retries
}

const tripped = (settings?: Partial<HealthSettings>) => {
  const health = healthOf(settings)
  health.trip(0)
  return health
}

describe("a dependency's health", () => {
  it("takes new settings while it is in distress", () => {
    const health = wave(healthOf(), 0, "timeout", 1, 1)
    health.trip(100)
    health.configure({ ...all, window: { min: 7 } })
    expect(health).toMatchObject({ circuit: "open", limit: 7 })
    health.configure({ ...all, window: undefined })
    expect(health).toMatchObject({ circuit: "open", limit: Infinity, distressed: true })
    health.configure({ ...all, breaker: undefined })
    expect(health.circuit).toBe("closed")
  })

  it("uses no part that is off", () => {
    expect(tripped({ breaker: undefined }).circuit).toBe("closed")
    expect(wave(healthOf({ window: undefined }), 0, "timeout", 1, 1, 1).distressed).toBe(false)
    expect(wave(tripped({ window: undefined }), 1000, "success", 1).distressed).toBe(false)
    expect(wave(healthOf({ budget: undefined }), 0, "failure", 1).spendRetry()).toBe(true)
  })

  it("stays isolated when it is tripped", () => {
    const health = healthOf()
    health.isolate()
    health.trip(0)
    expect(health.circuit).toBe("isolated")
  })

  it("gets no window from errors, from one timeout or from one call's timeouts", () => {
    const alone = healthOf()
    for (const attempt of [1, 2, 3, 4]) wave(alone, 100 * attempt, "timeout", attempt)
    const others = [wave(healthOf(), 0, "failure", 1, 1, 1), wave(healthOf(), 0, "timeout", 2, 2, 1)]
    expect([alone, ...others].map(({ limit }) => limit)).toEqual([Infinity, Infinity, Infinity])
    expect(spend(alone)).toBe(budgetDefaults.reserve)
  })

  it("gets a window from one timeout if another attempt is unanswered too, or the last answer was a near miss", () => {
    expect(wave(healthOf(), 0, "timeout", 1, 2).limit).toBe(1)
    const limitAfter = (latency: number) => {
      const health = wave(healthOf(), 0, "success", ...Array<number>(20).fill(1))
      for (const [at, takes, outcome] of [
        [1000, latency, "success"],
        [5000, 3000, "timeout"]
      ] as const) {
        health.finish(health.start(at, 1, 3000), at + takes, outcome)
      }
      return health.limit
    }
    expect([limitAfter(900), limitAfter(1100) < 10]).toEqual([Infinity, true])
  })

  it("does not narrow its window for one timeout among quick answers", () => {
    const health = wave(wave(healthOf(), 0, "timeout", 1, 1), 1000, "success", 1)
    const { limit } = health
    expect(wave(health, 2000, "timeout", 1, 2, 3).limit).toBe(limit)
    expect(wave(health, 3000, "timeout", 1).limit).toBeLessThan(limit)
  })

  it("narrows its window below the usual concurrency, and further at the next timeout", () => {
    const health = healthOf()
    wave(health, 5000, "success", ...Array<number>(41).fill(1))
    const { limit } = wave(health, 6000, "timeout", 1, 1)
    expect([limit < 20, health.expectedLatency]).toEqual([true, 100])
    expect(wave(health, 7000, "timeout", 1).limit).toBeLessThan(limit)
  })

  it("keeps its window through a first success, and expects the latency that the window has seen", () => {
    const health = wave(healthOf(), 0, "timeout", 1, 1)
    expect(health).toMatchObject({ usualLatency: 0, expectedLatency: 100 })
    expect(wave(health, 1000, "success", 1).distressed).toBe(true)
  })

  it("earns a failed retry back with one that succeeds", () => {
    const charged = () => wave(healthOf(), 0, "failure", 2)
    expect(spend(charged())).toBe(budgetDefaults.reserve - 1)
    expect(spend(wave(charged(), 100, "success", 2))).toBe(budgetDefaults.reserve)
  })

  it("counts in a failure's favour the attempts that it overtook, and not those sent after it", () => {
    const mayRetry = (failing: number) => {
      const health = healthOf({ budget: { reserve: 0, ratio: 0.2 } })
      const tickets = Array.from({ length: 10 }, () => health.start(0, 1, 100))
      health.finish(tickets[failing]!, 1, "failure")
      return health.spendRetry()
    }
    expect([0, 9].map(mayRetry)).toEqual([false, true])
  })

  it("learns its usual latency from successes alone", () =>
    expect(wave(healthOf(), 0, "neutral", 1).usualLatency).toBe(0))

  it("is not moved by attempts from before the circuit last closed", () => {
    const health = healthOf({ breaker: { ...breakerDefaults, consecutive: 1 }, budget: { reserve: 0, ratio: 0 } })
    const stale = [health.start(0, 1, 100), health.start(0, 1, 100)]
    health.reset()
    health.finish(stale[0]!, 100, "failure")
    expect(health.spendRetry()).toBe(true)
    health.exhausted(100, 5, 0)
    expect(health.circuit).toBe("closed")
  })

  it.each([
    ["timeout", "open"],
    ["abandoned", "open"],
    ["neutral", "closed"]
  ] as const)("after a call's attempts all time out, while another's ends in %s, is %s", (other, circuit) => {
    const health = wave(healthOf(), 0, other, 1)
    wave(health, 100, "timeout", 3).exhausted(200, 3, 0)
    expect(health.circuit).toBe(circuit)
  })

  it("grants retries past its budget only in distress", () => {
    const budget = { reserve: 0, ratio: 0 }
    expect(wave(healthOf({ budget }), 0, "failure", 1, 1).spendRetry()).toBe(false)
    expect(wave(healthOf({ budget }), 0, "timeout", 1, 1).spendRetry()).toBe(true)
  })

  it("keeps the slot for the latest probe when an earlier one fails", () => {
    const health = tripped()
    const hung = health.start(1000, 1, 100)
    health.start(2000, 1, 100)
    health.finish(hung, 2001, "failure")
    expect(health.circuit).toBe("probing")
  })

  it("may be forgotten only with nothing in flight and no recent trouble", () => {
    const health = wave(healthOf(), 0, "failure", 1)
    expect([health.isIdle(1000), health.isIdle(1e6)]).toEqual([false, true])
    health.start(1e6, 1, 100)
    expect(health.isIdle(2e6)).toBe(false)
  })
})

const window = (remaining: number, fields: Partial<Allowance> = {}): Allowance => ({
  unit: "requests",
  remaining,
  limit: 100,
  resetIn: 5000,
  refills: "at-reset",
  ...fields
})

describe("an account's pace", () => {
  const paceOf = (chance = 0) => new Pace(paceDefaults, () => chance)

  const refuse = (pace: Pace, now: number, hint: number, ...allowances: Array<Allowance>) => {
    const ticket = pace.start(now)
    pace.report(ticket, now, allowances)
    pace.finish(ticket, now, "throttled", hint)
    return pace
  }

  it("holds nothing back once it is turned off", () => {
    const pace = refuse(paceOf(), 0, 1000, window(0))
    pace.configure({ min: 1 })
    expect(pace.readyAt(0)).toBe(5000)
    pace.configure(undefined)
    refuse(pace, 0, 1000, window(0)).pause(1000)
    pace.ban(0, 1e6)
    expect([pace.readyAt(0), pace.refusal(0)]).toEqual([0, undefined])
  })

  it("pauses for the hint and a little more, never less", () =>
    expect(refuse(paceOf(0.99), 0, 200).pausedUntil).toSatisfy((until: number) => until > 200 && until <= 240))

  it("guesses a higher rate from a first refusal if its hint is short", () =>
    expect([0, 250, 1000, 5000].map((hint) => refuse(paceOf(), 0, hint).rate)).toEqual([2.5, 1, 0.25, 0.25]))

  it("draws the jitter of a pause once, however many calls are refused", () => {
    const chances = [0, 0.99]
    const pace = new Pace(paceDefaults, () => chances.shift()!)
    for (const ticket of [pace.start(0), pace.start(0)]) pace.finish(ticket, 0, "throttled", 200)
    expect(pace.pausedUntil).toBe(200)
  })

  it("guesses a rate unless a window that is used up explains the refusal", () => {
    const after = (...allowances: Array<Allowance>) => refuse(paceOf(), 0, 200, ...allowances)
    expect(after(window(0), window(90, { unit: "tokens" }))).toMatchObject({ rate: Infinity, pausedUntil: 200 })
    for (const allowance of [window(90), window(0, { refills: "steadily" })]) {
      expect(after(allowance).rate).toBeLessThan(Infinity)
    }
  })

  it("is banned until the time named, whatever is heard from before the ban or fails after it", () => {
    const pace = paceOf()
    const earlier = pace.start(0)
    pace.ban(0, 5000)
    pace.report(earlier, 1, [window(0)])
    pace.finish(earlier, 1, "success")
    pace.finish(pace.start(2), 3, "other")
    expect([pace.readyAt(3), pace.refusal(4999), pace.refusal(5000)]).toEqual([3, 1, undefined])
  })

  it("may be forgotten only with nothing in flight and every limit full again", () => {
    const pace = paceOf()
    const ticket = pace.start(0)
    expect(pace.isIdle(1e6)).toBe(false)
    pace.report(ticket, 0, [window(50), window(100, { unit: "tokens" })])
    pace.finish(ticket, 0, "success")
    expect([pace.isIdle(4999), pace.isIdle(5000)]).toEqual([false, true])
  })

  it("takes the costs still in flight off a report, and waits for a bucket to refill by the rest", () => {
    const pace = paceOf()
    const [first, ...others] = [100, 200, 300].map((tokens) => pace.start(10_000, { tokens }))
    others.push(pace.start(10_000))
    pace.report(first!, 10_000, [{ unit: "tokens", remaining: 900, limit: 1000, resetIn: 200, refills: "steadily" }])
    for (const ticket of [first!, ...others]) pace.finish(ticket, 10_000, "other")
    // 400 are left, and one comes back every 2 ms. A small cushion is kept.
    expect(pace.readyAt(10_000, { tokens: 300 })).toBe(10_000)
    expect(pace.readyAt(10_000, { tokens: 900 })).toSatisfy((time: number) => time >= 11_000 && time < 11_150)
    pace.start(10_600, { tokens: 300 })
    expect(pace.readyAt(10_600, { tokens: 600 })).toSatisfy((time: number) => time >= 11_000 && time < 11_150)
  })

  it("keeps what a window reported until its reset, even if a success says nothing of it", () => {
    const pace = refuse(paceOf(), 0, 0, window(1))
    pace.finish(pace.start(1000), 1000, "success")
    expect(pace.readyAt(1000)).toBe(5000)
  })

  it("keeps more of a bucket free when others draw on it too", () => {
    const waitAfter = (othersUse: number) => {
      const pace = paceOf()
      for (let left = 3; left >= 0; left--) {
        const ticket = pace.start(0)
        const remaining = left * (1 + othersUse)
        pace.report(ticket, 0, [
          { unit: "requests", remaining, limit: 1000, resetIn: 1000 - remaining, refills: "steadily" }
        ])
        pace.finish(ticket, 0, "other")
      }
      return pace.readyAt(0)
    }
    expect(waitAfter(9)).toSatisfy((wait: number) => wait > 2 * waitAfter(0) && wait <= 500)
  })
})

it("a server cannot fill memory with units of its own invention", () => {
  const allowances = new Allowances()
  const tally = { startedAt: 0, number: 1, declared: undefined }
  const invented = Array.from({ length: 1000 }, (_, unit) => window(100, { unit: String(unit) }))
  allowances.report([...invented, window(0)], tally, tally, 0)
  expect(allowances.readyAt(0, undefined, false)).toBe(0)
})
