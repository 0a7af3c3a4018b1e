import * as SqlClient from "@effect/sql/SqlClient"
import type { SqlError } from "@effect/sql/SqlError"
import { before, currentTimers, Cut, spoken } from "@seawall/core/adapter"
import type { Store } from "@seawall/core/Journal"
import { JournalStoreError } from "@seawall/core/JournalErrors"
import * as Chunk from "effect/Chunk"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { recordId } from "./recordId.ts"

const pageSize = 500
const answerWithin = 30_000

export const makeSqlStore = (name: string): Effect.Effect<Store, JournalStoreError, SqlClient.SqlClient> =>
  Effect.gen(function* () {
    const sql = (yield* SqlClient.SqlClient).withoutTransforms()
    const table = sql(name)
    const timers = yield* currentTimers
    const unusable = (why: string, cause?: unknown): JournalStoreError =>
      new JournalStoreError({ message: `The journal in table ${name} cannot be used: ${why}.`, cause })

    // The database's clock, so that machines whose clocks differ agree about leases.
    const clock = sql.onDialectOrElse({
      pg: () => "extract(epoch from clock_timestamp()) * 1000",
      sqlite: () => "(julianday('now') - 2440587.5) * 86400000",
      orElse: () => undefined
    })
    if (clock === undefined) return yield* unusable("it needs PostgreSQL or SQLite")

    const guarded = <A>(statement: Effect.Effect<A, SqlError>): Effect.Effect<A, JournalStoreError> =>
      statement.pipe(
        // A claim that rolled back with the caller's transaction would let its operation run again.
        Effect.mapInputContext((context: Context.Context<never>) =>
          Context.omit(SqlClient.TransactionConnection)(context as Context.Context<SqlClient.TransactionConnection>)
        ),
        // Cancelling a statement needs the database too, so the limit does not wait for that.
        Effect.disconnect,
        (answer) => Effect.suspend(() => before(answer, timers, timers.now() + answerWithin)),
        Effect.mapError((error) =>
          error === Cut
            ? unusable(`no answer came in ${spoken(answerWithin)}. It is down, or transactions hold every connection`)
            : unusable((error.cause instanceof Error && error.cause.message) || error.message, error)
        )
      )

    // Looking first lets a role use a table that it may not create. Of two creators, PostgreSQL may fail one.
    const probe = guarded(sql`select id, record from ${table} where id = ''`)
    const create = guarded(sql`create table if not exists ${table} (id text primary key, record text not null)`)
    yield* Effect.orElse(probe, () =>
      Effect.matchEffect(create, {
        onSuccess: () => probe,
        onFailure: (error) => Effect.mapError(probe, () => error)
      })
    )

    const change = (
      id: string,
      expected: string | undefined,
      next: string | undefined
    ): Effect.Effect<ReadonlyArray<unknown>, SqlError> => {
      if (expected === undefined) {
        return sql`insert into ${table} (id, record) values (${id}, ${next}) on conflict (id) do nothing returning id`
      }
      return next === undefined
        ? sql`delete from ${table} where id = ${id} and record = ${expected} returning id`
        : sql`update ${table} set record = ${next} where id = ${id} and record = ${expected} returning id`
    }

    const rowOf = (id: string): string => `table ${name}, row ${id}`

    return {
      read: (key) =>
        Effect.map(
          guarded(
            sql<{ readonly now: number | string; readonly record: string | null }>`
              select ${sql.literal(clock)} as now, (select record from ${table} where id = ${recordId(key)}) as record`
          ),
          ([row]) => ({ record: row?.record ?? undefined, now: Math.round(Number(row?.now)) })
        ),
      swap: (key, expected, next) =>
        Effect.map(guarded(change(recordId(key), expected, next)), (rows) => rows.length === 1),
      records: Stream.paginateChunkEffect("", (after) =>
        Effect.map(
          guarded(
            sql<{ readonly id: string; readonly record: string }>`
              select id, record from ${table} where id > ${after} order by id limit ${pageSize}`
          ),
          (rows) => [
            Chunk.unsafeFromArray(rows.map(({ id, record }) => ({ record, location: rowOf(id) }))),
            Option.fromNullable(rows[pageSize - 1]?.id)
          ]
        )
      ),
      locate: (key) => rowOf(recordId(key))
    }
  })
