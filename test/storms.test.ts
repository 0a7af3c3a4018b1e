// Incidents that one default policy must get through, in virtual time. STORMS_SEED plays them with other luck.
import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { type Scenario, scenarios, simulate } from "seawall/testing"

const seed = Number(process.env["STORMS_SEED"] ?? 1)

type Figure = "lost" | "lostShare" | "load" | "incidentLoad" | "degraded" | "p99" | "took"

const steady = (rate: number, lasts: string): Scenario["traffic"] => ({ rate, lasts })
const brownout = { ...scenarios.brownout, traffic: steady(100, "90s") }

const tokenBatch = (kind: "bucket" | "window"): Scenario => ({
  traffic: { calls: 1500, concurrency: 50, tokens: 1000 },
  dependency: { latency: "1s", limits: [{ limit: 300_000, per: "1m", unit: "tokens", kind, headers: true }] }
})

const incidents: Record<string, readonly [Scenario, Partial<Record<Figure, number>>]> = {
  "a brownout": [brownout, { lost: 1200, degraded: 1.2, incidentLoad: 0.4 }],
  "a brownout under one client": [
    { ...brownout, clients: 1 },
    { lost: 1200, degraded: 1.2 }
  ],
  "a brownout under fifty": [
    { ...brownout, clients: 50 },
    { lost: 1500, degraded: 1.3 }
  ],
  "a brownout of slow calls": [
    {
      clients: 3,
      traffic: steady(10, "6m"),
      dependency: { latency: "2s", workers: 32 },
      incidents: [{ at: "1m", lasts: "2m", slowdown: 5 }],
      policy: { timeout: "30s", deadline: "90s" }
    },
    { lost: 800, degraded: 1.3 }
  ],
  "a brownout of few, slow calls": [
    {
      clients: 5,
      traffic: steady(10, "6m"),
      dependency: { latency: "1s", workers: 15 },
      incidents: [{ at: "1m", lasts: "2m", slowdown: 5 }],
      policy: { timeout: "20s", deadline: "2m" }
    },
    { lost: 620, degraded: 1.2 }
  ],
  "a brownout with a timeout of six latencies": [
    { ...brownout, clients: 2, policy: { timeout: "600ms", deadline: "30s" } },
    { lost: 1500, degraded: 1.2 }
  ],
  "a lasting step in latency to half the timeout": [
    {
      traffic: steady(20, "2m"),
      dependency: { latency: "100ms", p99: "130ms" },
      incidents: [{ at: "20s", lasts: "1h", slowdown: 10 }],
      policy: { timeout: "2s", deadline: "30s" }
    },
    { lost: 0, load: 1 }
  ],
  "a brownout with no timeout or deadline": [
    { ...brownout, clients: 2, policy: {}, prompt: "1s" },
    { lost: 100, degraded: 1.3 }
  ],
  "an outage": [
    { ...scenarios.outage, traffic: steady(100, "100s") },
    { lost: 3600, degraded: 1.15, incidentLoad: 0.1 }
  ],
  "a blip": [
    { ...scenarios.blip, traffic: steady(100, "40s") },
    { lost: 0, degraded: 1.4, incidentLoad: 0.5 }
  ],
  "30% of requests failing at random": [
    { ...scenarios.flaky, clients: 1, traffic: steady(200, "30s"), dependency: { latency: "200ms", failureRate: 0.3 } },
    { lostShare: 0.005 }
  ],
  "a quarter of calls failing always": [
    { ...scenarios.poison, clients: 2, traffic: steady(100, "50s"), dependency: { latency: "50ms", poisonRate: 0.25 } },
    { lost: 0, load: 1.25 }
  ],
  "an unannounced rate limit": [scenarios.throttle, { lost: 2, load: 1.06, took: 105_000, p99: 15_000 }],
  "a token bucket that reports itself": [tokenBatch("bucket"), { lost: 0, load: 1.01, took: 240_000 / 0.95 }],
  "a token window that reports itself": [tokenBatch("window"), { lost: 0, load: 1.01, took: 240_000 / 0.95 }]
}

const harmless: Record<string, Scenario> = {
  "heavy-tailed latency": { ...scenarios.healthy, traffic: steady(100, "40s") },
  "a lasting step in latency": {
    traffic: steady(100, "50s"),
    dependency: { latency: "100ms" },
    incidents: [{ at: "20s", lasts: "1h", slowdown: 8 }]
  }
}

describe("the default policy", { timeout: 120_000 }, () => {
  for (const [name, [scenario, most]] of Object.entries(incidents))
    it.live(`gets through ${name}`, () =>
      Effect.map(simulate(scenario, { seed }), (report) => {
        for (const [figure, limit] of Object.entries(most)) {
          expect.soft(report[figure as Figure], figure).toBeLessThanOrEqual(limit)
        }
      })
    )

  it.live("lets thousands of calls at once out within a few round trips", () =>
    Effect.gen(function* () {
      const crowd = { traffic: { calls: 5000, concurrency: 2500 }, dependency: { latency: "500ms", p99: "5s" } }
      const [gated, free] = [yield* simulate(crowd), yield* simulate(crowd, { policy: { window: false } })]
      expect([gated.lost, gated.load]).toEqual([0, 1])
      expect(gated.p50).toBeLessThan(free.p50 + 1000)
    })
  )

  for (const [name, scenario] of Object.entries(harmless))
    it.live(`holds nothing back under ${name}`, () =>
      Effect.gen(function* () {
        const gated = yield* simulate(scenario, { seed })
        const free = yield* simulate(scenario, {
          seed,
          policy: { breaker: false, budget: false, window: false, pace: false }
        })
        expect(gated.series).toEqual(free.series)
        expect([gated.lost, gated.longest]).toEqual([0, free.longest])
      })
    )
})
