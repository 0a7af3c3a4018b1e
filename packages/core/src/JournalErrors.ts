import type * as Redacted from "effect/Redacted"
import * as Schema from "effect/Schema"

const about = { key: Schema.String, message: Schema.String }
const cause = Schema.optional(Schema.Defect)

/** The key belongs to an operation with different input. Nothing was run. */
export class KeyReusedError extends Schema.TaggedError<KeyReusedError>()("KeyReusedError", about) {}

/** Another caller is running the key's operation, and this one may wait no longer. */
export class StillRunningError extends Schema.TaggedError<StillRunningError>()("StillRunningError", about) {}

/** The store could not be read or written. From `run`, it means that the operation was not started. */
export class JournalStoreError extends Schema.TaggedError<JournalStoreError>()("JournalStoreError", {
  message: Schema.String,
  cause
}) {}

/** A record is damaged, has a newer format or holds a result that the schema rejects. It was left as it is. */
export class JournalRecordError extends Schema.TaggedError<JournalRecordError>()("JournalRecordError", {
  reason: Schema.Literal("damaged", "newer", "schema"),
  /** The file or row. */
  location: Schema.String,
  message: Schema.String
}) {}

/** The operation succeeded, but its result could not be recorded. Later callers find the outcome unknown. */
export class UnrecordedResultError extends Schema.TaggedError<UnrecordedResultError>()("UnrecordedResultError", {
  ...about,
  cause
}) {
  /** What the operation returned. It is redacted and never encoded. */
  declare readonly result?: Redacted.Redacted<unknown>
}
