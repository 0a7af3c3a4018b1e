/** The journal's error classes, with types that need no Effect. */
import * as Core from "@seawall/core/JournalErrors"
import type { JournalError, RecordError } from "../types/journaling.ts"

type ErrorClass<Instance> = new (
  details: Omit<Instance, keyof Error | "_tag"> & { readonly message: string }
) => Instance

/** The key belongs to an operation with different input. Nothing was run. */
export const KeyReusedError = Core.KeyReusedError as unknown as ErrorClass<KeyReusedError>
export type KeyReusedError = JournalError<"KeyReusedError", { key: string }>

/** Another caller is running the key's operation, and this one may wait no longer. */
export const StillRunningError = Core.StillRunningError as unknown as ErrorClass<StillRunningError>
export type StillRunningError = JournalError<"StillRunningError", { key: string }>

/** The store could not be read or written. From `run`, it means that the operation was not started. */
export const JournalStoreError = Core.JournalStoreError as unknown as ErrorClass<JournalStoreError>
export type JournalStoreError = JournalError<"JournalStoreError", unknown>

/** A record is damaged, has a newer format or holds a result that the schema rejects. It was left as it is. */
export const JournalRecordError = Core.JournalRecordError as unknown as ErrorClass<JournalRecordError>
export type JournalRecordError = RecordError

/** The operation succeeded, but its `result` could not be recorded. Later callers find the outcome unknown. */
export const UnrecordedResultError = Core.UnrecordedResultError as unknown as ErrorClass<UnrecordedResultError>
export type UnrecordedResultError = JournalError<"UnrecordedResultError", { key: string; result?: unknown }>
