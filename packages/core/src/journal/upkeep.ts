import * as JournalEntry from "@seawall/kernel/journal/JournalEntry"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { JournalRecordError, type JournalStoreError } from "../JournalErrors.ts"
import type * as Public from "../JournalTypes.ts"
import { decodeRecord } from "./record.ts"

/** A long retention can end after the last time that a Date holds. */
const date = (time: number): Date => new Date(Math.min(Math.max(time, -8.64e15), 8.64e15))

export const describe = (entry: JournalEntry.JournalEntry): Public.Entry => ({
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
        if (stored instanceof JournalRecordError) return unreadable.push(stored)
        const entry = JournalEntry.view(stored, now)
        return entry && entries.push(describe(entry))
      })
    )
    return { entries: entries.sort((a, b) => a.startedAt.getTime() - b.startedAt.getTime()), unreadable }
  })

/** How many records are removed at once, so that a store can share a flush among them, and their most characters. */
const together = { records: 64, length: 4_000_000 }

/** Each removal swaps the record that was read, so it cannot remove a claim that was made since. */
export const expire = (store: Public.Store, age: number): Effect.Effect<number, JournalStoreError> =>
  Effect.gen(function* () {
    const now = yield* storeTime(store)
    const due: Array<Effect.Effect<boolean, JournalStoreError>> = []
    let length = 0
    let count = 0
    const removeDue = Effect.suspend(() => {
      length = 0
      return Effect.map(Effect.all(due.splice(0), { concurrency: "unbounded" }), (removed) => {
        count += removed.filter(Boolean).length
      })
    })
    yield* Stream.runForEach(store.records, ({ location, record }) => {
      const entry = decodeRecord(record, () => location)
      if (entry instanceof JournalRecordError || JournalEntry.expire(entry, now, age) === entry) return Effect.void
      due.push(store.swap(entry.key, record, undefined))
      length += record.length
      return due.length < together.records && length < together.length ? Effect.void : removeDue
    })
    yield* removeDue
    return count
  })
