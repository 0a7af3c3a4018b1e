import { field, type Fields, taggedError } from "#compat/errors"
import type * as Redacted from "effect/Redacted"
import type { PlainErrorClass } from "./errors/errorClass.ts"

/** Only `fields` are encoded. They may go to a server's callers, who must not learn its paths, tables or causes. */
const journalError =
  <Self, Details>() =>
  <Tag extends string>(tag: Tag, fields: Fields): PlainErrorClass<Self, Tag, Details & { readonly message: string }> =>
    taggedError(tag, fields) as never

const about = { key: field.string, message: field.string }

/** The key belongs to an operation with different input. Nothing was run. */
export class KeyReusedError extends journalError<KeyReusedError, { key: string }>()("KeyReusedError", about) {}

/** Another caller is running the key's operation, and this one may wait no longer. */
export class StillRunningError extends journalError<StillRunningError, { key: string }>()("StillRunningError", about) {}

/** The store could not be read or written. From `run`, it means that the operation was not started. */
export class JournalStoreError extends journalError<JournalStoreError, { cause?: unknown }>()("JournalStoreError", {
  message: field.reworded("The journal cannot be used. Try again later.")
}) {}

/** A record is damaged, has a newer format or holds a result that the schema rejects. It was left as it is. */
export class JournalRecordError extends journalError<
  JournalRecordError,
  {
    reason: "damaged" | "newer" | "schema"
    /** The file or row. */
    location: string
  }
>()("JournalRecordError", {
  reason: field.oneOf(["damaged", "newer", "schema"]),
  location: field.reworded("the journal"),
  message: field.reworded("A record in the journal cannot be read. Tell the service's operator.")
}) {}

/** The operation succeeded, but its result could not be recorded. Later callers find the outcome unknown. */
export class UnrecordedResultError extends journalError<UnrecordedResultError, { key: string; cause?: unknown }>()(
  "UnrecordedResultError",
  {
    key: field.string,
    message: field.reworded("The operation succeeded, but its result was not recorded. Do not send it again.")
  }
) {
  /** What the operation returned. It is redacted and never encoded. */
  declare readonly result?: Redacted.Redacted<unknown>
}
