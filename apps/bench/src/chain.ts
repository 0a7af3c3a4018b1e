// One call into a chain of three services, each a process, of which the last is down.
import { type ChildProcess, fork } from "node:child_process"
import { once } from "node:events"
import { Duration, Effect, Logger, LogLevel } from "effect"
import { ways } from "./chainClients.ts"
import { printTable } from "./table.ts"

const start = (...next: Array<string>) =>
  Effect.gen(function* () {
    const child = yield* Effect.acquireRelease(
      Effect.sync(() =>
        fork(new URL("chainService.ts", import.meta.url), next, { stdio: ["ignore", "ignore", "inherit", "ipc"] })
      ),
      (started: ChildProcess) => Effect.sync(() => started.kill())
    )
    const [url] = yield* Effect.promise(() => once(child, "message"))
    return { child, url: url as string }
  })

const measure = Effect.gen(function* () {
  const last = yield* start()
  const { url } = yield* start((yield* start(last.url)).url)
  const received = ways.map(() => 0)
  last.child.on("message", (index: number) => received[index]!++)

  const times = yield* Effect.forEach(
    ways,
    ({ make }, index) =>
      Effect.flatMap(make(url), (get) => Effect.timed(Effect.orDie(Effect.flip(get(`${url}/${index}`))))),
    { concurrency: "unbounded" }
  )
  return ways.map(({ hangs, title }, index) => [
    title,
    hangs ? "hangs" : "answers 503",
    String(received[index]),
    `${Duration.toSeconds(times[index]![0]).toFixed(1)} s`
  ])
})

export const run = async (): Promise<void> =>
  printTable(
    ["Caller and services use", "The last service", "Requests to it", "Time to the error"],
    await Effect.runPromise(Logger.withMinimumLogLevel(Effect.scoped(measure), LogLevel.None))
  )
