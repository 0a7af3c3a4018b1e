import { expect, it } from "@effect/vitest"
import { Effect, Either } from "effect"
import * as fc from "effect/FastCheck"
import { scenarios, simulate } from "seawall/testing"
import * as Scenario from "../src/simulator/Scenario.ts"

const checkScenario = (scenario: unknown) => Effect.runSync(Effect.either(Scenario.checkScenario(scenario)))
const least = { traffic: { rate: 10, lasts: "1m" }, dependency: { latency: "50ms" } }
const mistakes = (scenario: unknown) =>
  Either.match(checkScenario(scenario), { onLeft: (error) => error.mistakes, onRight: () => [] })

it.each(Object.entries(scenarios))("accepts the built-in %s", (name, scenario) => {
  expect(Either.getOrThrow(checkScenario(scenario)).name).toBe(name)
})

it.each(["90s", "1m30s", "1.5 minutes", " 90 Seconds ", "90000 millis"])("reads %j as 90 seconds", (lasts) => {
  expect(Either.getOrThrow(checkScenario({ ...least, traffic: { rate: 1, lasts } })).traffic[0]!.lasts).toBe(90_000)
})

it.each([
  [{ dependency: { latency: 50 } }, /^dependency\.latency must be a duration with its unit.*not 50$/],
  [{ dependency: { latency: "50" } }, /^dependency\.latency must be a duration with its unit/],
  [{ dependency: { latency: "0s" } }, /^dependency\.latency .* from 1 ms/],
  [{ dependency: {} }, /^dependency\.latency is missing$/],
  [{ dependency: "fast" }, /^dependency must be an object$/],
  [{ dependency: { latency: "1s", p99: "5ms" } }, /^dependency\.p99 must not be below/],
  [{ dependency: { latency: "1s", queue: 5 } }, /^dependency\.queue needs "workers"/],
  [{ dependency: { latency: "1s", failureRate: 20 } }, /^dependency\.failureRate must be a share from 0 to 1/],
  [{ dependency: { latency: "1s", limits: [{ limit: 5, per: "1s", unit: "tokens" }] } }, /^traffic\.tokens is missing/],
  [{ clients: "3" }, /^clients must be a whole number from 1 to 1000, not "3"$/],
  [{ client: 3 }, /^client is not a field here\. The fields are .*"clients"/],
  [{ traffic: { rate: 5 } }, /^traffic\.lasts is missing$/],
  [{ traffic: { rate: 5, lasts: "1s", calls: 5 } }, /^traffic needs either/],
  [{ traffic: { rate: 1000, lasts: "1d" } }, /^traffic makes about 86400000 calls, and the limit is 2000000$/],
  [{ traffic: { rate: 1000, lasts: "10m" }, policy: { attempts: 100 } }, /^policy\.attempts times the number of calls/],
  [
    { dependency: { latency: "1s", limits: [{ limit: 0.5, per: "1s" }] } },
    /^dependency\.limits\[0\]\.limit is less than/
  ],
  [{ incidents: {} }, /^incidents must be a list$/],
  [{ incidents: [{ at: "1s", lasts: "1s" }] }, /^incidents\[0\] needs "slowdown"/],
  [{ incidents: [{ at: "2m", lasts: "1s", slowdown: 2 }] }, /^incidents\[0\]\.at is after the traffic ends$/],
  [{ traffic: [] }, /^traffic must have 1 to 100 flows$/],
  [{ traffic: [least.traffic, { rate: 5 }] }, /^traffic\[1\]\.lasts is missing$/],
  [{ traffic: [{ ...least.traffic, rute: "a" }] }, /^traffic\[0\]\.rute is not a field here/],
  [{ traffic: { ...least.traffic, route: [] } }, /^traffic\.route must be a name/],
  [
    { incidents: [{ route: "serach", failureRate: 1 }] },
    /^incidents\[0\]\.route names "serach", which no traffic has$/
  ],
  [{ incidents: [{ status: 500 }] }, /^incidents\[0\]\.status needs "failureRate" or "refusalRate"$/],
  [{ incidents: [{ failureRate: 1, status: 200 }] }, /^incidents\[0\]\.status must be one of 429, 500/],
  [{ incidents: [{ workers: 1, route: "a" }] }, /^incidents\[0\]\.workers serve all calls/],
  [
    {
      traffic: [
        { ...least.traffic, route: "a" },
        { ...least.traffic, account: "b" }
      ],
      incidents: [{ route: "a", account: "b", hangRate: 1 }]
    },
    /^incidents\[0\] covers no calls/
  ],
  [{ dependency: { latency: "1s", limits: [{ limit: 5 }] } }, /^dependency\.limits\[0\]\.per is missing$/],
  [
    { dependency: { latency: "1s", limits: [{ limit: 5, per: "1s", kind: "concurrency" }] } },
    /^dependency\.limits\[0\]\.per does not go with/
  ],
  [{ policy: { backoff: "1s" } }, /^policy\.backoff must be an object$/],
  [{ policy: { backoff: { base: 100 } } }, /^policy\.backoff\.base must be a duration/],
  [{ policy: { backoff: { jitter: "some" } } }, /^policy\.backoff\.jitter must be "full", "equal", "none"/],
  [{ policies: [{}] }, /^policies must be an object$/],
  [{ policies: JSON.parse('{ "__proto__": {} }') }, /^policies cannot have one named "__proto__"$/],
  [{ policies: { backoff: {} } }, /^policies\.backoff is the name of a plain loop/],
  [{ policies: { "no wait": { patience: 5 } } }, /^policies\."no wait"\.patience must be a duration/],
  [{ policy: { timeout: "soon" } }, /^policy\.timeout must be a duration/],
  [{ policy: { breaker: "off" } }, /^policy\.breaker must be true, false or an object/],
  [{ policy: { breaker: { consecutive: 0 } } }, /^policy\.breaker\.consecutive must be a whole number/],
  [{ policy: { breaker: { sample: 50_000 } } }, /^policy\.breaker\.sample must be a whole number from 1 to 10000\b/],
  [{ policy: { bulkhead: "3" } }, /^policy\.bulkhead must be a number, not "3"$/],
  [{ policy: { rateLimit: [{ limit: 1.5, per: "1s" }] } }, /^policy\.rateLimit\[0\]\.limit must be a whole number/],
  [{ policy: { rateLimit: { limit: 5 } } }, /^policy\.rateLimit\.per is missing$/],
  [{ policy: { rateLimit: [{ limit: 5, per: 1 }] } }, /^policy\.rateLimit\[0\]\.per must be a duration/]
])("names the one mistake in %j", (change, message) => {
  expect(mistakes({ ...least, ...change })).toEqual([expect.stringMatching(message)])
})

it("lists every mistake at once", () => {
  expect(mistakes({ clients: 0, seed: -1 }).map((line) => line.split(" ")[0])).toEqual([
    "seed",
    "clients",
    "traffic",
    "dependency"
  ])
})

it("has words for any JSON in any place", () => {
  const field = fc.constantFrom("traffic", "dependency", "incidents", "policy", "policies", "name", "prompt")
  const property = fc.property(field, fc.jsonValue(), (name, value) => {
    const result = checkScenario({ ...least, [name]: value })
    if (Either.isLeft(result)) expect(result.left.message).toMatch(new RegExp(`^${name}`))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

it("refuses JSON of any depth", () => {
  const deep = JSON.parse("[".repeat(100_000) + "]".repeat(100_000))
  expect(mistakes({ ...least, name: deep })).toEqual(["the scenario is nested more than 20 deep"])
})

it("refuses a scenario with extreme values, or runs it to finite figures", async () => {
  const some = <A>(...values: Array<A>) => fc.constantFrom(...values)
  const partly = <A>(fields: { [Name in keyof A]: fc.Arbitrary<A[Name]> }) => fc.record(fields, { requiredKeys: [] })
  const time = some("1ms", "1s", "1m", "30d")
  const count = some(1, 3, 10_000)
  const share = some(0, 1e-9, 0.5, 1)
  const limit = fc.record({ limit: count, per: time })
  const scenario = fc.record({
    clients: some(1, 3),
    traffic: fc.oneof(
      fc.record({ calls: some(1, 20), concurrency: count }),
      fc.tuple(some(1e-9, 20), time).map(([rate, per]) => ({ rate, per, lasts: per }))
    ),
    dependency: fc.record(
      {
        latency: time,
        workers: count,
        failureRate: share,
        poisonRate: share,
        limits: fc.array(limit, { maxLength: 2 })
      },
      { requiredKeys: ["latency"] }
    ),
    incidents: fc.array(fc.record({ at: some("0s", "1s"), lasts: time, hangRate: share }), { maxLength: 2 }),
    policy: partly({
      timeout: time,
      deadline: time,
      hedge: partly({ after: time, extraLoad: some(0.1, 1) }),
      breaker: partly({ consecutive: count, failureRate: some(1e-9, 1), sample: count, slowCall: time }),
      budget: partly({ reserve: some(0, 1e300), ratio: some(0, 1e300) }),
      window: partly({ min: count }),
      pace: partly({ min: some(1e-9, 1e300) }),
      bulkhead: count,
      rateLimit: limit,
      queue: some(0, 1e300)
    })
  })
  const numbersIn = (value: unknown): Array<number> =>
    typeof value === "number" ? [value] : typeof value === "object" ? Object.values(value ?? {}).flatMap(numbersIn) : []

  const accepted = fc.sample(scenario, { seed: 1, numRuns: 150 }).filter((each) => mistakes(each).length === 0)
  expect(accepted.length).toBeGreaterThan(100)
  for (const each of accepted) {
    const numbers = numbersIn(await Effect.runPromise(simulate(each)))
    expect(
      numbers.filter((number) => !(number >= 0 && number < Infinity)),
      JSON.stringify(each)
    ).toEqual([])
  }
})
