import { expect, it } from "@effect/vitest"
import { nodeFiles } from "@seawall/stores/file/node"
import { makeFileStore } from "@seawall/stores/file/store"
import { Deferred, Effect, Fiber, Schema } from "effect"
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { Journal } from "seawall"
import { FileJournal } from "seawall/file"
import { fileStoreIn, scratch } from "./places.ts"

const k = { key: "k", schema: Schema.Number }
const within = (directory: string) => Effect.provide(FileJournal.layer({ directory }))

/** A store that runs `before` ahead of each call that it makes to the file system, once it is open. */
const watchedStore = (directory: string, before: (method: string, path: string) => Effect.Effect<unknown>) =>
  Effect.gen(function* () {
    let open = false
    const watched = Object.entries(nodeFiles).map(([method, call]) => [
      method,
      (path: string, ...rest: Array<unknown>) =>
        Effect.zipRight(
          Effect.suspend(() => (open ? before(method, path) : Effect.void)),
          call(path, ...rest)
        )
    ])
    const store = yield* makeFileStore(Object.fromEntries(watched), directory)
    open = true
    return store
  })

type Change = readonly [from: string | undefined, to: string | undefined]

it.scopedLive.each<[string, Change, Array<Change>]>([
  ["creates against a rival", [undefined, "mine"], [[undefined, "theirs"]]],
  ["changes against a rival", ["old", "mine"], [["old", "theirs"]]],
  ["changes against a removal", ["old", "mine"], [["old", undefined]]],
  ["removes against a change", ["old", undefined], [["old", "theirs"]]],
  [
    "removes against a removal and a new claim",
    ["old", undefined],
    [
      ["old", undefined],
      [undefined, "theirs"]
    ]
  ]
])("a writer that %s, paused before any step, blocks nobody and overwrites nothing", ([, mine, theirs]) =>
  Effect.gen(function* () {
    const winners = new Set<boolean>()
    for (let pauseAt = 0; ; pauseAt++) {
      const directory = yield* scratch
      const rival = yield* fileStoreIn(directory)
      if (mine[0] !== undefined) yield* rival.swap("k", undefined, mine[0])
      const [paused, resumed] = [yield* Deferred.make<boolean>(), yield* Deferred.make<void>()]
      let step = 0
      const store = yield* watchedStore(directory, () =>
        step++ === pauseAt ? Effect.zipRight(Deferred.succeed(paused, true), Deferred.await(resumed)) : Effect.void
      )
      const writer = yield* Effect.fork(Effect.ensuring(store.swap("k", ...mine), Deferred.succeed(paused, false)))
      if (!(yield* Deferred.await(paused))) break

      const rivalWon = yield* rival.swap("k", ...theirs[0]!)
      if (rivalWon) for (const change of theirs.slice(1)) expect(yield* rival.swap("k", ...change)).toBe(true)
      yield* Deferred.succeed(resumed, undefined)
      expect(yield* Fiber.join(writer)).toBe(!rivalWon)
      expect((yield* rival.read("k")).record).toBe(rivalWon ? theirs.at(-1)![1] : mine[1])
      expect(readdirSync(join(directory, ".staging"))).toEqual([])
      winners.add(rivalWon)
    }
    expect(winners.size).toBe(2)
  })
)

it.scopedLive("lists no directory but its staging one to run an operation, so that its size costs nothing", () =>
  Effect.gen(function* () {
    const directory = yield* scratch
    const listed = new Set<string>()
    const store = yield* watchedStore(directory, (method, path) =>
      Effect.sync(() => method === "list" && listed.add(path))
    )
    yield* (yield* Journal.make(store)).run(Effect.succeed(1), k)
    expect([...listed]).toEqual([join(directory, ".staging")])
  })
)

it.scopedLive("keeps its files private, and leaves other files alone", () =>
  Effect.gen(function* () {
    const directory = join(yield* scratch, "new", "journal")
    yield* within(directory)(Journal.run(Effect.succeed(1), k))
    const modes = [".", ...readdirSync(directory)].map((name) => statSync(join(directory, name)).mode & 0o777)
    expect(modes).toEqual([0o700, 0o700, 0o600])
    writeFileSync(join(directory, "notes.json"), "{")
    const listing = yield* within(directory)(Effect.flatMap(Journal.Journal, (journal) => journal.list))
    expect(listing).toMatchObject({ entries: [{ key: "k" }], unreadable: [] })
  })
)

it.scopedLive("clears away what a killed writer staged long ago", () =>
  Effect.gen(function* () {
    const directory = yield* scratch
    yield* fileStoreIn(directory)
    const staged = ["a", "b"].map((id) => join(directory, ".staging", `${id.repeat(64)}.${crypto.randomUUID()}`))
    for (const file of staged) writeFileSync(file, "{")
    utimesSync(staged[0]!, 0, 0)
    yield* fileStoreIn(directory)
    expect(readdirSync(join(directory, ".staging")).map((name) => name[0])).toEqual(["b"])
  })
)

it.scopedLive("reads a record that an editor saved, and takes an empty one for damaged", () =>
  Effect.gen(function* () {
    const directory = yield* scratch
    yield* within(directory)(Journal.run(Effect.succeed(1), k))
    const file = (yield* fileStoreIn(directory)).locate("k")
    const pretty = JSON.stringify(JSON.parse(readFileSync(file, "utf8")), null, 2)
    writeFileSync(file, `\ufeff${pretty.replaceAll("\n", "\r\n")}\r\n`)
    expect(yield* within(directory)(Journal.run(Effect.die("ran"), k))).toBe(1)
    writeFileSync(file, "")
    const error = yield* Effect.flip(within(directory)(Journal.run(Effect.die("ran"), k)))
    expect(error.message).toContain(`${file} is damaged`)
  })
)

it.scopedLive("stops the write when its directory is gone, is a file or is not named", () =>
  Effect.gen(function* () {
    const directory = join(yield* scratch, "journal")
    const write = Journal.run(Effect.die("ran"), k)
    const gone = Effect.sync(() => rmSync(directory, { recursive: true }))
    expect((yield* Effect.flip(within(directory)(Effect.zipRight(gone, write)))).message).toContain("ENOENT")
    writeFileSync(directory, "")
    expect((yield* Effect.flip(within(directory)(write))).message).toContain("ENOTDIR")
    expect((yield* Effect.flip(within("")(write))).message).toContain("empty path")
  })
)
