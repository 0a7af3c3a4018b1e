// The direction of each rule. How far it goes is tuning, which the simulator judges.
import { describe, expect, it } from "vitest"
import { Congestion } from "../src/Congestion.ts"
import { type Sent, Window } from "../src/Window.ts"

const settings = { min: 1 }

/** A dependency that usually takes 100 ms, with 20 attempts in flight. */
const usual = () => {
  const congestion = new Congestion()
  for (let i = 0; i < 1000; i++) congestion.succeeded(i - 2000, i - 1900, 20, false)
  return congestion
}

const windowOf = (size: number, latency = 400, congestion = usual()) => new Window(congestion, 0, size, latency)

const send = (window: Window, startedAt: number, fields: Partial<Sent> = {}): Sent => {
  const sent = { startedAt, timeout: 1000, concurrency: window.limit, waited: false, ...fields }
  window.start(sent)
  return sent
}

const answer = (window: Window, startedAt: number, latency: number, fields?: Partial<Sent>) => {
  window.answered(settings, send(window, startedAt, fields), startedAt + latency)
  return window
}

/** Lets in as many attempts as may go at once. */
const admit = (window: Window, now: number, waited: boolean) => {
  const sent: Array<Sent> = []
  while (window.readyAt(now, waited) <= now) sent.push(send(window, now, { waited }))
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
  const restAfter = (size: number, timeouts: number, waited = false) => {
    const window = windowOf(size, 400, Object.assign(usual(), { timeouts }))
    window.timedOut(settings, send(window, 5000), 6000)
    return window.readyAt(6000, waited) - 6000
  }

  it("comes only at its least size, and grows with the timeouts up to a bound", () => {
    expect([restAfter(4, 9), restAfter(1, 1)]).toEqual([0, 0])
    expect(restAfter(1, 2)).toSatisfy((rest: number) => rest > 0 && rest <= 1000 && rest < restAfter(1, 3))
    expect(restAfter(1, 1e6)).toBeLessThan(60_000)
  })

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
  const rounds = (latency: number) => {
    const window = resumed()
    let now = 0
    return Array.from({ length: 6 }, () => {
      now = window.readyAt(now, true)
      const sent = admit(window, now, true)
      now += latency
      for (const each of sent) window.answered(settings, each, now)
      return sent.length
    })
  }

  it("drains several at a time at the usual latency, and one at a time above it", () => {
    expect(Math.min(...rounds(100))).toBeGreaterThan(2)
    expect(rounds(500).at(-1)).toBe(1)
  })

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

describe("what is usual", () => {
  const latencyAfter = (duration: number, latency: number, distressed: boolean) => {
    const congestion = usual()
    for (let now = 0; now < duration; now += 100) congestion.succeeded(now, now + latency, 20, distressed)
    return congestion.usualLatency
  }

  it("follows a small change", () =>
    expect(latencyAfter(30_000, 120, false)).toSatisfy((mean: number) => mean > 101 && mean < 120))

  it("takes an incident in only if it lasts, and later under a window", () => {
    expect([latencyAfter(30_000, 500, false), latencyAfter(200_000, 120, true)]).toEqual([100, 100])
    expect(latencyAfter(200_000, 500, false)).toBeGreaterThan(150)
  })

  it("takes in a slow attempt that later ones overtook, or that was alone", () => {
    for (const [startedAt, inFlight] of [
      [-1500, 20],
      [-1000, 0]
    ] as const) {
      const congestion = usual()
      congestion.succeeded(startedAt, startedAt + 600, inFlight, false)
      expect(congestion.usualLatency).toBeGreaterThan(100)
    }
  })
})

describe("a queue", () => {
  const shows = (latencies: Array<number>, inFlight = 500, distressed = false, gap = 100) => {
    const congestion = usual()
    return latencies.some((latency, i) => congestion.succeeded(gap * i, gap * i + latency, inFlight, distressed))
  }
  const climb = [300, 600, 1200, 2400, 4800, 9600]

  it("shows in latency that climbs on, with more in flight than usual", () => expect(shows(climb)).toBe(true))

  it("does not show in a step, a slow drift or a broken climb, nor without a crowd or under a window", () => {
    expect(shows([3000, 3100, 3200, 3300, 3400, 3500])).toBe(false)
    expect(shows(climb, 500, false, 30_000)).toBe(false)
    expect(shows([300, 600, 1200, 300, 2400, 4800])).toBe(false)
    expect([shows(climb, 20), shows(climb, 500, true)]).toEqual([false, false])
  })

  it("could explain the timeouts that were not overtaken, of which those of first attempts count", () => {
    const congestion = usual()
    expect(congestion.late).toBe(false)
    const explained = [congestion.timedOut(-5000, true), congestion.timedOut(0, false), congestion.timedOut(0, true)]
    expect(explained).toEqual([false, true, true])
    expect(congestion).toMatchObject({ timeouts: 1, late: true })
  })
})
