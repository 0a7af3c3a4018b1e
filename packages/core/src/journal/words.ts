import type { Doubt } from "@seawall/kernel/journal/JournalEntry"
import * as Redacted from "effect/Redacted"
import { OutcomeUnknownError } from "../Errors.ts"
import {
  JournalRecordError,
  JournalStoreError,
  KeyReusedError,
  StillRunningError,
  UnrecordedResultError
} from "../JournalErrors.ts"

const named = (key: string): string =>
  `The operation ${JSON.stringify(key.length > 200 ? `${key.slice(0, 200)}…` : key)}`

export const keyReused = (key: string): KeyReusedError =>
  new KeyReusedError({ key, message: `${named(key)} was started with different input. Use a new key for new input.` })

export const stillRunning = (key: string): StillRunningError =>
  new StillRunningError({ key, message: `${named(key)} is still running. Ask again later for its result.` })

export const runsInsideItself = (key: string): StillRunningError =>
  new StillRunningError({ key, message: `${named(key)} would wait for itself. Give the inner operation its own key.` })

export const claimNotKept = (key: string): JournalStoreError =>
  new JournalStoreError({
    message: `${named(key)} was not started, because the journal's store was too slow to keep its claim. Try again.`
  })

export const outcomeUnknown = (key: string, doubt: Omit<Doubt, "since">): OutcomeUnknownError =>
  new OutcomeUnknownError({
    attempts: 1,
    idempotencyKey: doubt.idempotencyKey,
    message: `${named(key)} may have been applied: ${doubt.reason}. Check whether it took effect, then resolve its journal entry.`
  })

export const unrecorded = (key: string, result: unknown, why: string, cause?: unknown): UnrecordedResultError =>
  Object.assign(
    new UnrecordedResultError({
      key,
      cause,
      message: `${named(key)} succeeded, but its result was not recorded. ${why} Resolve its journal entry with this error's result.`
    }),
    { result: Redacted.make(result) }
  )

export const resultRejected = (key: string, location: string, how: string): JournalRecordError =>
  new JournalRecordError({
    reason: "schema",
    location,
    message: `${named(key)} is done, but the schema rejects its result in ${location}: ${how}. Use a schema that reads it.`
  })
