// Client CPU time per successful loopback request.
import { fork } from "node:child_process"
import { once } from "node:events"
import { FetchHttpClient, HttpBody, HttpClient } from "@effect/platform"
import { Effect, Exit, Schedule, Scope } from "effect"
import got from "got"
import ky from "ky"
import { createFetch } from "seawall/fetch"
import { PolicyClient } from "seawall/http"
import { median } from "./cpu.ts"

interface Workload {
  readonly name: string
  readonly path: string
  readonly body?: string
  readonly requests: number
}

const workloads: ReadonlyArray<Workload> = [
  { name: "GET, 100 B", path: "/small", requests: 400 },
  { name: "POST, 1 kB", path: "/small", body: JSON.stringify({ text: "x".repeat(1000) }), requests: 300 },
  { name: "GET, 1 MiB", path: "/large", requests: 60 }
]

const concurrency = 20
const warmUps = 4
const rounds = 9
const headers = { authorization: "Bearer 0123456789abcdef0123456789abcdef" }

/** Makes `count` requests, one after another, and reads each as JSON. */
type Worker = (url: string, body: string | undefined, count: number) => Promise<unknown>

const withPromises =
  (
    send: (url: string, init: { method: "GET" | "POST"; headers: typeof headers; body?: string }) => Promise<unknown>
  ): Worker =>
  async (url, body, count) => {
    for (let index = 0; index < count; index++) {
      await send(url, body === undefined ? { method: "GET", headers } : { method: "POST", headers, body })
    }
  }

const withClient =
  (client: HttpClient.HttpClient.With<unknown>): Worker =>
  (url, body, count) => {
    const send = Effect.suspend(() =>
      body === undefined ? client.get(url, { headers }) : client.post(url, { headers, body: HttpBody.text(body) })
    )
    return Effect.runPromise(
      Effect.replicateEffect(
        Effect.flatMap(send, (response) => response.json),
        count,
        { discard: true }
      )
    )
  }

const microsPerRequest = async (
  worker: Worker,
  origin: string,
  { body, path, requests }: Workload
): Promise<number> => {
  const before = process.cpuUsage()
  await Promise.all(Array.from({ length: concurrency }, () => worker(origin + path, body, requests / concurrency)))
  const { system, user } = process.cpuUsage(before)
  return (system + user) / requests
}

export const run = async (): Promise<void> => {
  const server = fork(new URL("httpServer.ts", import.meta.url))
  const [port] = await once(server, "message")
  const scope = Effect.runSync(Scope.make())
  const [plain, wrapped] = await Effect.runPromise(
    Effect.all([HttpClient.HttpClient, PolicyClient.make()]).pipe(
      Effect.provide(FetchHttpClient.layer),
      Scope.extend(scope)
    )
  )
  const byHand = plain.pipe(
    HttpClient.transformResponse(Effect.timeout("60 seconds")),
    HttpClient.retryTransient({ times: 4, schedule: Schedule.exponential("1 second") })
  )
  const seawall = createFetch()
  const limits = { retry: { limit: 4 } }

  const clients: ReadonlyArray<readonly [name: string, worker: Worker, base?: number]> = [
    ["fetch", withPromises(async (url, init) => (await fetch(url, init)).json())],
    ["createFetch", withPromises(async (url, init) => (await seawall(url, init)).json()), 0],
    ["ky", withPromises((url, init) => ky(url, { ...init, ...limits, timeout: 60_000 }).json()), 0],
    ["got", withPromises((url, init) => got(url, { ...init, ...limits, timeout: { request: 60_000 } }).json()), 0],
    ["HttpClient on fetch", withClient(plain)],
    ["PolicyClient", withClient(wrapped), 4],
    ["Effect.timeout and retryTransient", withClient(byHand), 4]
  ]

  const rows = clients.map(([name]) => [name])
  try {
    for (const workload of workloads) {
      const samples = clients.map((): Array<number> => [])
      // Each round starts with another client, so that none always pays for its neighbour's garbage.
      for (let round = -warmUps; round < rounds; round++) {
        for (let turn = 0; turn < clients.length; turn++) {
          const index = (turn * (1 + ((round + warmUps) % (clients.length - 1))) + round + warmUps) % clients.length
          const micros = await microsPerRequest(clients[index]![1], `http://127.0.0.1:${port}`, workload)
          if (round >= 0) samples[index]!.push(micros)
        }
      }
      const medians = samples.map((values) => Math.round(median(values)))
      for (const [index, [, , base]] of clients.entries()) {
        const added = base === undefined ? undefined : medians[index]! - medians[base]!
        rows[index]!.push(`${medians[index]}${added === undefined ? "" : ` (${added < 0 ? "" : "+"}${added})`}`)
      }
    }
  } finally {
    server.disconnect()
    await Effect.runPromise(Scope.close(scope, Exit.void))
  }

  console.log(`CPU µs per request, ${concurrency} at a time; in brackets, what is added to fetch or to HttpClient.\n`)
  const header = ["Client", ...workloads.map(({ name }) => name)]
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`)
}
