import { catchError } from "#compat/effect"
import { fromBatches } from "#compat/stream"
import { currentTimers } from "@seawall/core/adapter"
import type { Store } from "@seawall/core/Journal"
import { JournalStoreError } from "@seawall/core/JournalErrors"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { batched } from "../batched.ts"
import { recordId } from "../recordId.ts"
import type { Database, DatabaseError, Row } from "./database.ts"
import { dialects } from "./dialects.ts"
import { lostConnection, openSession } from "./session.ts"

/** The most rows in one statement, and the characters after which it takes no more. */
const batchRows = 256
const batchLength = 4_000_000
const pageRows = 500
/** A page leaves out longer records, which are read one at a time, so that its memory is bounded. */
const pagedLength = 16_000

/** A row's id, and then the texts that its change needs. */
type Change = readonly [id: string, ...texts: ReadonlyArray<string>]
type Listed = { readonly id: string; readonly record: string | null }
type Answer<A> = Effect.Effect<A, DatabaseError>

/** A statement reports its changes by id, so it must not change one row twice. */
const changesThatFit = (): ((change: Change) => boolean) => {
  const ids = new Set<string>()
  let length = 0
  return ([id, ...texts]) => {
    for (const text of texts) length += text.length
    return !ids.has(id) && ids.add(id).size <= batchRows && length <= batchLength
  }
}

const readsThatFit = (): (() => boolean) => {
  let count = 0
  return () => ++count <= batchRows
}

/** PostgreSQL refused a value, such as a character that the database's encoding lacks, and changed nothing. */
const refusedValue = ({ code }: DatabaseError): boolean => code?.startsWith("22") === true

const quoted = (name: string): string => `"${name.replaceAll('"', '""').replaceAll(".", '"."')}"`

/** Callers who read or write at the same time share a statement, and so a round trip and a flush. */
export const makeSqlStore = (
  database: Database,
  name = "seawall_journal"
): Effect.Effect<Store, JournalStoreError, Scope.Scope> =>
  Effect.gen(function* () {
    const dialect = dialects[database.dialect]
    const table = quoted(name)
    const session = yield* openSession(database, yield* currentTimers)

    const guarded = <A>(answer: Answer<A>): Effect.Effect<A, JournalStoreError> =>
      Effect.mapError(
        answer,
        ({ cause, message }) =>
          new JournalStoreError({ message: `The journal in table ${name} cannot be used: ${message}.`, cause })
      )

    // Only a read is sent again. A second swap would say false of a first that had landed.
    const select = (statement: string, parameters: ReadonlyArray<string> = []): Answer<ReadonlyArray<Row>> => {
      const once = session((execute) => dialect.read(execute, statement, parameters))
      return Effect.catchIf(once, lostConnection, () => once)
    }
    const write = (statement: string, parameters: ReadonlyArray<string> = []): Answer<ReadonlyArray<Row>> =>
      session((execute) => dialect.write(execute, statement, parameters))

    // Looking first lets a role use a table that it may not create. Of two creators, PostgreSQL may fail one.
    const probe = select(`select id, record from ${table} where id = ''`)
    const create = Effect.matchEffect(
      write(`create table if not exists ${table} (id text primary key, record text not null)`),
      { onSuccess: () => probe, onFailure: (error) => Effect.mapError(probe, () => error) }
    )
    yield* guarded(catchError(probe, () => create))

    /** Placeholders for rows of values, as "($1, $2), ($3, $4)". */
    const placeholders = (rows: ReadonlyArray<ReadonlyArray<string>>): string => {
      let position = 0
      return rows.map((row) => `(${row.map(() => dialect.placeholder(++position)).join(", ")})`).join(", ")
    }

    // The time comes as a row with the empty id, which no record has.
    const readAll = batched(
      (ids: ReadonlyArray<string>) =>
        Effect.map(
          select(
            `select id, record from ${table} where id in ${placeholders([ids])}
             union all select '', cast(${dialect.clock} as text)`,
            ids
          ),
          (rows) => new Map(rows.map((row) => [row["id"], row["record"] as string]))
        ),
      readsThatFit
    )

    const changing = (statementFor: (values: string) => string): ((change: Change) => Answer<boolean>) => {
      const changeAll = (changes: ReadonlyArray<Change>): Answer<ReadonlySet<unknown>> => {
        // In one order, so that two processes seldom wait for each other's rows.
        const rows = [...changes].sort(([one], [other]) => (one < other ? -1 : 1))
        const changed = write(`${statementFor(`values ${placeholders(rows)}`)} returning id`, rows.flat())
        return Effect.map(changed, (returned) => new Set(returned.map((row) => row["id"])))
      }
      const together = batched(changeAll, changesThatFit)
      return (change) =>
        together(change).pipe(
          // One caller's value must not fail the others in its batch.
          Effect.catchIf(refusedValue, () => changeAll([change])),
          Effect.map((ids) => ids.has(change[0]))
        )
    }

    const insert = changing((values) => `insert into ${table} (id, record) ${values} on conflict (id) do nothing`)
    const update = changing(
      (values) =>
        `update ${table} set record = column3 from (${values}) as changes where id = column1 and record = column2`
    )
    const remove = changing(
      (values) => `delete from ${table} where (id, record) in (select * from (${values}) as changes)`
    )

    const swap = (id: string, expected: string | undefined, next: string | undefined): Answer<boolean> => {
      if (expected !== undefined) return next === undefined ? remove([id, expected]) : update([id, expected, next])
      return next === undefined ? Effect.map(readAll(id), (found) => !found.has(id)) : insert([id, next])
    }

    const rowOf = (id: string): string => `table ${name}, row ${id}`

    const pageAfter = (id: string): Answer<ReadonlyArray<Row>> =>
      select(
        `select id, case when ${dialect.length}(record) <= ${pagedLength} then record end as record
         from ${table} where id > ${dialect.placeholder(1)} order by id limit ${pageRows}`,
        [id]
      )

    /** A record that its page leaves out is null. */
    const listed = fromBatches(
      Effect.sync(() => {
        let after = ""
        return Effect.map(guarded(Effect.suspend(() => pageAfter(after))), (rows) => {
          const [first, ...rest] = rows as ReadonlyArray<Listed>
          after = (rest.at(-1) ?? first)?.id ?? after
          return first && ([first, ...rest] as const)
        })
      })
    )

    const filledIn = ({ id, record }: Listed): Answer<{ record: string | undefined; location: string }> =>
      record === null
        ? Effect.map(readAll(id), (found) => ({ record: found.get(id), location: rowOf(id) }))
        : Effect.succeed({ record, location: rowOf(id) })

    return {
      read: (key) =>
        Effect.suspend(() => {
          const id = recordId(key)
          return Effect.map(guarded(readAll(id)), (found) => ({
            record: found.get(id),
            now: Math.round(Number(found.get("")))
          }))
        }),
      swap: (key, expected, next) => Effect.suspend(() => guarded(swap(recordId(key), expected, next))),
      records: listed.pipe(
        Stream.mapEffect((row) => guarded(filledIn(row))),
        Stream.filter((found): found is { record: string; location: string } => found.record !== undefined)
      ),
      locate: (key) => rowOf(recordId(key))
    }
  })
