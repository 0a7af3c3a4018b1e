import { SqlClient } from "@effect/sql"
import { expect, it } from "@effect/vitest"
import { Effect, Fiber, Layer, Schema, TestClock } from "effect"
import { Journal } from "seawall"
import { SqlJournal } from "seawall/sql"
import { storeContract } from "./contract.ts"
import { loadRows, readsFormat1 } from "./format1.ts"
import { sqlStoreOn } from "./places.ts"
import { clientAt, describeWithPostgres } from "./postgres.ts"

const k = { key: "k", schema: Schema.Number }

describeWithPostgres("the SQL store on PostgreSQL", (server) => {
  let tables = 0
  storeContract(Effect.sync(() => sqlStoreOn(clientAt(server().host), `journal_${tables++}`)))

  const on = (table: string, user?: string) =>
    Effect.provide(Layer.provideMerge(SqlJournal.layer({ table }), clientAt(server().host, user)))

  it.live("opens rows of format 1", () =>
    Effect.zipRight(loadRows, Effect.provide(readsFormat1, SqlJournal.layer())).pipe(
      Effect.provide(clientAt(server().host))
    )
  )

  it.live("lets many processes create its table at once, under any name", () =>
    Effect.gen(function* () {
      for (const table of ["race", "public.race_2", 'a "b"; c']) {
        const starts = [1, 2, 3, 4, 5, 6].map((value) => on(table)(Journal.run(Effect.succeed(value), k)))
        expect(new Set(yield* Effect.all(starts, { concurrency: "unbounded" })).size).toBe(1)
      }
    })
  )

  it.live("works for a role that may not create tables, and names the cause when the table is not its own", () =>
    Effect.gen(function* () {
      const sql = yield* SqlClient.SqlClient
      yield* sql`create role app login`
      yield* sql`grant select, insert, update, delete on granted to app`
      expect(yield* on("granted", "app")(Journal.run(Effect.succeed(1), k))).toBe(1)
      yield* sql`create table orders (total int)`
      expect((yield* Effect.flip(on("orders")(Effect.void))).message).toContain('column "id" does not exist')
    }).pipe(on("granted"))
  )

  it.live("keeps a result when the caller's transaction rolls back", () =>
    Effect.gen(function* () {
      const sql = yield* SqlClient.SqlClient
      yield* Effect.flip(sql.withTransaction(Effect.zipRight(Journal.run(Effect.succeed(1), k), Effect.fail("undo"))))
      expect(yield* Journal.run(Effect.succeed(2), k)).toBe(1)
    }).pipe(on("transactions"))
  )

  it.effect("gives up on a database that does not answer", () =>
    Effect.gen(function* () {
      const sql = yield* SqlClient.SqlClient
      const stuck = Effect.gen(function* () {
        yield* sql`lock table locked`
        const caller = yield* Effect.fork(Effect.flip(Journal.run(Effect.die("ran"), k)))
        yield* TestClock.adjust("30 seconds")
        expect((yield* Fiber.join(caller)).message).toContain("no answer came in 30 s")
      })
      yield* sql.withTransaction(stuck)
    }).pipe(on("locked"))
  )

  it.effect("judges leases by the database's clock, whatever the machine's says", () =>
    Effect.gen(function* () {
      const second = Journal.run(Effect.die("ran"), { ...k, idempotent: true, wait: 0 })
      const fromTheFuture = Effect.withClock(on("clocks")(second), Effect.runSync(Effect.clock))
      expect(yield* TestClock.currentTimeMillis).toBe(0)
      const first = Effect.map(Effect.flip(fromTheFuture), ({ _tag }) => _tag)
      expect(yield* Journal.run(first, { key: "k", schema: Schema.String })).toBe("StillRunningError")
    }).pipe(on("clocks"))
  )

  it.live("stops the write while the server is down, and records one that it went down under", () =>
    Effect.gen(function* () {
      const restart = Effect.gen(function* () {
        yield* Effect.promise(server().stop)
        const error = yield* Effect.flip(Journal.run(Effect.die("ran"), { ...k, key: "during" }))
        expect(error._tag).toBe("JournalStoreError")
        yield* Effect.forkDaemon(Effect.promise(server().start))
        return 1
      })
      expect(yield* Journal.run(restart, k)).toBe(1)
      expect(yield* Journal.run(Effect.die("ran"), k)).toBe(1)
    }).pipe(on("outage"))
  )
})
