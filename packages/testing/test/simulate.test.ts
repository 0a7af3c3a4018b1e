import { describe, expect, it } from "@effect/vitest"
import { Duration, Effect, Fiber, Schedule } from "effect"
import { type Scenario, scenarios, simulate } from "seawall/testing"

const once = { client: "tight loop", policy: { attempts: 1 } } as const
const steady = (dependency: Scenario["dependency"], rest: Partial<Scenario> = {}): Scenario => ({
  traffic: { rate: 100, lasts: "100s" },
  dependency,
  ...rest
})
const batch = (calls: number, dependency: Scenario["dependency"], tokens?: number): Scenario => ({
  traffic: { calls, concurrency: calls, tokens },
  dependency
})

describe("the model", () => {
  it.effect("has the rate and the latency that it was given", () =>
    Effect.gen(function* () {
      const { calls, p50, p99, lost, load } = yield* simulate(steady({ latency: "200ms", p99: "2s" }), once)
      expect(calls / 10_000).toBeCloseTo(1, 1)
      expect(p50 / 200).toBeCloseTo(1, 1)
      expect(p99 / 2000).toBeCloseTo(1, 0)
      expect([lost, load]).toEqual([0, 1])
    })
  )

  it.effect("queues as theory says: at half load, one steady worker adds half a service time", () =>
    Effect.gen(function* () {
      const waits: Array<number> = []
      const client = Effect.succeed((request: Effect.Effect<void, unknown>) =>
        Effect.map(Effect.timed(request), ([took]) => waits.push(Duration.toMillis(took)))
      )
      yield* simulate(steady({ latency: "5ms", p99: "5ms", workers: 1 }), { client })
      expect(waits.reduce((a, b) => a + b) / waits.length / 7.5).toBeCloseTo(1, 1)
    })
  )

  it.effect("refuses what its queue cannot hold", () =>
    Effect.gen(function* () {
      const result = yield* simulate(batch(20, { latency: "1s", p99: "1s", workers: 2, queue: 6 }), once)
      expect([result.lost, result.took, Math.max(...result.series.queue)]).toEqual([12, 4000, 6])
    })
  )

  it.effect("fails at random, and leaves poisoned calls out of the losses", () =>
    Effect.gen(function* () {
      const flaky = yield* simulate(steady({ latency: "10ms", failureRate: 0.3 }), once)
      expect(flaky.lostShare).toBeCloseTo(0.3, 1)
      const poisoned = yield* simulate(steady({ latency: "10ms", poisonRate: 0.25 }), { client: "tight loop" })
      expect(poisoned.lost).toBe(0)
      expect(poisoned.load).toBeCloseTo(0.75 + 0.25 * 5, 1)
    })
  )

  it.effect.each(["bucket", "window"] as const)("counts requests and tokens in a %s", (kind) =>
    Effect.gen(function* () {
      const limits = [
        { limit: 40, per: "1s", kind },
        { limit: 3000, per: "1s", unit: "tokens", kind }
      ] as const
      expect((yield* simulate(batch(50, { latency: "1s", limits }, 1), once)).lost).toBe(10)
      expect((yield* simulate(batch(50, { latency: "1s", limits }, 100), once)).lost).toBe(20)
      const served = (yield* simulate(steady({ latency: "1ms", limits: [limits[0]] }), once)).series.successes
      expect(served.reduce((a, b) => a + b) / served.length / 40).toBeCloseTo(1, 1)
    })
  )

  it.effect("counts a call that hangs for ever as lost", () =>
    Effect.gen(function* () {
      const hangs = { ...batch(10, { latency: "1s" }), incidents: [{ at: 0, lasts: "1s", hangRate: 1 }] } as const
      expect((yield* simulate(hangs)).losses).toEqual({ unfinished: 10 })
      expect((yield* simulate(hangs, { policy: { timeout: "5 seconds" } })).lost).toBe(0)
    })
  )

  it.effect("measures degradation against the incident's length", () =>
    Effect.gen(function* () {
      const incidents = [{ at: "10s", lasts: "20s", failureRate: 1 }]
      const clean = yield* simulate(steady({ latency: "10ms", failureRate: 0.01 }, { incidents }), once)
      expect(clean.degraded).toBeCloseTo(1, 1)
      expect([clean.recovered, clean.incidentLoad]).toEqual([true, 1])
      const sick = yield* simulate(steady({ latency: "10ms", failureRate: 0.3 }, { incidents }), once)
      expect(sick.recovered).toBe(false)
    })
  )
})

describe("a simulation", () => {
  const brownout: Scenario = { ...scenarios.brownout, traffic: { rate: 100, lasts: "80s" } }

  it.effect("shows backoff keeping a brownout going, and the policy ending it", () =>
    Effect.gen(function* () {
      const [backoff, policy] = [yield* simulate(brownout, { client: "backoff" }), yield* simulate(brownout)]
      expect([backoff.recovered, policy.recovered]).toEqual([false, true])
      expect(policy.lost).toBeLessThan(backoff.lost / 2)
      expect(policy.series.calls).toEqual(backoff.series.calls)
      expect([Math.max(...policy.series.openCircuits) > 0, policy.series.openCircuits.at(-1)]).toEqual([true, 0])
    })
  )

  it.effect("depends on its seed and on nothing else", () =>
    Effect.gen(function* () {
      const [first, second] = yield* Effect.all([simulate(scenarios.blip), simulate(scenarios.blip)], {
        concurrency: 2
      })
      expect(second).toEqual(first)
      expect((yield* simulate(scenarios.blip, { seed: 2 })).series).not.toEqual(first.series)
    })
  )

  it.effect("lays your options over the scenario's, and names a wrong one", () =>
    Effect.gen(function* () {
      const outage = steady({ latency: "10ms" }, { incidents: [{ at: "10s", lasts: "5s", failureRate: 1 }] })
      expect((yield* simulate(outage)).lost).toBe(0)
      expect((yield* simulate(outage, { policy: { patience: 0 } })).losses["circuit open"]).toBeGreaterThan(100)
      expect((yield* Effect.flip(simulate(outage, { policy: { attempts: 0 } }))).message).toContain('"attempts"')
    })
  )

  it.effect("tells the policy what a limit's headers say", () =>
    Effect.gen(function* () {
      const refused = (headers: boolean) =>
        Effect.map(
          simulate({
            traffic: { calls: 600, concurrency: 1, tokens: 100 },
            dependency: {
              latency: "50ms",
              limits: [{ limit: 10_000, per: "10s", unit: "tokens", kind: "window", headers }]
            }
          }),
          ({ requests, calls }) => requests - calls
        )
      expect(yield* refused(true)).toBeLessThan(yield* refused(false))
    })
  )

  it.effect("runs your own retry code, promises included", () =>
    Effect.gen(function* () {
      const client = Effect.succeed((request: Effect.Effect<void, unknown>) =>
        Effect.zipRight(
          Effect.promise(async () => {}),
          request
        ).pipe(Effect.timeout(1000), Effect.retry(Schedule.recurs(1)))
      )
      const { losses, lostShare } = yield* simulate(batch(2000, { latency: "10ms", failureRate: 0.5 }), { client })
      expect(Object.keys(losses)).toEqual(["ServerError"])
      expect(lostShare).toBeCloseTo(0.25, 1)
    })
  )

  it.effect("stops before more calls are going at once than memory can hold", () =>
    Effect.gen(function* () {
      const flood = { traffic: { rate: 1_000_000, lasts: "1s" }, dependency: { latency: "1m" } }
      expect((yield* Effect.flip(simulate(flood, once))).message).toMatch(
        /^traffic has over 250000 calls going at once/
      )
    })
  )

  it.effect("reports progress, and can be interrupted", () =>
    Effect.gen(function* () {
      const shares: Array<number> = []
      const long = { traffic: { rate: 1000, lasts: "30m" }, dependency: { latency: "10ms" } }
      const fiber = yield* Effect.fork(simulate(long, { onProgress: (share) => shares.push(share) }))
      while (shares.length < 2) yield* Effect.promise(() => new Promise(setImmediate))
      expect((yield* Fiber.interrupt(fiber))._tag).toBe("Failure")
      expect(0 < shares[0]! && shares[0]! < shares[1]! && shares[1]! < 1).toBe(true)
    })
  )
})
