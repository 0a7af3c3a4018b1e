// Rate limits that the default policy is not told about, in virtual time.
import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { type Scenario, simulate } from "seawall/testing"

type Limit = NonNullable<NonNullable<Scenario["dependency"]>["limits"]>[number]

const batch = (clients: number, concurrency: number, calls: number, limit: Limit, latency = "100ms"): Scenario => ({
  clients,
  traffic: { calls, concurrency },
  dependency: { latency, limits: [limit] }
})

/** Each batch takes 100 s at the full limit. */
const batches: Record<string, readonly [Scenario, { lost: number; load: number; took: number }]> = {
  "one client on 5 a second": [batch(1, 10, 500, { limit: 5, per: "1s" }), { lost: 0, load: 1.05, took: 105_000 }],
  "twenty clients on 20 a second": [
    batch(20, 5, 2000, { limit: 20, per: "1s" }),
    { lost: 0, load: 1.12, took: 108_000 }
  ],
  "fifty clients on 5 a second": [batch(50, 1, 500, { limit: 5, per: "1s" }), { lost: 15, load: 1.7, took: 115_000 }],
  "slow calls with no Retry-After": [
    batch(4, 20, 2000, { limit: 20, per: "1s", retryAfter: false }, "2s"),
    { lost: 0, load: 1.07, took: 110_000 }
  ]
}

describe("the learned pace", { timeout: 60_000 }, () => {
  for (const [name, [scenario, most]] of Object.entries(batches))
    it.live(`gets a batch through: ${name}`, () =>
      Effect.map(simulate(scenario), ({ load, lost, took }) => {
        expect.soft(lost).toBeLessThanOrEqual(most.lost)
        expect.soft(load).toBeLessThanOrEqual(most.load)
        expect.soft(took).toBeLessThanOrEqual(most.took)
      })
    )

  it.live("keeps up with traffic whose bursts alone pass the limit", () =>
    Effect.map(
      simulate({
        clients: 2,
        traffic: { rate: 4, lasts: "5m" },
        dependency: { latency: "100ms", limits: [{ limit: 5, per: "1s" }] },
        policy: { deadline: "30s" }
      }),
      ({ load, lost, p50 }) => {
        expect(lost).toBe(0)
        expect(load).toSatisfy((each: number) => each > 1 && each < 1.1)
        expect(p50).toBeLessThan(1000)
      }
    )
  )
})
