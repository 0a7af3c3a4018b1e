import * as Schema from "effect/Schema"
import { encodedFields, statusAnnotation } from "./errors/encoding.ts"

/** Why one step of a chain gave no answer. */
export interface StepReason {
  /** It failed, its result was rejected, or it had no last good value. */
  readonly _tag: "Failed" | "Rejected" | "Missing"
  readonly step: string
}

/**
 * No step of a chain answered. `retryAfter` is the soonest that any step is worth trying again, when that is known.
 * Of each reason, only `_tag` and `step` are encoded.
 */
export class FallbackError<Reason extends StepReason = StepReason> extends Schema.TaggedError<FallbackError>()(
  "FallbackError",
  {
    ...encodedFields("FallbackError"),
    reasons: Schema.Array(Schema.Struct({ _tag: Schema.Literal("Failed", "Rejected", "Missing"), step: Schema.String }))
  },
  statusAnnotation("FallbackError")
) {
  /** One for each step, in order. */
  declare readonly reasons: ReadonlyArray<Reason>
}
