// The direction of each rule. How far it goes is tuning, which the simulator judges.
import { describe, expect, it } from "vitest"
import type { Sent } from "../src/control/Congestion.ts"
import { Window } from "../src/control/Window.ts"
import { sentAt, usual } from "./usual.ts"

const settings = { min: 1 }

const windowOf = (size: number, latency = 400, congestion = usual()) => new Window(congestion, 0, size, latency)

const send = (window: Window, startedAt: number, fields: Partial<Sent> = {}): Sent => {
  const sent = sentAt(startedAt, { timeout: 1000, concurrency: window.limit, ...fields })
  window.start(sent)
  return sent
}

const answer = (window: Window, startedAt: number, latency: number, fields?: Partial<Sent>) => {
  window.answered(settings, send(window, startedAt, fields), startedAt + latency)
  return window
}

/** Lets in as many attempts as may go at once. */
const admit = (window: Window, now: number, waited: boolean, timeout = 1000) => {
  const sent: Array<Sent> = []
  while (window.readyAt(now, waited) <= now) sent.push(send(window, now, { waited, timeout }))
  return sent
}

describe("the size of a window", () => {
  it("bounds the attempts in flight, and the oldest gives its place up once it is hung", () => {
    const window = windowOf(2)
    for (const now of [0, 500]) send(window, now)
    const hung = window.readyAt(500, false)
    expect(hung).toBeGreaterThanOrEqual(1000)
    send(window, hung)
    expect(window.readyAt(hung, false)).toBe(hung + 500)
  })

  it("grows while answers are well inside their timeout, if it is being used, and shrinks near the timeout", () => {
    const sizeAfter = (latency: number, fields?: Partial<Sent>) => answer(windowOf(10), 5000, latency, fields).size
    expect(sizeAfter(400)).toSatisfy((size: number) => size > 10 && size <= 11)
    expect(sizeAfter(400, { concurrency: 1 })).toBe(10)
    expect(sizeAfter(990)).toSatisfy((size: number) => size < 10 && size >= 9)
    expect(sizeAfter(9000, { timeout: Infinity })).toBeLessThan(10)
  })

  it("grows again from its least, where slowness is not of the client's making", () => {
    const window = windowOf(1, 100)
    expect(answer(window, 0, 5000, { timeout: Infinity }).size).toBeGreaterThan(1)
  })

  it("is cut by a timeout once per round trip, and answers from before the cut do not undo it", () => {
    const window = windowOf(16)
    const [first, second, third] = admit(window, 0, false)
    window.timedOut(settings, first!, 1000)
    window.timedOut(settings, second!, 1001)
    window.answered(settings, third!, 1002)
    expect([window.size, window.latency]).toEqual([8, 1000])
    window.timedOut(settings, send(window, 1000), 2000)
    expect([window.size, window.latency]).toEqual([4, 1000])
  })

  it("after a near miss, gains a place for each earlier attempt that is no slower, until it is cut", () => {
    const sizeAfter = (latency: number, { cut = false, timeouts = 1 } = {}) => {
      const window = windowOf(8, 400, Object.assign(usual(), { timeouts }))
      if (cut) window.timedOut(settings, send(window, 0), 1000)
      window.answered(settings, sentAt(-1, { timeout: 1000 }), latency)
      return window.size
    }
    expect([sizeAfter(450), sizeAfter(700)]).toEqual([9, 8])
    expect([sizeAfter(450, { cut: true }), sizeAfter(450, { timeouts: 0 })]).toEqual([4, 8])
  })

  it("leaps back when latency is as usual, and less far the next time", () => {
    const window = answer(windowOf(2, 100), 0, 100)
    const leap = window.size
    expect(leap).toBeGreaterThan(20)
    window.size = 2
    expect(answer(window, 100, 100).size).toSatisfy((size: number) => size > 4 && size < leap)
  })

  it("starts below the usual concurrency after a slow probe", () => {
    const window = windowOf(Infinity)
    window.resume(settings, 0, 900, false)
    expect(window.size).toSatisfy((size: number) => size >= 2 && size < 20)
  })
})

describe("a window's rest", () => {
  const restAfter = (size: number, timeouts: number, waited = false, usualLatency = 100) => {
    const window = windowOf(size, 400, Object.assign(usual(), { timeouts, usualLatency }))
    window.timedOut(settings, send(window, 5000), 6000)
    return window.readyAt(6000, waited) - 6000
  }

  it("comes only at its least size, and grows with the timeouts up to a bound", () => {
    expect(restAfter(4, 9)).toBe(0)
    expect(restAfter(1, 2)).toSatisfy((rest: number) => rest > 0 && rest < 2000 && rest < restAfter(1, 3))
    expect(restAfter(1, 1e6)).toBe(10_000)
  })

  it("may be longer if calls take seconds, but ends before the window is forgotten", () =>
    expect(restAfter(1, 1e6, false, 1e6)).toSatisfy((rest: number) => rest > 10_000 && rest < 60_000))

  it("holds the backlog back after a timeout or a slow answer, and not after a quick one", () => {
    expect(restAfter(4, 1, true)).toBeGreaterThan(1000)
    expect(answer(windowOf(10), 5000, 500).readyAt(5500, true)).toBeGreaterThan(6000)
    expect(answer(windowOf(10), 5000, 100).readyAt(5100, true)).toBe(5100)
  })
})

describe("the backlog", () => {
  const resumed = () => {
    const window = windowOf(Infinity)
    window.resume(settings, 0, 100, true)
    return window
  }

  /** How many waiting calls go in each round trip. */
  const rounds = (latency: number, timeout = 1000) => {
    const window = resumed()
    let now = 0
    return Array.from({ length: 6 }, () => {
      now = window.readyAt(now, true)
      const sent = admit(window, now, true, timeout)
      now += latency
      for (const each of sent) window.answered(settings, each, now)
      return sent.length
    })
  }

  it("drains several at a time at the usual latency, and one at a time above it", () => {
    expect(Math.min(...rounds(100))).toBeGreaterThan(2)
    expect(rounds(500).at(-1)).toBe(1)
  })

  it("is allowed to slow the dependency less if the timeout is near the usual latency", () =>
    expect(rounds(115, 500).at(-1)).toBeLessThan(rounds(115, 5000).at(-1)!))

  it("cannot save permits up for a burst", () => {
    const window = resumed()
    for (let now = 0; now < 10_000; now += 100) answer(window, now, 100, { concurrency: 16 })
    expect(admit(window, 10_000, true).length).toBeLessThan(window.limit / 2)
  })

  it("gets a permit back only from a waiting call that held one", () => {
    const window = resumed()
    const [first] = admit(window, 0, true)
    window.release(send(window, 0), 1)
    expect(admit(window, 0, true)).toHaveLength(0)
    for (let times = 0; times < 2; times++) window.release(first!, 1)
    expect(admit(window, 0, true)).toHaveLength(1)
  })

  it("gets a share even of a slow dependency, and sooner when new calls crowd it out", () => {
    const answersPerPermit = (size: number) => {
      const window = windowOf(size, 500)
      send(window, 0, { timeout: Infinity })
      let answers = 0
      for (; window.readyAt(500 * answers, true) > 500 * answers && answers < 19; answers++) {
        answer(window, 500 * answers, 500).size = size
      }
      return answers
    }
    expect(answersPerPermit(2)).toSatisfy((answers: number) => answers > 1 && answers < answersPerPermit(10))
  })
})

it("a window is spent once it has held nothing back for a while", () => {
  const window = windowOf(2)
  send(window, 100_000)
  expect(window.isSpent(100_000)).toBe(true)
  send(window, 100_000)
  expect([101_000, 160_000].map((now) => window.isSpent(now))).toEqual([false, true])
  expect(answer(windowOf(10), 100_000, 500).isSpent(100_500)).toBe(false)
})
