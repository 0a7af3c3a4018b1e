import { describe, expect, it } from "vitest"
import { sentAt, usual } from "./usual.ts"

describe("what is usual", () => {
  const latencyAfter = (duration: number, latency: number, distressed: boolean) => {
    const congestion = usual()
    for (let now = 0; now < duration; now += 100) congestion.succeeded(sentAt(now), now + latency, 20, distressed)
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
      congestion.succeeded(sentAt(startedAt), startedAt + 600, inFlight, false)
      expect(congestion.usualLatency).toBeGreaterThan(100)
    }
  })
})

describe("a queue", () => {
  const shows = (latencies: Array<number>, inFlight = 500, distressed = false, gap = 100) => {
    const congestion = usual()
    return latencies.some((latency, i) =>
      congestion.succeeded(sentAt(gap * i), gap * i + latency, inFlight, distressed)
    )
  }
  const climb = [300, 600, 1200, 2400, 4800, 9600]

  it("shows in latency that climbs on, with more in flight than usual", () => expect(shows(climb)).toBe(true))

  it("does not show in a step, a slow drift or a broken climb, nor without a crowd or under a window", () => {
    expect(shows([3000, 3100, 3200, 3300, 3400, 3500])).toBe(false)
    expect(shows(climb, 500, false, 30_000)).toBe(false)
    expect(shows([300, 600, 1200, 300, 2400, 4800])).toBe(false)
    expect([shows(climb, 20), shows(climb, 500, true)]).toEqual([false, false])
  })

  it("shows at once in a near miss: an answer far slower than usual, a third of the way to its timeout", () => {
    const showsIn = (latency: number, timeout: number, inFlight = 500, startedAt = 0) =>
      usual().succeeded(sentAt(startedAt, { timeout }), startedAt + latency, inFlight, false)
    expect(showsIn(700, 2000)).toBe(true)
    expect([showsIn(600, 2000), showsIn(290, 300), showsIn(700, 2000, 20)]).toEqual([false, false, false])
    expect(showsIn(1900, 2000, 500, -1500), "overtaken").toBe(false)
  })

  it("does not explain the timeout of an attempt that started with a later one, which was answered", () => {
    const congestion = usual()
    congestion.succeeded(sentAt(0, { number: 10_002 }), 100, 1, false)
    expect(congestion.timedOut(sentAt(0, { number: 10_001 }), true)).toBe(false)
  })

  it("could explain the timeouts that were not overtaken, of which those of first attempts count", () => {
    const congestion = usual()
    expect(congestion.late).toBe(false)
    const explained = [
      congestion.timedOut(sentAt(-5000), true),
      congestion.timedOut(sentAt(0), false),
      congestion.timedOut(sentAt(0), true)
    ]
    expect(explained).toEqual([false, true, true])
    expect(congestion).toMatchObject({ timeouts: 1, late: true })
  })
})
