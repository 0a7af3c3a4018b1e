import { describe, expect, it } from "@effect/vitest"
import { Duration, Effect } from "effect"
import type { AttemptError } from "seawall"
import { type Scenario, simulate } from "seawall/testing"

const once = { client: "tight loop", policy: { attempts: 1 } } as const
const exactly = { latency: "1s", p99: "1s" }
const steady = { rate: 20, lasts: "100s" }
const atOnce = (calls: number) => ({ calls, concurrency: calls })
const lostByFlow = (scenario: Scenario) =>
  Effect.map(simulate(scenario, once), ({ flows }) => flows.map(({ lost }) => lost))

/** The different failures that single attempts meet. */
const failures = (scenario: Scenario) =>
  Effect.gen(function* () {
    const seen = new Set<string>()
    const note = ({ status, retryAfter }: AttemptError) =>
      Effect.sync(() => seen.add(`${status} ${retryAfter ? Duration.format(retryAfter) : "bare"}`))
    yield* simulate(scenario, { client: Effect.succeed((request) => Effect.tapError(request, note)) })
    return [...seen]
  })

describe("flows", () => {
  it.effect("have their own names, times and figures", () =>
    Effect.gen(function* () {
      const traffic = [
        { ...steady, route: "search", account: "ann" },
        { calls: 10, concurrency: 2, at: "200s", route: "export" },
        { ...steady, at: "50s", lasts: "10s" }
      ]
      const incidents = [{ route: "export", slowdown: 3 }]
      const { calls, flows } = yield* simulate({ traffic, dependency: exactly, incidents }, once)
      expect(flows.map(({ name, p95 }) => [name, Math.round(p95)])).toEqual([
        ["search as ann", 1000],
        ["export", 3000],
        ["flow 3", 1000]
      ])
      expect([flows[1]!.took, Math.round(flows[2]!.took / 1000)]).toEqual([215_000, 61])
      expect(flows[0]!.calls + 10 + flows[2]!.calls).toBe(calls)
      expect(flows.map((flow) => flow.requests)).toEqual(flows.map((flow) => flow.calls))
    })
  )

  it.effect("spread over their routes, and tell your own client of each call's route and account", () =>
    Effect.gen(function* () {
      const seen = new Set<string>()
      const scenario = { traffic: { ...steady, route: ["a", "b", "c", "d"], account: "ann" }, dependency: exactly }
      yield* simulate(scenario, {
        client: Effect.succeed((request, { route, account }) => (seen.add(`${route} ${account}`), request))
      })
      expect([...seen].sort()).toEqual(["a ann", "b ann", "c ann", "d ann"])
      const { lostShare } = yield* simulate({ ...scenario, incidents: [{ route: "b", failureRate: 1 }] }, once)
      expect(lostShare).toBeCloseTo(0.25, 1)
    })
  )

  it.effect("give a policy their account as its user", () =>
    Effect.gen(function* () {
      const traffic = ["ann", "bob"].map((account) => ({ ...atOnce(5), account }))
      const took = (perUser: boolean) =>
        Effect.map(
          simulate({ traffic, dependency: exactly, policy: { rateLimit: { limit: 5, per: "20s", perUser } } }),
          (result) => result.took
        )
      expect(yield* took(true)).toBe(1000)
      expect(yield* took(false)).toBeGreaterThan(20_000)
    })
  )
})

describe("trouble", () => {
  const traffic = ["a", "b"].flatMap((route) => ["ann", "bob"].map((account) => ({ ...atOnce(5), route, account })))

  it.effect.each([{ failureRate: 1 }, { refusalRate: 1 }, { hangRate: 1 }])("%j covers what it names", (trouble) =>
    Effect.gen(function* () {
      const lost = (reach: object) =>
        lostByFlow({ traffic, dependency: exactly, incidents: [{ ...trouble, ...reach }] })
      expect(yield* lost({})).toEqual([5, 5, 5, 5])
      expect(yield* lost({ route: "a" })).toEqual([5, 5, 0, 0])
      expect(yield* lost({ account: "bob" })).toEqual([0, 5, 0, 5])
      expect(yield* lost({ route: ["a", "b"], account: "ann" })).toEqual([5, 0, 5, 0])
    })
  )

  it.effect("has the status and the hint that it was given", () =>
    Effect.gen(function* () {
      const met = (incident: object) => failures({ traffic, dependency: exactly, incidents: [incident] })
      expect(yield* met({ refusalRate: 1 })).toEqual(["429 bare"])
      expect(yield* met({ refusalRate: 1, status: 503, retryAfter: "30s" })).toEqual(["503 30s"])
      expect(yield* met({ failureRate: 1, status: 500 })).toEqual(["500 bare"])
    })
  )

  it.effect.each([2, 200])("refuses the same share at random, at %d calls a second", (rate) =>
    Effect.gen(function* () {
      const scenario = { traffic: { rate, lasts: `${4000 / rate}s` }, dependency: { ...exactly, refusalRate: 0.2 } }
      expect((yield* simulate(scenario, once)).lostShare).toBeCloseTo(0.2, 1)
    })
  )

  it.effect("takes workers away, and gives them back", () =>
    Effect.gen(function* () {
      const scenario = { traffic: atOnce(30), dependency: { ...exactly, workers: 10 } }
      expect((yield* simulate({ ...scenario, incidents: [{ lasts: "5s", workers: 2 }] }, once)).took).toBe(7000)
    })
  )
})

describe("a limit", () => {
  const traffic = ["ann", "bob"].map((account) => ({ ...atOnce(10), account }))
  const limited = (limit: object): Scenario => ({
    traffic,
    dependency: { ...exactly, limits: [{ limit: 4, per: "1m", ...limit }] }
  })

  it.effect("is shared, for each account, or for one", () =>
    Effect.gen(function* () {
      expect(yield* lostByFlow(limited({}))).toEqual([6, 10])
      expect(yield* lostByFlow(limited({ perAccount: true }))).toEqual([6, 6])
      expect(yield* lostByFlow(limited({ account: "bob" }))).toEqual([0, 6])
      expect(yield* lostByFlow(limited({ at: "1s" }))).toEqual([0, 0])
    })
  )

  it.effect("refuses as it was told to", () =>
    Effect.gen(function* () {
      expect(yield* failures(limited({}))).toEqual(["429 15s"])
      expect(yield* failures(limited({ retryAfter: "5s" }))).toEqual(["429 5s"])
      expect(yield* failures(limited({ status: 503, retryAfter: false }))).toEqual(["503 bare"])
    })
  )

  it.effect("on concurrency frees a place with each answer, and with each request that the queue sheds", () =>
    Effect.gen(function* () {
      const limits = [{ limit: 4, kind: "concurrency" }] as const
      const waves = [atOnce(10), { ...atOnce(10), at: "10s" }]
      expect(yield* lostByFlow({ traffic: waves, dependency: { ...exactly, limits } })).toEqual([6, 6])
      const shedding = { ...exactly, limits, workers: 1, queue: 1 }
      expect(yield* lostByFlow({ traffic: waves, dependency: shedding })).toEqual([8, 8])
    })
  )
})

describe("a scenario's policies", () => {
  const failing = { traffic: atOnce(1), dependency: { ...exactly, failureRate: 1 } }
  const policy = {
    breaker: false,
    attempts: 4,
    backoff: { base: "2s", factor: 3, max: "10s", jitter: "none" }
  } as const

  it.effect("wait as their backoff says", () =>
    Effect.gen(function* () {
      expect((yield* simulate({ ...failing, policy })).took).toBe(4 * 1000 + 2000 + 6000 + 10_000)
      const standard = yield* simulate({ ...failing, policy: { ...policy, backoff: {} } })
      expect(standard.took).toBeGreaterThan(4000 + 7000)
      expect(standard.took).toBeLessThan(4000 + 10_000)
    })
  )

  it.effect("are chosen by name, and laid over its policy", () =>
    Effect.gen(function* () {
      const scenario = { ...failing, policy, policies: { twice: { attempts: 2 } } }
      expect((yield* simulate(scenario, { policy: "twice" })).took).toBe(4000)
      expect((yield* Effect.flip(simulate(scenario, { policy: "thrice" }))).message).toContain('none named "thrice"')
    })
  )
})
