// Works through numbered keys, in competition with its siblings, until it is killed.
import * as Journal from "@seawall/core/Journal"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { appendFileSync } from "node:fs"
import { journalAt } from "./killJournal.ts"

const [kind, place, logs, from] = process.argv.slice(2) as [string, string, string, string]
const log = (name: string, key: string, value: string) =>
  Effect.sync(() => appendFileSync(`${logs}/${name}`, `${key} ${value}\n`))
process.on("disconnect", () => process.exit())

const goOn = () => Effect.void

const work = (journal: Journal.Service, index: number) => {
  const key = `op-${index}`
  const apply = Effect.sync(() => crypto.randomUUID()).pipe(
    Effect.tap((id) => log("applied", key, id)),
    Effect.delay(5),
    Effect.tap(() => Effect.sleep(5))
  )
  return journal.run(apply, { key, schema: Schema.String, input: index, wait: "30 millis" }).pipe(
    Effect.tap((id) => log("returned", key, id)),
    // Claims and removals of one key race here.
    Effect.andThen(journal.run(Effect.void, { key: `churn-${index >> 3}`, schema: Schema.Void, wait: 0 })),
    Effect.andThen(journal.forget(`churn-${index >> 3}`)),
    Effect.catchTags({ StillRunningError: goOn, OutcomeUnknownError: goOn, UnrecordedResultError: goOn })
  )
}

const main = Effect.gen(function* () {
  const journal = yield* Journal.Journal
  for (let index = Number(from); ; index += 4) {
    yield* Effect.forEach([0, 1, 2, 3], (offset) => work(journal, index + offset), { concurrency: 4 })
    process.send!(index)
  }
})

await Effect.runPromise(Effect.provide(main, journalAt(kind, place)))
