import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

export interface DatabaseError {
  /** The driver's code, which on PostgreSQL is the SQLSTATE. */
  readonly code?: string | undefined
  readonly message: string
  readonly cause?: unknown
}

export type Row = Readonly<Record<string, unknown>>

/** Runs one statement with its parameters, outside any transaction of the application's. */
export type Execute = (
  statement: string,
  parameters?: ReadonlyArray<string>
) => Effect.Effect<ReadonlyArray<Row>, DatabaseError>

/** All that the SQL store needs of a driver. */
export interface Database {
  readonly dialect: "pg" | "sqlite"
  /** The driver's own object. Journals that have the same one share a connection. */
  readonly pool: object
  /** The most connections that the pool opens, if the driver tells. */
  readonly size: number | undefined
  /** Borrows a connection, which nothing else uses until the scope closes. It is never interrupted. */
  readonly connect: Effect.Effect<Execute, DatabaseError, Scope.Scope>
}
