import * as Schema from "effect/Schema"

/** Why one step of a chain gave no answer. */
export interface StepReason {
  /** It failed, its result was rejected, or it had no last good value. */
  readonly _tag: "Failed" | "Rejected" | "Missing"
  readonly step: string
}

/** No step of a chain answered. Only each reason's `_tag` and `step` are encoded. */
export class FallbackError<Reason extends StepReason = StepReason> extends Schema.TaggedError<FallbackError>()(
  "FallbackError",
  {
    message: Schema.String,
    reasons: Schema.Array(
      Schema.Struct({ _tag: Schema.Literal("Failed", "Rejected", "Missing"), step: Schema.String })
    ),
    /** The soonest that any step is worth trying again, when that is known. */
    retryAfter: Schema.optional(Schema.DurationFromMillis)
  }
) {
  /** One for each step, in order. */
  declare readonly reasons: ReadonlyArray<Reason>
}
