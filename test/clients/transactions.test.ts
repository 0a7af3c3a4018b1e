import { SqlClient } from "@effect/sql"
import { PgClient } from "@effect/sql-pg"
import { Cause, Effect, Exit } from "effect"
import { once } from "node:events"
import { type AddressInfo, connect, createServer } from "node:net"
import { Backoff, Policy } from "seawall"
import { expect, it } from "vitest"
import { major } from "../effect4/major.ts"
import { clientAt, describeWithPostgres } from "../journal/postgres.ts"

const options = { backoff: Backoff.exponential("20 millis"), attempts: 10, breaker: false, budget: false }

/** Forwards to PostgreSQL, but drops the first connection that sends a COMMIT when the reply to that comes. */
const losingCommitReply = async (host: string) => {
  let lost = false
  const proxy = createServer((client) => {
    const server = connect(`${host}/.s.PGSQL.5432`)
    let committing = false
    client.on("data", (chunk) => {
      if (!lost && chunk.includes("COMMIT")) committing = lost = true
      server.write(chunk)
    })
    server.on("data", (chunk) => (committing ? client.destroy() : client.write(chunk)))
    client.on("close", () => server.destroy()).on("error", () => {})
    server.on("close", () => client.destroy()).on("error", () => {})
  }).listen(0, "127.0.0.1")
  await once(proxy, "listening")
  return proxy
}

describeWithPostgres("a transaction of @effect/sql", (server) => {
  let tables = 0
  const play = <A>(
    use: (parts: { sql: SqlClient.SqlClient; policy: Policy.Policy; table: any }) => Effect.Effect<A, unknown>,
    client = clientAt(server().host)
  ) =>
    Effect.gen(function* () {
      const sql = yield* SqlClient.SqlClient
      const table = sql(`orders${++tables}`)
      yield* sql`CREATE TABLE ${table} (n int)`
      const exit = yield* Effect.exit(use({ sql, policy: yield* Policy.make(options), table }))
      return { exit, rows: (yield* sql`SELECT * FROM ${table}`).length }
    }).pipe(Effect.scoped, Effect.provide(client), Effect.runPromise)

  it("is run again after a serialization failure at COMMIT", async () => {
    let attempts = 0
    const { exit, rows } = await play(({ policy, sql, table }) =>
      Effect.gen(function* () {
        const both = yield* Effect.all([Effect.makeLatch(), Effect.makeLatch()])
        const committed = yield* Effect.makeLatch()
        // Each reads what the other writes, and the second commits only after the first.
        const skewed = (me: 0 | 1) =>
          Effect.gen(function* () {
            attempts++
            yield* sql`SET TRANSACTION ISOLATION LEVEL SERIALIZABLE`
            yield* sql`SELECT count(*) FROM ${table}`
            yield* sql`INSERT INTO ${table} VALUES (${me})`
            yield* both[me].open
            yield* both[1 - me]!.await
            if (me === 1) yield* committed.await
          }).pipe(sql.withTransaction, policy.write)
        yield* Effect.all([Effect.zipRight(skewed(0), committed.open), skewed(1)], { concurrency: 2 })
      })
    )
    expect([exit._tag, rows, attempts]).toEqual(["Success", 2, 3])
  })

  it.each(["run", "write"] as const)(
    "is applied at most once by %s, across a restart between its statements",
    async (call) => {
      let attempts = 0
      const restart = Effect.promise(() => server().stop().then(server().start))
      const { exit, rows } = await play(({ policy, sql, table }) =>
        Effect.gen(function* () {
          yield* sql`INSERT INTO ${table} VALUES (1)`
          if (++attempts === 1) yield* restart
          yield* sql`SELECT 1`
        }).pipe(sql.withTransaction, policy[call])
      )
      // Effect 4's driver gives a statement that it never sent the same error as a COMMIT that was cut off.
      if (major === 4 && call === "write") {
        expect([Exit.isFailure(exit) && Cause.squash(exit.cause), rows, attempts]).toMatchObject([
          { _tag: "OutcomeUnknownError" },
          0,
          1
        ])
      } else expect([exit._tag, rows, attempts]).toEqual(["Success", 1, 2])
    }
  )

  it("is run again when its connection is ended during a statement", async () => {
    let attempts = 0
    const { exit, rows } = await play(({ policy, sql, table }) =>
      Effect.gen(function* () {
        yield* sql`INSERT INTO ${table} VALUES (1)`
        if (++attempts === 1) yield* sql`SELECT pg_terminate_backend(pg_backend_pid())`
      }).pipe(sql.withTransaction, policy.run)
    )
    expect([exit._tag, rows]).toEqual(["Success", 1])
  })

  it("is in doubt when the reply to its COMMIT is lost", async () => {
    const proxy = await losingCommitReply(server().host)
    const { port } = proxy.address() as AddressInfo
    const { exit, rows } = await play(
      ({ policy, sql, table }) => Effect.flip(policy.write(sql.withTransaction(sql`INSERT INTO ${table} VALUES (1)`))),
      PgClient.layer({ host: "127.0.0.1", port, username: "seawall", database: "postgres" })
    )
    proxy.close()
    expect([exit, rows]).toMatchObject([{ value: { _tag: "OutcomeUnknownError" } }, 1])
  })

  it("leaves to the caller a COMMIT that fails by the transaction's own fault", async () => {
    const { exit } = await play(({ policy, sql }) =>
      Effect.gen(function* () {
        yield* sql`CREATE TABLE tree (id int PRIMARY KEY, parent int REFERENCES tree INITIALLY DEFERRED)`
        yield* sql`INSERT INTO tree VALUES (1, 2)`
      }).pipe(sql.withTransaction, policy.write)
    )
    // It is a defect in Effect 3, and a failure in 4.
    expect(Exit.isFailure(exit) && [Cause.isDie(exit.cause), Cause.squash(exit.cause)]).toMatchObject([
      major === 3,
      { _tag: "SqlError" }
    ])
  })
})
