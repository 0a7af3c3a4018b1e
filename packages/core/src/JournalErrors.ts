import { identity } from "effect/Function"
import * as Option from "effect/Option"
import type * as Redacted from "effect/Redacted"
import * as Schema from "effect/Schema"

const about = { key: Schema.String, message: Schema.String }

// An encoded error may go to a server's callers, who must not learn its paths, tables or the database's words.
const encodedAs = (words: string): Schema.Schema<string> =>
  Schema.transform(Schema.String, Schema.String, { decode: identity, encode: () => words })
const cause = Schema.optionalToOptional(Schema.Unknown, Schema.Unknown, { decode: identity, encode: Option.none })

/** The key belongs to an operation with different input. Nothing was run. */
export class KeyReusedError extends Schema.TaggedError<KeyReusedError>()("KeyReusedError", about) {}

/** Another caller is running the key's operation, and this one may wait no longer. */
export class StillRunningError extends Schema.TaggedError<StillRunningError>()("StillRunningError", about) {}

/** The store could not be read or written. From `run`, it means that the operation was not started. */
export class JournalStoreError extends Schema.TaggedError<JournalStoreError>()("JournalStoreError", {
  message: encodedAs("The journal cannot be used. Try again later."),
  cause
}) {}

/** A record is damaged, has a newer format or holds a result that the schema rejects. It was left as it is. */
export class JournalRecordError extends Schema.TaggedError<JournalRecordError>()("JournalRecordError", {
  reason: Schema.Literal("damaged", "newer", "schema"),
  /** The file or row. */
  location: encodedAs("the journal"),
  message: encodedAs("A record in the journal cannot be read. Tell the service's operator.")
}) {}

/** The operation succeeded, but its result could not be recorded. Later callers find the outcome unknown. */
export class UnrecordedResultError extends Schema.TaggedError<UnrecordedResultError>()("UnrecordedResultError", {
  key: Schema.String,
  message: encodedAs("The operation succeeded, but its result was not recorded. Do not send it again."),
  cause
}) {
  /** What the operation returned. It is redacted and never encoded. */
  declare readonly result?: Redacted.Redacted<unknown>
}
