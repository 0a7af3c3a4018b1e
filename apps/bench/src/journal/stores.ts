// Journals that already hold many entries. The durable ones are filled in bulk, in the documented format.
import { FileSystem } from "@effect/platform"
import { NodeFileSystem } from "@effect/platform-node"
import { SqlClient } from "@effect/sql"
import { LibsqlClient } from "@effect/sql-libsql"
import { Array as Arr, Context, Effect, Layer, Schema, type Scope } from "effect"
import { execFileSync } from "node:child_process"
import { createHash, randomUUID } from "node:crypto"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { Journal } from "seawall"
import { FileJournal } from "seawall/file"
import { SqlJournal } from "seawall/sql"
import { binaries, clientAt, makePostgres } from "./postgres.ts"

export const Result = Schema.Struct({ id: Schema.String, size: Schema.Number })
export const result: typeof Result.Type = { id: randomUUID(), size: 40 }
export const oldKey = (index: number): string => `old-${index}`

export type Opened<A> = Effect.Effect<A, unknown, Scope.Scope>
export type Filled = (entries: number) => Opened<Journal.Service>

const rows = (entries: number): Array<{ readonly id: string; readonly record: string }> =>
  Array.from({ length: entries }, (_, index) => {
    const key = oldKey(index)
    const times = { startedAt: Date.now(), finishedAt: Date.now() }
    return {
      id: createHash("sha256").update(JSON.stringify(key)).digest("hex"),
      record: JSON.stringify({ seawall: 1, key, owner: randomUUID(), state: "done", ...times, result })
    }
  })

export const open = (layer: Layer.Layer<Journal.Journal, unknown>): Opened<Journal.Service> =>
  Effect.map(Layer.build(layer), Context.get(Journal.Journal))

export const scratch: Opened<string> = Effect.provide(
  Effect.flatMap(FileSystem.FileSystem, (fs) => fs.makeTempDirectoryScoped({ prefix: "seawall-bench-" })),
  NodeFileSystem.layer
)

const memory: Filled = (entries) =>
  Effect.tap(open(Journal.layerMemory()), (journal) =>
    Effect.forEach(Arr.makeBy(entries, oldKey), (key) => journal.run(Effect.succeed(result), { key, schema: Result }), {
      discard: true
    })
  )

const file: Filled = (entries) =>
  Effect.flatMap(scratch, (directory) => {
    for (const { id, record } of rows(entries)) writeFileSync(join(directory, `${id}.json`), record)
    // Otherwise the first flushes would pay for the filling.
    execFileSync("sync")
    return open(FileJournal.layer({ directory }))
  })

const sqlOn = (client: Layer.Layer<SqlClient.SqlClient, unknown>, entries: number): Opened<Journal.Service> =>
  Effect.gen(function* () {
    const table = `journal_${entries}`
    const context = yield* Layer.build(Layer.provideMerge(SqlJournal.layer({ table }), client))
    const sql = Context.get(context, SqlClient.SqlClient)
    if (sql.onDialectOrElse({ sqlite: () => true, orElse: () => false })) yield* sql`pragma journal_mode = wal`
    for (const batch of Arr.chunksOf(rows(entries), 5000)) yield* sql`insert into ${sql(table)} ${sql.insert(batch)}`
    return Context.get(context, Journal.Journal)
  })

const sqlite: Filled = (entries) =>
  Effect.flatMap(scratch, (directory) => sqlOn(LibsqlClient.layer({ url: `file:${directory}/journal.db` }), entries))

/** Gives the directory of its socket. */
export const runningPostgres = (programs: string): Opened<string> =>
  Effect.acquireRelease(
    Effect.sync(() => makePostgres(programs)),
    (server) => Effect.promise(server.remove)
  ).pipe(
    Effect.tap((server) => Effect.promise(server.start)),
    Effect.map((server) => server.host)
  )

const postgres = (programs: string): Opened<Filled> =>
  Effect.map(runningPostgres(programs), (host) => (entries) => sqlOn(clientAt(host), entries))

/** A store that is not installed is `undefined`. */
export const stores: Record<string, Opened<Filled> | undefined> = {
  memory: Effect.succeed(memory),
  files: Effect.succeed(file),
  SQLite: Effect.succeed(sqlite),
  PostgreSQL: binaries === undefined ? undefined : postgres(binaries)
}
