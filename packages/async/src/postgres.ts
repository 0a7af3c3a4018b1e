import { validate } from "@seawall/core/adapter"
import { makeSqlStore } from "@seawall/stores/sql/store"
import * as Effect from "effect/Effect"
import { journalOn, optionsWith } from "./journal/face.ts"
import { pgDatabase } from "./journal/pgDatabase.ts"
import { services } from "./journal/services.ts"
import type { Journal, JournalOptions } from "./types/journaling.ts"
import type { Pool } from "./types/postgres.ts"

export type { Journal }

interface Options extends JournalOptions {
  /** Your own `Pool` of the package pg. The journal keeps one of its connections, and never ends it. */
  readonly pool: Pool
  /** It is created if it is missing. Default "seawall_journal". */
  readonly table?: string | undefined
}

const readPool = validate.guarded("a Pool of the package pg", (pool): pool is Pool => "totalCount" in Object(pool))
const readOptions = optionsWith({ pool: readPool, table: validate.text })

const checkPoolEvery = 200

/** A durable journal with one row per key. */
export const createPostgresJournal = (options: Options): Journal => {
  const { pool: given, table, ...settings } = readOptions(options, "")
  const pool = readPool(given, "pool")
  // `pool.end()` waits for the journal's connection, and emits no event.
  const followPool = Effect.acquireRelease(
    Effect.sync(() => setInterval(() => pool.ending && void journal.dispose(), checkPoolEvery).unref()),
    (timer) => Effect.sync(() => clearInterval(timer))
  )
  const journal = journalOn(Effect.andThen(followPool, makeSqlStore(pgDatabase(pool), table)), settings)
  // It takes its connection now, since its first callers may be transactions that hold the whole pool.
  services.get(journal)!(() => Effect.void).catch(() => {})
  return journal
}
