import * as Entry from "@seawall/kernel/journal/Entry"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Stream from "effect/Stream"
import type { JournalRecordError, JournalStoreError } from "../JournalErrors.ts"
import type * as Public from "../JournalTypes.ts"
import { decodeRecord } from "./record.ts"

/** A long retention can end after the last time that a Date holds. */
const date = (time: number): Date => new Date(Math.min(Math.max(time, -8.64e15), 8.64e15))

export const describe = (entry: Entry.Entry): Public.Entry => ({
  key: entry.key,
  state: entry.state,
  startedAt: date(entry.startedAt),
  ...(entry.state === "done" && {
    endedAt: date(entry.finishedAt),
    expiresAt: entry.expiresAt === undefined ? undefined : date(entry.expiresAt)
  }),
  ...(entry.state === "unknown" && { endedAt: date(entry.since), reason: entry.reason })
})

// No entry has the empty key.
const storeTime = (store: Public.Store): Effect.Effect<number, JournalStoreError> =>
  Effect.map(store.read(""), ({ now }) => now)

export const list = (store: Public.Store): Effect.Effect<Public.Listing, JournalStoreError> =>
  Effect.gen(function* () {
    const now = yield* storeTime(store)
    const entries: Array<Public.Entry> = []
    const unreadable: Array<JournalRecordError> = []
    yield* Stream.runForEach(store.records, ({ location, record }) =>
      Effect.sync(() => {
        const stored = decodeRecord(record, () => location)
        if (Either.isLeft(stored)) return unreadable.push(stored.left)
        const entry = Entry.view(stored.right, now)
        return entry && entries.push(describe(entry))
      })
    )
    return { entries: entries.sort((a, b) => a.startedAt.getTime() - b.startedAt.getTime()), unreadable }
  })

/** Each removal names the very record that it judged, so it cannot take a newer claim with it. */
export const expire = (store: Public.Store, age: number): Effect.Effect<number, JournalStoreError> =>
  Effect.flatMap(storeTime(store), (now) =>
    Stream.runFoldEffect(store.records, 0, (count, { location, record }) => {
      const entry = Either.getOrUndefined(decodeRecord(record, () => location))
      if (entry === undefined || Entry.expire(entry, now, age) === entry) return Effect.succeed(count)
      return Effect.map(store.swap(entry.key, record, undefined), (removed) => count + Number(removed))
    })
  )
