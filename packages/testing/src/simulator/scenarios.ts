import type { Scenario } from "./Scenario.ts"

const policy = { timeout: "2s", deadline: "30s" } as const

const all = {
  brownout: {
    name: "brownout",
    description: "A service at 70% of its capacity runs five times slower for 30 s, and its queue grows.",
    clients: 10,
    traffic: { rate: 100, lasts: "4m" },
    dependency: { latency: "95ms", workers: 15 },
    incidents: [{ at: "20s", lasts: "30s", slowdown: 5 }],
    policy
  },
  outage: {
    name: "outage",
    description: "Every request gets a 503 for a minute, which is twice the calls' deadline.",
    clients: 10,
    traffic: { rate: 100, lasts: "2m30s" },
    dependency: { latency: "50ms" },
    incidents: [{ at: "20s", lasts: "1m", failureRate: 1 }],
    policy
  },
  blip: {
    name: "blip",
    description: "Every request gets a 503 for five seconds, as during a restart.",
    clients: 10,
    traffic: { rate: 100, lasts: "1m" },
    dependency: { latency: "50ms" },
    incidents: [{ at: "20s", lasts: "5s", failureRate: 1 }],
    policy
  },
  flaky: {
    name: "flaky",
    description: "One request in five gets a 503, at random.",
    clients: 10,
    traffic: { rate: 100, lasts: "2m" },
    dependency: { latency: "50ms", failureRate: 0.2 },
    policy
  },
  poison: {
    name: "poison",
    description: "The service is healthy, but one call in ten gets a 500 however often it is sent.",
    clients: 10,
    traffic: { rate: 100, lasts: "2m" },
    dependency: { latency: "50ms", poisonRate: 0.1 },
    policy
  },
  throttle: {
    name: "throttle",
    description: "A batch of 5,000 calls, 200 at a time, meets a limit of 50 a second that it was not told about.",
    clients: 4,
    traffic: { calls: 5000, concurrency: 50 },
    dependency: { latency: "100ms", limits: [{ limit: 50, per: "1s" }] },
    policy
  },
  ingestion: {
    name: "ingestion",
    description:
      "An agent sends 5,000 documents an hour to a model API at 80% of its token limit. The API is down for three minutes.",
    clients: 2,
    traffic: { rate: 5000, per: "1h", lasts: "1h", tokens: 2400 },
    dependency: {
      latency: "1.5s",
      p99: "8s",
      failureRate: 0.01,
      limits: [{ limit: 250_000, per: "1m", unit: "tokens", headers: true }]
    },
    incidents: [{ at: "15m", lasts: "3m", failureRate: 1 }],
    policy: { timeout: "1m", deadline: "15m" }
  },
  partial: {
    name: "partial",
    description: "One route answers 500 for a minute, while the rest of the service is healthy.",
    clients: 2,
    traffic: [
      { route: "search", rate: 10, lasts: "2m" },
      { route: "reports", rate: 30, lasts: "2m" }
    ],
    dependency: { latency: "50ms" },
    incidents: [{ at: "20s", lasts: "1m", route: "reports", failureRate: 1, status: 500 }],
    policy
  },
  healthy: {
    name: "healthy",
    description: "Nothing is wrong, but the slowest calls take ten times as long as most.",
    clients: 2,
    traffic: { rate: 100, lasts: "2m" },
    dependency: { latency: "500ms", p99: "5s" },
    policy: { timeout: "1m", deadline: "2m" }
  }
} satisfies Record<string, Scenario>

type Flows = Extract<Scenario["traffic"], ReadonlyArray<unknown>>

/** Says whether the traffic is one flow or several, so that it can be read and spread as well. */
type BuiltIn<Traffic> = Omit<Scenario, "traffic"> & { readonly traffic: Traffic extends Flows ? Flows : Flows[number] }

/** The built-in scenarios. Spread one to vary it. */
export const scenarios: { readonly [Name in keyof typeof all]: BuiltIn<(typeof all)[Name]["traffic"]> } = all
