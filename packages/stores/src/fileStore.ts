// Compare-and-set on files, without a lock. A writer:
//   1. stages its change under a name that is never used again;
//   2. deletes every other change staged for the same key;
//   3. checks that the record is the one that it expects;
//   4. renames, which needs its staged name and so fails if a rival deleted that.
// Of two rivals, the later to stage sees the earlier in step 2. Either it deletes that change, or the change has
// landed and step 3 shows it. A writer that is killed or paused therefore blocks nobody and overwrites nothing.
import type { PlatformError } from "@effect/platform/Error"
import * as FileSystem from "@effect/platform/FileSystem"
import type { Store } from "@seawall/core/Journal"
import { JournalStoreError } from "@seawall/core/JournalErrors"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { randomUUID } from "node:crypto"
import { dirname, join, resolve } from "node:path"
import { recordId } from "./recordId.ts"

const recordName = /^[0-9a-f]{64}\.json$/
const stagedName = /^[0-9a-f]{64}\.[0-9a-f-]{36}$/
const abandonedAfter = 60_000
const privateFile = 0o600
const privateDirectory = 0o700
/** Bounds the open files, and the staging directory that every write lists. */
const parallelism = 32

const encoder = new TextEncoder()

const ifNotFound =
  <B>(value: B) =>
  <A>(effect: Effect.Effect<A, PlatformError>): Effect.Effect<A | B, PlatformError> =>
    Effect.catchIf(
      effect,
      (error) => error._tag === "SystemError" && error.reason === "NotFound",
      () => Effect.succeed(value)
    )

export const makeFileStore = (path: string): Effect.Effect<Store, JournalStoreError, FileSystem.FileSystem> =>
  Effect.gen(function* () {
    // An unset variable must not put the journal wherever the process happens to start.
    if (path === "") return yield* new JournalStoreError({ message: "The journal's directory is an empty path." })
    const fs = yield* FileSystem.FileSystem
    const directory = resolve(path)
    const staging = join(directory, ".staging")
    const turns = yield* Effect.makeSemaphore(parallelism)

    const guarded = <A>(effect: Effect.Effect<A, PlatformError>): Effect.Effect<A, JournalStoreError> =>
      Effect.mapError(turns.withPermits(1)(effect), (cause) => {
        const message = `The journal in ${directory} cannot be used: ${cause.description ?? cause.message}.`
        return new JournalStoreError({ message, cause })
      })

    const fileOf = (id: string): string => join(directory, `${id}.json`)
    const load = (file: string): Effect.Effect<string | undefined, PlatformError> =>
      ifNotFound(undefined)(fs.readFileString(file))
    const discard = (name: string): Effect.Effect<void, PlatformError> =>
      fs.remove(join(staging, name), { recursive: true, force: true })
    const flush = (folder: string): Effect.Effect<void, PlatformError> =>
      Effect.scoped(Effect.flatMap(fs.open(folder), (handle) => handle.sync))

    /** A removal is staged as an empty directory, into which the record is then renamed. */
    const stage = (staged: string, next: string | undefined): Effect.Effect<void, PlatformError> =>
      next === undefined
        ? fs.makeDirectory(staged, { mode: privateDirectory })
        : Effect.scoped(
            Effect.flatMap(fs.open(staged, { flag: "wx", mode: privateFile }), (file) =>
              Effect.zipRight(file.writeAll(encoder.encode(next)), file.sync)
            )
          )

    const swap = (
      id: string,
      expected: string | undefined,
      next: string | undefined
    ): Effect.Effect<boolean, PlatformError> => {
      const file = fileOf(id)
      const name = `${id}.${randomUUID()}`
      const staged = join(staging, name)
      const attempt = Effect.gen(function* () {
        yield* stage(staged, next)
        const rivals = (yield* fs.readDirectory(staging)).filter((other) => other.startsWith(id))
        if (!rivals.includes(name)) return "displaced"
        for (const rival of rivals) if (rival !== name) yield* discard(rival)
        if ((yield* load(file)) !== expected) return "stale"
        const rename = next === undefined ? fs.rename(file, join(staged, "removed")) : fs.rename(staged, file)
        return yield* ifNotFound("displaced" as const)(Effect.as(rename, "landed" as const))
      })
      return attempt.pipe(
        Effect.onExit((exit) =>
          exit._tag === "Success" && exit.value === "landed" && next !== undefined
            ? Effect.void
            : Effect.ignore(discard(name))
        ),
        Effect.flatMap((outcome) => {
          if (outcome === "landed") return Effect.as(flush(directory), true)
          if (outcome === "stale") return Effect.succeed(false)
          // A loser that staged again at once could displace the winner in turn.
          return Effect.flatMap(load(file), (record) =>
            record === expected ? swap(id, expected, next) : Effect.succeed(false)
          )
        })
      )
    }

    const create = (folder: string): Effect.Effect<void, PlatformError> =>
      Effect.unlessEffect(
        Effect.suspend(() => create(dirname(folder))).pipe(
          Effect.zipRight(fs.makeDirectory(folder, { recursive: true, mode: privateDirectory })),
          Effect.zipRight(flush(dirname(folder)))
        ),
        fs.exists(folder)
      )

    // Deleting a staged change is always safe: at worst its writer stages it again.
    const clearAbandoned = Effect.gen(function* () {
      const cutoff = (yield* Clock.currentTimeMillis) - abandonedAfter
      for (const name of (yield* fs.readDirectory(staging)).filter((name) => stagedName.test(name))) {
        const info = yield* ifNotFound(undefined)(fs.stat(join(staging, name)))
        if (info && Option.exists(info.mtime, (time) => time.getTime() < cutoff)) yield* discard(name)
      }
    })

    yield* guarded(Effect.zipRight(create(staging), Effect.ignore(clearAbandoned)))

    return {
      read: (key) =>
        Effect.zipWith(guarded(load(fileOf(recordId(key)))), Clock.currentTimeMillis, (record, now) => ({
          record,
          now
        })),
      swap: (key, expected, next) => guarded(Effect.suspend(() => swap(recordId(key), expected, next))),
      records: Stream.fromIterableEffect(guarded(fs.readDirectory(directory))).pipe(
        Stream.filter((name) => recordName.test(name)),
        Stream.map((name) => join(directory, name)),
        Stream.mapConcatEffect((location) =>
          Effect.map(guarded(load(location)), (record) => (record === undefined ? [] : [{ record, location }]))
        )
      ),
      locate: (key) => fileOf(recordId(key))
    }
  })
