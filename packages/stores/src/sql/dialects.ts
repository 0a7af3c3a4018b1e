import * as Effect from "effect/Effect"
import type { Database, DatabaseError, Execute, Row } from "./database.ts"

type Run = (
  execute: Execute,
  statement: string,
  parameters: ReadonlyArray<string>
) => Effect.Effect<ReadonlyArray<Row>, DatabaseError>

export interface Dialect {
  /** The database's time in epoch milliseconds, so that machines whose clocks differ agree about leases. */
  readonly clock: string
  /** The function that gives a text's size most cheaply. */
  readonly length: string
  /** Positions count from 1. */
  readonly placeholder: (position: number) => string
  readonly read: Run
  readonly write: Run
}

/** PostgreSQL rolled the statement back because of another: a serialization failure, or a deadlock. */
const conflicted = ({ code }: DatabaseError): boolean => code === "40001" || code === "40P01"

/**
 * A stricter default isolation fails statements that race, though each is a compare-and-swap and needs none. The level
 * is set for one transaction, since a setting on the connection would reach the application through the pool.
 */
const despiteConflicts: Run = (execute, statement, parameters) => {
  const readCommitted = execute("begin isolation level read committed").pipe(
    Effect.andThen(execute(statement, parameters)),
    Effect.tap(() => execute("commit")),
    Effect.onError(() => Effect.ignore(execute("rollback")))
  )
  return Effect.catchIf(execute(statement, parameters), conflicted, () =>
    Effect.retry(readCommitted, { while: conflicted })
  )
}

const full = 2

/**
 * Below `synchronous = full`, which is not the default of every driver, a power cut can undo a commit. The level is
 * put back afterwards, since the connection is the application's too. A hosted database may refuse to change it.
 */
const flushed: Run = (execute, statement, parameters) =>
  Effect.flatMap(execute("pragma synchronous"), ([row]) => {
    const level = Number(row?.["synchronous"] ?? full)
    const setLevel = (to: number): Effect.Effect<void> => Effect.ignore(execute(`pragma synchronous = ${to}`))
    const write = execute(statement, parameters)
    return level >= full ? write : Effect.ensuring(Effect.andThen(setLevel(full), write), setLevel(level))
  })

export const dialects: Readonly<Record<Database["dialect"], Dialect>> = {
  pg: {
    clock: "extract(epoch from clock_timestamp()) * 1000",
    length: "octet_length",
    placeholder: (position) => `$${position}`,
    read: despiteConflicts,
    write: despiteConflicts
  },
  sqlite: {
    clock: "(julianday('now') - 2440587.5) * 86400000",
    length: "length",
    placeholder: () => "?",
    read: (execute, statement, parameters) => execute(statement, parameters),
    write: flushed
  }
}
