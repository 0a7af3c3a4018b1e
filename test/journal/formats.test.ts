import { it } from "@effect/vitest"
import { Effect } from "effect"
import { cpSync } from "node:fs"
import { FileJournal } from "seawall/file"
import { SqlJournal } from "seawall/sql"
import { fixtures, loadRows, readsFormat1 } from "./format1.ts"
import { scratch, sqliteIn } from "./places.ts"

it.scopedLive("opens files of format 1", () =>
  Effect.flatMap(scratch, (directory) => {
    cpSync(new URL("files", fixtures), directory, { recursive: true })
    return Effect.provide(readsFormat1, FileJournal.layer({ directory }))
  })
)

it.scopedLive("opens SQLite rows of format 1", () =>
  Effect.flatMap(scratch, (directory) =>
    Effect.provide(Effect.zipRight(loadRows, Effect.provide(readsFormat1, SqlJournal.layer())), sqliteIn(directory))
  )
)
