import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { JournalStoreError } from "../JournalErrors.ts"
import type { Store } from "../JournalTypes.ts"
import * as validate from "../options/validate.ts"

export const makeMemoryStore = (capacity = 1_000_000): Store => {
  validate.wholeFrom(1)(capacity, "capacity")
  const records = new Map<string, string>()
  const full = `The journal is full, at ${capacity} entries. Give results a retention, or raise its capacity.`
  return {
    read: (key) => Effect.map(Clock.currentTimeMillis, (now) => ({ record: records.get(key), now })),
    swap: (key, expected, next) =>
      Effect.suspend(() => {
        if (records.get(key) !== expected) return Effect.succeed(false)
        if (next === undefined) records.delete(key)
        else if (expected !== undefined || records.size < capacity) records.set(key, next)
        else return Effect.fail(new JournalStoreError({ message: full }))
        return Effect.succeed(true)
      }),
    records: Stream.suspend(() =>
      Stream.fromIterable(Array.from(records.values(), (record) => ({ record, location: "memory" })))
    ),
    locate: () => "memory"
  }
}
