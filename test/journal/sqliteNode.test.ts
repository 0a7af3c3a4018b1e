import { SqlClient } from "@effect/sql"
import { describe, expect, it } from "@effect/vitest"
import { databaseOf } from "@seawall/stores/sql/client"
import { makeSqlStore } from "@seawall/stores/sql/store"
import { Deferred, Effect, Fiber, Schema } from "effect"
import { Journal } from "seawall"
import { SqlJournal } from "seawall/sql"
import { nodeIsTooOld } from "../effect4/major.ts"
import { storeContract } from "./contract.ts"
import { loadRows, readsFormat1 } from "./format1.ts"
import { scratch, sqlStoreOn } from "./places.ts"

const { hasAddon, sqliteNodeIn } = nodeIsTooOld ? ({} as never) : await import("../../apps/bench/src/journal/sqlite.ts")

const k = { key: "k", schema: Schema.Number }

const test = (name: string, body: Effect.Effect<unknown, unknown, any>) =>
  it.scopedLive(name, () =>
    Effect.flatMap(scratch, (directory) => Effect.provide(body, sqliteNodeIn(directory)) as Effect.Effect<unknown>)
  )

describe.skipIf(nodeIsTooOld || (!hasAddon && process.env["CI"] !== "true"))(
  "on @effect/sql-sqlite-node (npm run setup:sqlite)",
  () => {
    storeContract(Effect.map(scratch, (directory) => sqlStoreOn(sqliteNodeIn(directory))))

    test("opens rows of format 1", Effect.zipRight(loadRows, Effect.provide(readsFormat1, SqlJournal.layer())))

    test(
      "flushes each write, shares it among callers, and leaves the application's setting as it was",
      Effect.gen(function* () {
        const sql = yield* SqlClient.SqlClient
        yield* sql`pragma synchronous = 1`
        const database = yield* databaseOf(sql)
        const levels: Array<unknown> = []
        const connect = Effect.map(
          database.connect,
          (execute): typeof execute =>
            (statement, parameters) =>
              /^(insert|update)/.test(statement)
                ? Effect.flatMap(execute("pragma synchronous"), ([row]) => {
                    levels.push(row!["synchronous"])
                    return execute(statement, parameters)
                  })
                : execute(statement, parameters)
        )
        const journal = yield* Journal.make(yield* makeSqlStore({ ...database, connect }))
        const runs = Array.from({ length: 50 }, (_, index) => journal.run(Effect.succeed(1), { ...k, key: `${index}` }))
        yield* Effect.all(runs, { concurrency: "unbounded" })
        expect(new Set(levels)).toEqual(new Set([2]))
        expect(levels.length).toBeLessThan(10)
        expect(yield* sql`pragma synchronous`).toEqual([{ synchronous: 1 }])
      })
    )

    test(
      "keeps out of a transaction that another fiber rolls back",
      Effect.gen(function* () {
        const sql = yield* SqlClient.SqlClient
        const begun = yield* Deferred.make<void>()
        const undone = Deferred.succeed(begun, undefined).pipe(
          Effect.zipRight(
            Effect.replicateEffect(
              Effect.promise(() => new Promise(setImmediate)),
              50
            )
          ),
          Effect.zipRight(Effect.fail("undo"))
        )
        const transaction = yield* Effect.fork(Effect.flip(sql.withTransaction(undone)))
        yield* Deferred.await(begun)
        yield* Journal.run(Effect.succeed(1), k)
        yield* Fiber.join(transaction)
        expect(yield* Journal.run(Effect.succeed(2), k)).toBe(1)
      }).pipe(Effect.provide(SqlJournal.layer()))
    )
  }
)
