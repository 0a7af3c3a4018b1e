import type { JournalEntry } from "@seawall/kernel/journal/JournalEntry"
import * as Effect from "effect/Effect"
import { JournalRecordError, type JournalStoreError } from "../JournalErrors.ts"
import type { Store } from "../JournalTypes.ts"
import { decodeRecord, encodeRecord } from "./record.ts"

export type AccessError = JournalStoreError | JournalRecordError

export interface Reading {
  readonly record: string | undefined
  readonly entry: JournalEntry | undefined
  readonly now: number
}

export const read = (store: Store, key: string): Effect.Effect<Reading, AccessError> =>
  Effect.flatMap(store.read(key), ({ now, record }) => {
    const entry = record === undefined ? undefined : decodeRecord(record, () => store.locate(key), key)
    return entry instanceof JournalRecordError ? Effect.fail(entry) : Effect.succeed<Reading>({ record, entry, now })
  })

/**
 * Applies a decision to the key's entry, and decides again whenever another writer got in first. The first decision
 * is made on `known`, if that is given, in place of a read.
 */
export const update = (
  store: Store,
  key: string,
  decide: (entry: JournalEntry | undefined, now: number) => JournalEntry | undefined,
  known?: Reading
): Effect.Effect<{ readonly entry: JournalEntry | undefined; readonly changed: boolean }, AccessError> =>
  Effect.flatMap(known ? Effect.succeed(known) : read(store, key), ({ entry, now, record }) => {
    const next = decide(entry, now)
    if (next === entry) return Effect.succeed({ entry, changed: false })
    return Effect.flatMap(store.swap(key, record, next && encodeRecord(next)), (swapped) =>
      swapped ? Effect.succeed({ entry: next, changed: true }) : update(store, key, decide)
    )
  })
