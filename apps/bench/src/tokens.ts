// A batch against a server that limits tokens, with and without headers that report what is left.
import { count, percent } from "@seawall/testing/simulator/asText"
import { Effect } from "effect"
import { simulate } from "seawall/testing"
import { printTable } from "./table.ts"

const calls = 3000
const tokens = 1000
const limit = 300_000
const minute = 60_000
const concurrency = 60

/** The first minute's allowance is there from the start. */
const leastTime = ((calls * tokens) / limit - 1) * minute

const rowOf = (kind: "bucket" | "window", clients: number, headers: boolean): Effect.Effect<Array<string>, unknown> =>
  Effect.map(
    simulate({
      clients,
      traffic: { calls, tokens, concurrency: concurrency / clients },
      dependency: { latency: "1s", p99: "4s", limits: [{ limit, per: "1m", unit: "tokens", kind, headers }] }
    }),
    ({ load, lost, took }) => [
      kind,
      count(clients),
      headers ? "yes" : "no",
      percent(leastTime / took),
      percent(1 - (calls - lost) / (calls * load)),
      count(lost)
    ]
  )

export const run = async (): Promise<void> => {
  const cases = (["bucket", "window"] as const).flatMap((kind) =>
    [1, 4, 20].flatMap((clients) => [true, false].map((headers) => rowOf(kind, clients, headers)))
  )
  printTable(
    ["Limit", "Clients", "Headers", "Allowance used", "Requests throttled", "Calls lost"],
    await Effect.runPromise(Effect.all(cases))
  )
}
