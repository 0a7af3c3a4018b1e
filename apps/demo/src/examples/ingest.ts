// Embeds and indexes 5,000 documents while a stand-in API loses replies and then goes down. Run this file with tsx.
import { FetchHttpClient } from "@effect/platform"
import { Effect, Logger, LogLevel, Schedule } from "effect"
import { Policy } from "seawall"
import { ingest } from "./ingest/agent.ts"
import { startApi } from "./ingest/api.ts"
import { display, heading } from "./ingest/progress.ts"

const total = 5000
const documents = Array.from({ length: total }, (_, id) => ({
  id,
  text: `Tide table ${id}: high water at ${id % 24}:00.`
}))
const api = await startApi()

const program = Effect.gen(function* () {
  const policy = yield* Policy.make({ name: "ingest" })
  const draw = display()
  const startedAt = performance.now()
  let done = 0
  const show = Effect.map(policy.snapshot, (snapshot) =>
    draw({ seconds: (performance.now() - startedAt) / 1000, done, total, phase: api.phase(), snapshot })
  )
  console.log(heading)
  yield* Effect.raceFirst(
    ingest(documents, api.url, policy, (count) => (done += count)),
    Effect.repeat(show, Schedule.spaced("100 millis"))
  )
  yield* show
})

await Effect.runPromise(
  program.pipe(Effect.scoped, Effect.provide(FetchHttpClient.layer), Logger.withMinimumLogLevel(LogLevel.Error))
).finally(api.stop)

const { refused, repliesLost, replayed, requests } = api.counts
const distinct = new Set(api.rows).size
console.log(`\nThe API got ${requests} requests, refused ${refused} and lost its reply to ${repliesLost}.`)
console.log(`It recognised ${replayed} resent writes by their keys.`)
console.log(
  `The index holds ${api.rows.length} documents: ${total - distinct} lost, ${api.rows.length - distinct} repeated.`
)
