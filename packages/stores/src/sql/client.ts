import { catchCause } from "#compat/effect"
import { SqlClient } from "#compat/sql"
import { JournalStoreError } from "@seawall/core/JournalErrors"
import { causesOf } from "@seawall/kernel/classify/causes"
import { effectKind } from "@seawall/kernel/classify/effectErrors"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type { Database, DatabaseError, Execute, Row } from "./database.ts"

interface DriverError extends Partial<DatabaseError> {
  /** On an error of node:sqlite, whose `code` is the same for all. */
  readonly errcode?: number
}

/** A SqlError holds the driver's error among its causes. @effect/sql-sqlite-node throws when it cannot prepare. */
const plain = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, DatabaseError, R> =>
  catchCause(effect, (failure) => {
    const cause = Cause.squash(failure) as Error
    const driver = causesOf(cause).find((link) => effectKind(link) !== "sql")
    const { code, errcode, message } = (driver ?? {}) as DriverError
    return Effect.fail({
      code: errcode === undefined ? code : `SQLITE_${errcode}`,
      message: message || cause.message,
      cause
    })
  })

export const databaseOf = (sql: SqlClient): Effect.Effect<Database, JournalStoreError> => {
  const dialect = sql.onDialectOrElse({
    pg: () => "pg" as const,
    sqlite: () => "sqlite" as const,
    orElse: () => undefined
  })
  if (dialect === undefined) return new JournalStoreError({ message: "The SQL journal needs PostgreSQL or SQLite." })
  const { config } = sql as { readonly config?: { readonly maxConnections?: number } }
  return Effect.succeed({
    dialect,
    pool: sql,
    size: dialect === "sqlite" ? 1 : config?.maxConnections,
    connect: Effect.map(
      plain(sql.reserve),
      (connection): Execute =>
        (statement, parameters = []) =>
          // Unprepared, since a driver's cache would remember "no such table", and would fill with batches of each size.
          plain(
            Effect.suspend((): Effect.Effect<ReadonlyArray<Row>, unknown> =>
              connection.executeUnprepared(statement, parameters, undefined)
            )
          )
    )
  })
}
