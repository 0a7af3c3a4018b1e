// Client CPU time per successful loopback request.
import { type ChildProcess, fork } from "node:child_process"
import type { Contestant, Turn } from "./httpClient.ts"
import { printTable } from "./table.ts"

interface Workload {
  readonly name: string
  readonly path: string
  readonly body?: string
  /** In one turn. */
  readonly requests: number
  /** In one block. The first block is a warm-up. */
  readonly rounds: number
}

const json = JSON.stringify({ text: "x".repeat(1000) })

// A full collection comes every few thousand small requests, and costs about 25 µs for each. So a block has as many.
const workloads: ReadonlyArray<Workload> = [
  { name: "GET, 100 B", path: "/small", requests: 200, rounds: 25 },
  { name: "POST, 1 kB", path: "/small", body: json, requests: 200, rounds: 20 },
  { name: "GET, 1 MiB", path: "/large", requests: 20, rounds: 20 }
]

const concurrency = 20
const blocks = 4

/** Each client, and the one that it is built on or stands in for. */
const bases: Readonly<Record<Contestant, Contestant | undefined>> = {
  fetch: undefined,
  createFetch: "fetch",
  "createFetch of seawall/async": "fetch",
  ky: "fetch",
  HttpClient: undefined,
  PolicyClient: "HttpClient",
  "Effect.timeout and retryTransient": "HttpClient"
}
const names = Object.keys(bases) as Array<Contestant>

const answerOf = (child: ChildProcess): Promise<number> =>
  new Promise((resolve, reject) => {
    const died = (): void => reject(new Error(`A process of the benchmark died: ${child.spawnargs.at(-1)}`))
    child.once("exit", died).once("message", (answer: number) => {
      child.off("exit", died)
      resolve(answer)
    })
  })

/** Each client's CPU µs per request, in each block. They are totals, since a median would leave out the collections. */
type Column = ReadonlyMap<Contestant, ReadonlyArray<number>>

const measure = async (clients: ReadonlyArray<ChildProcess>, turn: Turn, rounds: number): Promise<Column> => {
  const totals = clients.map((): Array<number> => [])
  for (let block = 0; block <= blocks; block++) {
    // Short turns put every client under the same conditions, whatever else the machine is doing.
    for (let round = 0; round < rounds; round++) {
      for (const [index, client] of clients.entries()) {
        client.send(turn)
        totals[index]![block] = await answerOf(client)
      }
    }
  }
  const perRequest = (used: ReadonlyArray<number>): ReadonlyArray<number> =>
    used.slice(1).map((total, block) => (total - used[block]!) / (rounds * turn.requests))
  return new Map(names.map((name, index) => [name, perRequest(totals[index]!)]))
}

const mean = (values: ReadonlyArray<number>): number => values.reduce((sum, value) => sum + value) / values.length

/** What a client adds to its base, and the standard error of that. */
const added = (column: Column, name: Contestant): { readonly micros: number; readonly error: number } => {
  const base = column.get(bases[name] ?? name)!
  const differences = column.get(name)!.map((micros, block) => micros - base[block]!)
  const micros = mean(differences)
  return { micros, error: Math.sqrt(mean(differences.map((each) => (each - micros) ** 2)) / (blocks - 1)) }
}

const cell = (column: Column, name: Contestant): string => {
  const { error, micros } = added(column, name)
  const extra = ` (${micros < 0 ? "" : "+"}${micros.toFixed(0)} ± ${error.toFixed(0)})`
  return mean(column.get(name)!).toFixed(0) + (bases[name] === undefined ? "" : extra)
}

const ratio = (column: Column, ours: Contestant, theirs: Contestant): string => {
  const { error, micros } = added(column, theirs)
  return micros > 3 * error ? (added(column, ours).micros / micros).toFixed(2) : "too close to tell"
}

const rivals: ReadonlyArray<readonly [ours: Contestant, theirs: Contestant]> = [
  ["createFetch", "ky"],
  ["createFetch of seawall/async", "ky"],
  ["PolicyClient", "Effect.timeout and retryTransient"]
]

export const run = async (): Promise<void> => {
  const server = fork(new URL("httpServer.ts", import.meta.url))
  const clients = names.map((name) => fork(new URL("httpClient.ts", import.meta.url), [name]))
  const columns: Array<Column> = []
  try {
    const [port] = await Promise.all([server, ...clients].map(answerOf))
    for (const { body, path, requests, rounds } of workloads) {
      const url = `http://127.0.0.1:${port}${path}`
      columns.push(await measure(clients, { url, body, requests, concurrency }, rounds))
    }
  } finally {
    for (const child of [server, ...clients]) if (child.connected) child.disconnect()
  }

  console.log(`CPU µs per request, ${concurrency} at a time; in brackets, what is added to fetch or to HttpClient.\n`)
  printTable(
    ["Client", ...workloads.map(({ name }) => name)],
    [
      ...names.map((name) => [name, ...columns.map((column) => cell(column, name))]),
      ...rivals.map(([ours, theirs]) => [
        `What ${ours} adds ÷ what ${theirs} adds`,
        ...columns.map((column) => ratio(column, ours, theirs))
      ])
    ]
  )
}
