// Long runs with faults, to see that the heap and the open sockets level off.
import { count } from "@seawall/testing/simulator/asText"
import { Effect, Logger, LogLevel, Schedule } from "effect"
import { once } from "node:events"
import { createServer, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { promisify } from "node:util"
import { NotFoundError, Policy, RateLimitError, ServerError } from "seawall"
import { createFetch } from "seawall/fetch"
import { liveBytes } from "./heap.ts"
import { printTable } from "./table.ts"

const marks = 5
const impatient = { attempts: 3, backoff: Schedule.spaced(1) }

const megabytes = (): string => (liveBytes() / 1e6).toFixed(1)

/** Runs `calls` calls, `width` at a time, numbered from `first`. */
const spread = async (
  first: number,
  calls: number,
  width: number,
  call: (i: number) => Promise<unknown>
): Promise<void> => {
  let next = first
  const worker = async (): Promise<void> => {
    while (next < first + calls) await call(next++)
  }
  await Promise.all(Array.from({ length: width }, worker))
}

const faults: ReadonlyArray<Effect.Effect<unknown, unknown>> = [
  Effect.fail(new ServerError()),
  Effect.fail(new RateLimitError({ retryAfter: 2 })),
  Effect.fail(new NotFoundError()),
  Effect.never,
  Effect.interrupt
]

const inMemory = Effect.gen(function* () {
  const perMark = 200_000
  const policy = yield* Policy.make({ ...impatient, timeout: 20, deadline: 100 })
  const work = Effect.suspend(() => faults[Math.floor(Math.random() * 100)] ?? Effect.void)
  const rows: Array<Array<string>> = []
  for (let mark = 1; mark <= marks; mark++) {
    const call = Effect.suspend(() =>
      Effect.exit(policy.run(work, { key: `key ${Math.floor(Math.random() * 150_000)}` }))
    )
    yield* Effect.replicateEffect(Effect.repeatN(call, perMark / 500 - 1), 500, {
      concurrency: "unbounded",
      discard: true
    })
    const { inFlight, keys, waiting } = yield* policy.snapshot
    rows.push([count(mark * perMark), megabytes(), count(keys), String(inFlight + waiting)])
  }
  printTable(["Calls in memory", "Heap, MB", "Keys", "Places still held"], rows)
})

const replies: ReadonlyArray<(response: ServerResponse) => unknown> = [
  (response) => response.writeHead(503).end("x".repeat(300_000)),
  (response) => response.writeHead(404).end("{}"),
  (response) => response.socket?.destroy(),
  (response) => response.writeHead(200).write("a body that stalls"),
  (response) => response.writeHead(500).end("{}"),
  () => "no answer"
]

const onSockets = async (): Promise<void> => {
  const perMark = 6000
  const server = createServer((_, response) =>
    (replies[Math.floor(Math.random() * 200)] ?? ((ok) => ok.end("{}")))(response)
  )
  await once(server.listen(0, "127.0.0.1"), "listening")
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const fetch = createFetch({ ...impatient, timeout: 250, layer: Logger.minimumLogLevel(LogLevel.None) })
  const read = (i: number): Promise<unknown> =>
    fetch(url, { signal: i % 100 === 0 ? AbortSignal.timeout(1) : null })
      .then((response) => response.text())
      .catch(String)
  const rows: Array<Array<string>> = []
  for (let mark = 0; mark < marks; mark++) {
    await spread(mark * perMark, perMark, 40, read)
    // Counted before a collection, which would close any that leaked.
    const sockets = await promisify(server.getConnections.bind(server))()
    rows.push([count((mark + 1) * perMark), megabytes(), String(sockets)])
  }
  await fetch.dispose()
  server.close().closeAllConnections()
  printTable(["Calls on sockets, 40 at a time", "Heap, MB", "Open sockets"], rows)
}

export const run = async (): Promise<void> => {
  await onSockets()
  console.log()
  await Effect.runPromise(Logger.withMinimumLogLevel(Effect.scoped(inMemory), LogLevel.None))
}
