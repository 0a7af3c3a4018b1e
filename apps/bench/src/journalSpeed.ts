// First runs a second, in this build and in the one that `--against=DIR` names: the `dist` of another checkout.
// The builds take turns, so that noise falls on both.
import { NodeFileSystem } from "@effect/platform-node"
import { SqlClient } from "@effect/sql"
import { LibsqlClient } from "@effect/sql-libsql"
import { Context, Effect, Layer } from "effect"
import { randomUUID } from "node:crypto"
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { parseArgs } from "node:util"
import type { Journal } from "seawall"
import * as file from "seawall/file"
import * as sql from "seawall/sql"
import { median } from "./cpu.ts"
import { binaries, clientAt } from "./journal/postgres.ts"
import { hasAddon, sqliteNodeIn } from "./journal/sqlite.ts"
import { open, type Opened, Result, result, runningPostgres, scratch } from "./journal/stores.ts"

type Build = typeof file & typeof sql
type Place = Opened<(build: Build) => Opened<Journal.Service>>

const rounds = 7
const loads = [
  { callers: 1, runs: 100 },
  { callers: 32, runs: 640 }
]

/** A copy inside this package finds the same Effect as this build does. */
const load = async (dist: string): Promise<Build> => {
  const copy = mkdtempSync(join(import.meta.dirname, "..", ".against-"))
  try {
    cpSync(dist, copy, { recursive: true })
    writeFileSync(join(copy, "package.json"), '{"type":"module"}')
    const entry = (name: string): Promise<object> => import(pathToFileURL(join(copy, "stores", "src", name)).href)
    return { ...(await entry("file.js")), ...(await entry("sql.js")) } as Build
  } finally {
    rmSync(copy, { recursive: true })
  }
}

/** The table is made here, since 0.1.0 cannot make it on every driver. */
const onSql = (build: Build, client: Layer.Layer<SqlClient.SqlClient, unknown>): Opened<Journal.Service> =>
  Effect.gen(function* () {
    const context = yield* Layer.build(client)
    const query = Context.get(context, SqlClient.SqlClient)
    const table = `journal_${randomUUID().slice(0, 8)}`
    if (query.onDialectOrElse({ sqlite: () => true, orElse: () => false })) yield* query`pragma journal_mode = wal`
    yield* query`create table ${query(table)} (id text primary key, record text not null)`
    return yield* open(Layer.provide(build.SqlJournal.layer({ table }), Layer.succeedContext(context)))
  })

const inDirectory = (openIn: (build: Build, directory: string) => Opened<Journal.Service>): Place =>
  Effect.succeed((build) => Effect.flatMap(scratch, (directory) => openIn(build, directory)))

const places: Record<string, Place | false> = {
  // 0.1.0 needs a FileSystem.
  files: inDirectory((build, directory) =>
    open(Layer.provide(build.FileJournal.layer({ directory }), NodeFileSystem.layer))
  ),
  "SQLite, libsql": inDirectory((build, directory) =>
    onSql(build, LibsqlClient.layer({ url: `file:${directory}/journal.db` }))
  ),
  "SQLite, sqlite-node": hasAddon && inDirectory((build, directory) => onSql(build, sqliteNodeIn(directory))),
  PostgreSQL:
    binaries !== undefined && Effect.map(runningPostgres(binaries), (host) => (build) => onSql(build, clientAt(host)))
}

interface Sample {
  readonly perSecond: number
  readonly cpu: number
}

const sample = (journal: Journal.Service, callers: number, runs: number): Effect.Effect<Sample, unknown> =>
  Effect.suspend(() => {
    const [start, cpuBefore] = [performance.now(), process.cpuUsage()]
    const firstRun = Effect.suspend(() => journal.run(Effect.succeed(result), { key: randomUUID(), schema: Result }))
    return Effect.map(Effect.replicateEffect(firstRun, runs, { concurrency: callers, discard: true }), () => {
      const { system, user } = process.cpuUsage(cpuBefore)
      return { perSecond: (runs * 1000) / (performance.now() - start), cpu: system + user }
    })
  })

const measure = (name: string, place: Place, builds: ReadonlyArray<Build>): Effect.Effect<void, unknown> =>
  Effect.gen(function* () {
    const journals = yield* Effect.forEach(builds, yield* place)
    for (const { callers, runs } of loads) {
      const round = Effect.forEach(journals, (journal) => sample(journal, callers, runs))
      const samples = yield* Effect.replicateEffect(round, rounds)
      const rates = builds.map((_, index) => Math.round(median(samples.map((pair) => pair[index]!.perSecond))))
      const ratio = (of: (own: Sample, other: Sample) => number): string =>
        median(samples.map(([own, other]) => of(own!, other!))).toFixed(1)
      const ratios =
        builds.length === 1
          ? []
          : [ratio((own, other) => own.perSecond / other.perSecond), ratio((own, other) => other.cpu / own.cpu)]
      console.log(`| ${[name, callers, ...rates.map((rate) => rate.toLocaleString("en")), ...ratios].join(" | ")} |`)
    }
  }).pipe(Effect.scoped)

export const run = async (args: Array<string>): Promise<void> => {
  const { against } = parseArgs({ args, options: { against: { type: "string" } } }).values
  const builds = [{ ...file, ...sql }, ...(against === undefined ? [] : [await load(against)])]
  const compared = builds.length === 1 ? [] : ["The other build", "Ratio", "Ratio of runs per CPU second"]
  console.log(`| ${["Store", "Callers", "First runs a second", ...compared].join(" | ")} |`)
  console.log(`|---|${"--:|".repeat(2 + compared.length)}`)
  for (const [name, place] of Object.entries(places)) {
    if (place) await Effect.runPromise(measure(name, place, builds))
    else console.log(`| ${name} | not installed |`)
  }
}
