import { Effect, Option, Schedule, Schema } from "effect"
import { type ChildProcess, fork } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { fileURLToPath } from "node:url"
import { Journal } from "seawall"
import { build } from "tsdown"
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest"
import { major } from "../effect4/major.ts"
import { onEffect4 } from "../effect4/resolve.ts"
import { journalAt } from "./killJournal.ts"
import { describeWithPostgres } from "./postgres.ts"

const kills = Number(process.env["SEAWALL_KILLS"] ?? 10)
const timeout = 60_000 + kills * 10_000

// Bundled, a worker starts many times sooner.
const outDir = mkdtempSync(join(tmpdir(), "seawall-worker-"))
beforeAll(async () => {
  const entry = fileURLToPath(new URL("killWorker.ts", import.meta.url))
  const plugins = major === 4 ? [onEffect4 as never] : []
  await build({
    config: false,
    plugins,
    entry,
    outDir,
    dts: false,
    logLevel: "silent",
    deps: { alwaysBundle: () => true }
  })
})
afterAll(() => rmSync(outDir, { recursive: true }))

const survives = async (kind: string, host?: string) => {
  const logs = mkdtempSync(join(tmpdir(), "seawall-kill-"))
  const place = host ?? join(logs, "journal")
  const workers = new Set<ChildProcess>()
  onTestFinished(() => {
    for (const worker of workers) worker.kill("SIGKILL")
    rmSync(logs, { recursive: true, maxRetries: 5 })
  })

  let reached = 0
  const start = () =>
    new Promise((resolve, reject) => {
      const worker = fork(join(outDir, "killWorker.mjs"), [kind, place, logs, String(reached)], { execArgv: [] })
      workers.add(worker)
      worker.on("message", (index: number) => resolve((reached = Math.max(reached, index))))
      worker.on("exit", (code) => reject(new Error(`A worker exited with ${code}.`)))
    })
  const killOne = async () => {
    await setTimeout(Math.random() * 50)
    const worker = [...workers][Math.floor(Math.random() * workers.size)]!
    expect(worker.exitCode).toBeNull()
    worker.kill("SIGKILL")
    await once(worker, "exit")
    workers.delete(worker)
  }

  await Promise.all([start(), start(), start()])
  for (let killed = 3; killed < kills; killed++) await killOne().then(start)
  while (workers.size > 0) await killOne()

  const read = (name: string) =>
    Array.from(
      readFileSync(join(logs, name), "utf8").matchAll(/(op-\d+) (\S{36})\n/g),
      ([, key, id]) => [key!, id!] as const
    )
  const applied = new Map(read("applied"))
  expect(applied.size, "operations that ran twice").toBe(read("applied").length)

  const audit = Effect.gen(function* () {
    const journal = yield* Journal.Journal
    const { entries, unreadable } = yield* Effect.repeat(journal.list, {
      schedule: Schedule.passthrough(Schedule.spaced("200 millis")),
      while: (listing) => listing.entries.some(({ state }) => state === "running")
    })
    expect(unreadable).toEqual([])

    const returned = new Map(read("returned"))
    expect(returned.size).toBeGreaterThan(0)
    for (const [key, id] of read("returned")) expect(id).toBe(applied.get(key))
    for (const [key, id] of returned) {
      expect(Option.getOrUndefined(yield* journal.get(key))).toMatchObject({ state: "done", result: id })
    }
    const recorded = new Set(entries.map(({ key }) => key))
    expect([...applied.keys()].filter((key) => !recorded.has(key))).toEqual([])

    const doubts = entries.filter(({ key, state }) => state === "unknown" && key.startsWith("op-"))
    for (const { key } of doubts) {
      const lookup = Effect.succeed(applied.get(key))
      const options = { key, schema: Schema.String, input: Number(key.slice(3)), lookup, lookupLag: 0 }
      expect(yield* journal.run(Effect.succeed("ran now"), options)).toBe(applied.get(key) ?? "ran now")
    }
    console.log(`${kind}: ${kills} kills, ${applied.size} operations, ${doubts.length} unknown and settled by lookup`)
  })
  await Effect.runPromise(Effect.provide(audit, journalAt(kind, place)))
}

const claim = `run nothing twice and lose no result through ${kills} SIGKILLs`

it(`processes that share a directory ${claim}`, () => survives("file"), timeout)

describeWithPostgres("processes that share PostgreSQL", (server) =>
  it(claim, () => survives("postgres", server().host), timeout)
)
