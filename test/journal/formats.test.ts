import { expect, it } from "@effect/vitest"
import { Effect, Schema } from "effect"
import { cpSync } from "node:fs"
import { Journal } from "seawall"
import { FileJournal } from "seawall/file"
import { Idempotency } from "seawall/http"
import { SqlJournal } from "seawall/sql"
import { serve } from "../server/listen.ts"
import { firstAnswer, fixtures, loadRows, order, readsFormat1 } from "./format1.ts"
import { effectInputs, plainInputs } from "./format1Inputs.ts"
import { scratch, sqliteIn } from "./places.ts"

const onCopyOf = <A, E, R>(folder: string, use: Effect.Effect<A, E, R>) =>
  Effect.flatMap(scratch, (directory) => {
    cpSync(new URL(folder, fixtures), directory, { recursive: true })
    return Effect.provide(use, FileJournal.layer({ directory }))
  })

it.scopedLive("opens files of format 1", () => onCopyOf("files", readsFormat1))

it.scopedLive("opens SQLite rows of format 1", () =>
  Effect.flatMap(scratch, (directory) =>
    Effect.provide(Effect.zipRight(loadRows, Effect.provide(readsFormat1, SqlJournal.layer())), sqliteIn(directory))
  )
)

it.scopedLive("matches every kind of input of format 1", () =>
  onCopyOf(
    "inputs",
    Effect.gen(function* () {
      for (const [key, input] of Object.entries({ ...plainInputs, ...effectInputs }))
        expect(yield* Journal.run(Effect.die("ran"), { key, input, schema: Schema.String })).toBe(key)
    })
  )
)

it.scopedLive("replays responses of format 1", () =>
  onCopyOf(
    "http",
    Effect.gen(function* () {
      const { send } = yield* serve(Idempotency.middleware({ caller: Effect.succeed("ann") })(Effect.die("ran")))
      const [made, crashed] = [order("made"), order("crashed")]
      expect(yield* send(made.path, made.init)).toMatchObject(firstAnswer)
      expect((yield* send(crashed.path, crashed.init)).text).toContain("idempotency_outcome_unknown")
    })
  )
)
