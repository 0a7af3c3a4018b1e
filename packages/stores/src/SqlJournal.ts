import { scopedLayer } from "#compat/layer"
import { SqlClient } from "#compat/sql"
import * as Journal from "@seawall/core/Journal"
import type { JournalStoreError } from "@seawall/core/JournalErrors"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { databaseOf } from "./sql/client.ts"
import { makeSqlStore } from "./sql/store.ts"

export interface Options extends Journal.Options {
  /** It is created if it is missing. Default "seawall_journal". */
  readonly table?: string | undefined
}

/** A durable journal with one row per key, on PostgreSQL or SQLite. It keeps one connection of a PostgreSQL pool. */
export const layer = (options: Options = {}): Layer.Layer<Journal.Journal, JournalStoreError, SqlClient> =>
  scopedLayer(
    Journal.Journal,
    SqlClient.pipe(
      Effect.flatMap(databaseOf),
      Effect.flatMap((database) => makeSqlStore(database, options.table)),
      Effect.flatMap((store) => Journal.make(store, options))
    )
  )
