// Compare-and-set on files, without a lock. A writer:
//   1. stages its change under a name that is never used again;
//   2. deletes every other change staged for the same key;
//   3. checks that the record is the one that it expects;
//   4. renames, which needs its staged name and so fails if a rival deleted that.
// Of two rivals, the later to stage sees the earlier in step 2. Either it deletes that change, or the change has
// landed and step 3 shows it. A writer that is killed or paused therefore blocks nobody and overwrites nothing.
import { catchError } from "#compat/effect"
import { makeFairSemaphore } from "@seawall/core/adapter"
import type { Store } from "@seawall/core/Journal"
import { JournalStoreError } from "@seawall/core/JournalErrors"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { randomUUID } from "node:crypto"
import { dirname, join, resolve } from "node:path"
import { batched } from "../batched.ts"
import { recordId } from "../recordId.ts"
import type { FileError, Files } from "./files.ts"

const recordName = /^[0-9a-f]{64}\.json$/
const stagedName = /^[0-9a-f]{64}\.[0-9a-f-]{36}$/
const abandonedAfter = 60_000
const privateFile = 0o600
const privateDirectory = 0o700
/** Bounds the open files, and the size of the staging directory that writers list. */
const parallelism = 64

const ifMissing = <A, const B>(effect: Effect.Effect<A, FileError>, value: B): Effect.Effect<A | B, FileError> =>
  catchError(effect, (error) => (error.missing ? Effect.succeed(value) : Effect.fail(error)))

export const makeFileStore = (files: Files, path: string): Effect.Effect<Store, JournalStoreError> =>
  Effect.gen(function* () {
    // An unset variable must not put the journal wherever the process happens to start.
    if (path === "") return yield* new JournalStoreError({ message: "The journal's directory is an empty path." })
    const directory = resolve(path)
    const staging = join(directory, ".staging")
    const withPlace = makeFairSemaphore(parallelism)

    const guarded = <A>(use: () => Effect.Effect<A, FileError>): Effect.Effect<A, JournalStoreError> =>
      Effect.mapError(
        withPlace(use),
        ({ cause, message }) =>
          new JournalStoreError({ message: `The journal in ${directory} cannot be used: ${message}.`, cause })
      )

    const fileOf = (id: string): string => join(directory, `${id}.json`)
    const load = (file: string): Effect.Effect<string | undefined, FileError> => ifMissing(files.read(file), undefined)
    const discard = (name: string): Effect.Effect<void, FileError> => files.remove(join(staging, name))
    const listStaged = batched<void, ReadonlyArray<string>, FileError>(() => files.list(staging))()
    const flushDirectory = batched<void, void, FileError>(() => files.flush(directory))()

    const swap = (
      id: string,
      expected: string | undefined,
      next: string | undefined
    ): Effect.Effect<boolean, FileError> => {
      const file = fileOf(id)
      const name = `${id}.${randomUUID()}`
      const staged = join(staging, name)
      const attempt = Effect.gen(function* () {
        // A removal is staged as an empty directory, into which the record is then renamed.
        yield* next === undefined
          ? files.makeDirectory(staged, privateDirectory)
          : files.create(staged, next, privateFile)
        const rivals = (yield* listStaged).filter((other) => other.startsWith(id))
        if (!rivals.includes(name)) return "displaced"
        for (const rival of rivals) if (rival !== name) yield* discard(rival)
        if ((yield* load(file)) !== expected) return "stale"
        const rename = next === undefined ? files.rename(file, join(staged, "removed")) : files.rename(staged, file)
        return yield* ifMissing(Effect.as(rename, "landed" as const), "displaced")
      })
      return attempt.pipe(
        Effect.onExit((exit) =>
          exit._tag === "Success" && exit.value === "landed" && next !== undefined
            ? Effect.void
            : Effect.ignore(discard(name))
        ),
        Effect.flatMap((outcome) => {
          if (outcome === "landed") return Effect.as(flushDirectory, true)
          if (outcome === "stale") return Effect.succeed(false)
          // A loser that staged again at once could displace the winner in turn.
          return Effect.flatMap(load(file), (record) =>
            record === expected ? swap(id, expected, next) : Effect.succeed(false)
          )
        })
      )
    }

    /** Each new directory is flushed into its parent, or a power cut could take the whole journal. */
    const create = (folder: string): Effect.Effect<unknown, FileError> =>
      Effect.catchIf(
        files.modifiedAt(folder),
        (error) => error.missing,
        () =>
          create(dirname(folder)).pipe(
            Effect.andThen(files.makeDirectory(folder, privateDirectory)),
            Effect.andThen(files.flush(dirname(folder)))
          )
      )

    // Deleting a staged change is always safe: at worst its writer stages it again.
    const clearAbandoned = Effect.gen(function* () {
      const cutoff = (yield* Clock.currentTimeMillis) - abandonedAfter
      for (const name of (yield* files.list(staging)).filter((name) => stagedName.test(name))) {
        if ((yield* ifMissing(files.modifiedAt(join(staging, name)), Infinity)) < cutoff) yield* discard(name)
      }
    })

    yield* guarded(() => Effect.andThen(create(staging), Effect.ignore(clearAbandoned)))

    return {
      read: (key) =>
        Effect.zipWith(
          guarded(() => load(fileOf(recordId(key)))),
          Clock.currentTimeMillis,
          (record, now) => ({ record, now })
        ),
      swap: (key, expected, next) => guarded(() => swap(recordId(key), expected, next)),
      records: Stream.fromIterableEffect(guarded(() => files.list(directory))).pipe(
        Stream.filter((name) => recordName.test(name)),
        Stream.map((name) => join(directory, name)),
        Stream.mapEffect((location) =>
          Effect.map(
            guarded(() => load(location)),
            (record) => ({ record, location })
          )
        ),
        Stream.filter((found): found is { record: string; location: string } => found.record !== undefined)
      ),
      locate: (key) => fileOf(recordId(key))
    }
  })
