// Batches against a rate limit that the clients were not told about, beside the peers of the storms.
import { count } from "@seawall/testing/simulator/asText"
import { Array as Arr, Effect, Order } from "effect"
import { type Scenario, simulate, type Simulation } from "seawall/testing"
import { peerPool } from "./storms/pool.ts"
import { printTable } from "./table.ts"

interface Shape {
  readonly clients: number
  readonly workers: number
  /** Calls a second. */
  readonly limit: number
  /** Milliseconds. */
  readonly latency: number
  readonly server: keyof typeof servers
}

const servers = {
  bucket: (limit: number) => ({ limit, per: "1s" }),
  "bucket, no Retry-After": (limit: number) => ({ limit, per: "1s", retryAfter: false }),
  "bucket of 0.1 s": (limit: number) => ({ limit: limit / 10, per: "100ms" }),
  "window of 1 s": (limit: number) => ({ limit, per: "1s", kind: "window" as const })
}

const shapes: ReadonlyArray<Shape> = [
  { clients: 1, workers: 20, limit: 5, latency: 100, server: "bucket" },
  { clients: 2, workers: 100, limit: 500, latency: 20, server: "bucket" },
  { clients: 8, workers: 25, limit: 100, latency: 1000, server: "bucket, no Retry-After" },
  { clients: 4, workers: 40, limit: 20, latency: 5000, server: "bucket" },
  { clients: 20, workers: 5, limit: 20, latency: 100, server: "bucket" },
  { clients: 50, workers: 1, limit: 5, latency: 100, server: "bucket" },
  { clients: 50, workers: 1, limit: 5, latency: 100, server: "bucket, no Retry-After" },
  { clients: 1, workers: 50, limit: 50, latency: 100, server: "bucket of 0.1 s" },
  { clients: 4, workers: 25, limit: 50, latency: 100, server: "window of 1 s" }
]

/** Each batch is this many seconds of its limit. */
const seconds = 100

/** The one peer that paces itself, the one that never runs out of attempts, and the usual recipes. */
const entrants = ["AWS adaptive", "backoff until the deadline", "plain backoff", "p-retry + opossum"] as const

const scenarioOf = ({ clients, latency, limit, server, workers }: Shape): Scenario => ({
  clients,
  traffic: { calls: seconds * limit, concurrency: workers },
  dependency: { latency: `${latency}ms`, limits: [servers[server](limit)] },
  policy: { timeout: "30s", deadline: "1m" }
})

const cell = ({ load, lost, took }: Simulation): string =>
  `${count(lost)} / ${load.toFixed(2)} / ${(took / 1000).toFixed(0)} s`

const fewestLostThenSent: Order.Order<Simulation> = Order.combine(
  Order.mapInput(Order.number, ({ lost }: Simulation) => lost),
  Order.mapInput(Order.number, ({ load }: Simulation) => load)
)

export const run = (): Promise<void> =>
  Effect.gen(function* () {
    const play = yield* peerPool
    const rows = yield* Effect.forEach(shapes, (shape) =>
      Effect.gen(function* () {
        const scenario = scenarioOf(shape)
        const others = yield* Effect.forEach(entrants, (peer) =>
          Effect.map(play({ peer, scenario }), (result) => ({ ...result, peer }))
        )
        const best = Arr.sort(others, fewestLostThenSent)[0]!
        const { clients, latency, limit, server, workers } = shape
        const name = [`${clients} × ${workers}`, `${limit}/s`, server, `${count(latency)} ms`]
        return [...name, cell(yield* simulate(scenario)), best.peer, cell(best)]
      })
    )
    console.log("Cells are calls lost / requests per call / batch time.\n")
    printTable(["Clients × workers", "Limit", "Server", "Latency", "Seawall", "Best peer", "Its figures"], rows)
  }).pipe(Effect.scoped, Effect.runPromise)
