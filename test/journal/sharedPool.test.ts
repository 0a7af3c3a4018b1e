// A PostgreSQL pool that the journal shares with its application.
import { SqlClient } from "@effect/sql"
import { PgClient } from "@effect/sql-pg"
import { expect, it } from "@effect/vitest"
import { Array as Arr, Context, Deferred, Effect, Fiber, Layer, Schedule, Schema } from "effect"
import { Pool } from "pg"
import { Journal } from "seawall"
import { SqlJournal } from "seawall/sql"
import { major } from "../effect4/major.ts"
import { describeWithPostgres } from "./postgres.ts"

const k = { key: "k", schema: Schema.Number }
const atOnce = { concurrency: "unbounded" } as const

describeWithPostgres("a journal on the application's pool", (server) => {
  const place = () => ({ host: server().host, port: 5432, database: "postgres" })
  const open = (table: string, config: PgClient.PgClientConfig = {}, options: Journal.Options = {}) =>
    openOn(PgClient.layer({ ...place(), username: "seawall", ...config }), { table, ...options })
  const openOn = (client: Layer.Layer<SqlClient.SqlClient, unknown>, options: SqlJournal.Options) =>
    Effect.map(Layer.build(Layer.provideMerge(SqlJournal.layer(options), client)), (context) => ({
      sql: Context.get(context, SqlClient.SqlClient),
      journal: Context.get(context, Journal.Journal)
    }))

  it.scopedLive("serves more transactions than the pool has connections", () =>
    Effect.gen(function* () {
      const { journal, sql } = yield* open("in_transactions")
      const calls = Arr.makeBy(30, (index) =>
        sql.withTransaction(journal.run(Effect.succeed(index), { ...k, key: `${index}` }))
      )
      expect(yield* Effect.all(calls, atOnce)).toEqual(Arr.range(0, 29))
    })
  )

  it.scopedLive("renews a lease while transactions hold all that they can get", () =>
    Effect.gen(function* () {
      const { journal, sql } = yield* open("renewals", { maxConnections: 2 }, { lease: "1500 millis" })
      const { sql: observer } = yield* open("renewals")
      const record = Effect.map(observer`select record from renewals`, ([row]) => row!["record"])
      const [held, over] = [yield* Deferred.make<void>(), yield* Deferred.make<void>()]
      const transaction = sql.withTransaction(Effect.zipRight(Deferred.succeed(held, undefined), Deferred.await(over)))
      const transactions = yield* Effect.fork(Effect.replicateEffect(transaction, 4, atOnce))
      yield* Deferred.await(held)
      const untilRenewed = Effect.flatMap(record, (claim) =>
        Effect.repeat(record, { until: (now) => now !== claim, schedule: Schedule.spaced(20) })
      )
      expect(yield* journal.run(Effect.as(untilRenewed, 1), k)).toBe(1)
      yield* Deferred.succeed(over, undefined)
      yield* Fiber.join(transactions)
    })
  )

  it.scopedLive("leaves the application a pool of one, whether or not the driver tells its size", () =>
    Effect.gen(function* () {
      const acquire = Effect.acquireRelease(
        Effect.sync(() => new Pool({ ...place(), user: "seawall", max: 1 })),
        (pool) => Effect.promise(() => pool.end())
      )
      const told = open("small", { maxConnections: 1 })
      const single =
        major === 3
          ? PgClient.layerFromPool({ acquire })
          : (PgClient as any).layerFrom((PgClient as any).makeClient({ ...place(), username: "seawall" }))
      for (const opening of [told, openOn(single, { table: "small" })]) {
        const { journal, sql } = yield* opening
        expect(yield* journal.run(Effect.as(sql`select 1`, 1), k)).toBe(1)
        expect(yield* sql`select 1 as one`).toEqual([{ one: 1 }])
      }
    })
  )

  it.scopedLive("keeps one connection for any number of journals", () =>
    Effect.gen(function* () {
      const { sql } = yield* open("first", { maxConnections: 2 })
      for (const table of ["second", "third"]) {
        const { journal } = yield* openOn(Layer.succeed(SqlClient.SqlClient, sql), { table })
        expect(yield* sql.withTransaction(journal.run(Effect.succeed(1), k))).toBe(1)
      }
    })
  )

  it.scopedLive("replaces a connection that the server closed while it was idle", () =>
    Effect.gen(function* () {
      const { journal } = yield* open("closed", { applicationName: "victim" })
      const { sql } = yield* open("closed")
      yield* sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = 'victim'`
      expect(yield* journal.run(Effect.succeed(1), k)).toBe(1)
    })
  )

  it.scopedLive.each(["serializable", "repeatable read"])("lets callers race when the default is %s", (level) =>
    Effect.gen(function* () {
      const username = level.replace(" ", "_")
      const { sql } = yield* open("setup")
      yield* sql.unsafe(`create role ${username} superuser login`)
      yield* sql.unsafe(`alter role ${username} set default_transaction_isolation = '${level}'`)
      const processes = yield* Effect.replicateEffect(open(username, { username }), 4)
      let runs = 0
      const next = Effect.sync(() => ++runs)
      const results = yield* Effect.forEach(
        processes,
        ({ journal }) =>
          Effect.forEach(Arr.range(1, 200), (key) => journal.run(next, { ...k, key: `${key}` }), { concurrency: 20 }),
        atOnce
      )
      expect([runs, results]).toEqual([200, Array(4).fill(results[0])])
      const removed = yield* Effect.forEach(processes, ({ journal }) => journal.expire({ olderThan: 0 }), atOnce)
      expect(removed.reduce((sum, count) => sum + count)).toBe(200)
    })
  )

  it.scopedLive("fails only the caller whose value the database refuses", () =>
    Effect.gen(function* () {
      const { sql } = yield* open("setup")
      yield* sql`create database latin encoding 'LATIN1' template template0`
      const { journal } = yield* open("latin", { database: "latin" })
      const calls = ["a", "猫", "b"].map((key) => Effect.isSuccess(journal.run(Effect.succeed(1), { ...k, key })))
      expect(yield* Effect.all(calls, atOnce)).toEqual([true, false, true])
    })
  )
})
