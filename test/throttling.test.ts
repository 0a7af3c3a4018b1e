// Rate limits that the default policy is not told about, in virtual time.
import { describe, expect, it } from "@effect/vitest"
import { Effect, Fiber, Random } from "effect"
import { Policy, RateLimitError } from "seawall"
import { fastForward, type Scenario, simulate } from "seawall/testing"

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
    { lost: 2, load: 1.2, took: 112_000 }
  ],
  "fifty clients on 5 a second": [batch(50, 1, 500, { limit: 5, per: "1s" }), { lost: 60, load: 2.6, took: 115_000 }],
  "slow calls with no Retry-After": [
    batch(4, 20, 2000, { limit: 20, per: "1s", retryAfter: false }, "2s"),
    { lost: 0, load: 1.15, took: 110_000 }
  ],
  "four clients that empty a bucket of a minute": [
    batch(4, 15, 800, { limit: 300, per: "1m" }, "1s"),
    { lost: 2, load: 1.2, took: 115_000 }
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

  it.scoped.each([
    [10, 0.01],
    [10, 0.05],
    [50, 0.02]
  ])("keeps up with %d calls a second when %d of the requests get a 429 at random", ([rate, share]) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ deadline: "30 seconds" })
      const request = Effect.flatMap(Random.next, (chance) =>
        chance < share! ? Effect.delay(Effect.fail(new RateLimitError()), 10) : Effect.sleep(100)
      )
      const arrive = Effect.delay(Effect.fork(Effect.isFailure(policy.run(request))), 1000 / rate!)
      const { value } = yield* fastForward(Effect.flatMap(Effect.replicateEffect(arrive, 3000), Fiber.joinAll))
      expect(value.filter(Boolean).length).toBeLessThanOrEqual(15)
    }).pipe(Effect.withRandom(Random.make(1)))
  )
})

describe("a line that is longer than the deadline", { timeout: 60_000 }, () => {
  const limit = { limit: 20, per: "1s" }
  it.live.each<[string, Scenario["policy"], Array<Limit>]>([
    ["a learned pace", {}, [limit]],
    ["a rate limit", { rateLimit: limit }, []],
    ["a bulkhead alone", { bulkhead: 2, breaker: false, budget: false, window: false, pace: false }, []]
  ])("still uses most of what %s allows", ([, policy, limits]) =>
    Effect.map(
      simulate({
        traffic: { rate: 30, lasts: "2m" },
        dependency: { latency: "95ms", limits },
        policy: { ...policy, deadline: "10s" }
      }),
      ({ calls, lost }) => expect(calls - lost).toBeGreaterThan(0.9 * 20 * 120)
    )
  )
})
