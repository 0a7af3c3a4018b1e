import type { Scenario } from "seawall/testing"

interface Shape {
  readonly clients: number
  /** Calls a second. */
  readonly rate: number
  /** In milliseconds, as is the incident's length. */
  readonly latency: number
  readonly incident: number
}

/** A service at about 70% of its capacity slows fivefold. The timeout is 20 latencies, and the deadline is as long as the incident. */
const brownout = ({ clients, rate, latency, incident }: Shape): Scenario => ({
  name: `${clients} ${clients === 1 ? "client" : "clients"}, ${rate}/s, ${latency} ms, for ${incident / 1000} s`,
  clients,
  traffic: { rate, lasts: `${4 * incident}ms` },
  dependency: { latency: `${latency}ms`, workers: Math.ceil((rate * latency * 1.05) / 700) },
  incidents: [{ at: `${incident / 2}ms`, lasts: `${incident}ms`, slowdown: 5 }],
  policy: { timeout: `${20 * latency}ms`, deadline: `${incident}ms` }
})

const traffic: ReadonlyArray<Omit<Shape, "clients">> = [
  { rate: 500, latency: 20, incident: 6000 },
  { rate: 50, latency: 100, incident: 30_000 },
  { rate: 10, latency: 1000, incident: 120_000 },
  { rate: 1, latency: 5000, incident: 600_000 }
]

export const otherBrownouts: ReadonlyArray<Scenario> = traffic.flatMap((shape) =>
  [1, 5, 50].map((clients) => brownout({ ...shape, clients }))
)
