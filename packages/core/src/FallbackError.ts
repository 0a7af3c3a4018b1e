import { field } from "#compat/errors"
import type { Duration } from "effect/Duration"
import { wordedError } from "./errors/encoding.ts"
import type { PlainErrorClass } from "./errors/errorClass.ts"

/** Why one step of a chain gave no answer. */
export interface StepReason {
  /** It failed, its result was rejected, or it had no last good value. */
  readonly _tag: "Failed" | "Rejected" | "Missing"
  readonly step: string
}

interface FallbackDetails {
  readonly message: string
  readonly retryAfter?: Duration | undefined
  readonly reasons: ReadonlyArray<StepReason>
}

const Base = wordedError("FallbackError", {
  reasons: field.listOf({ _tag: field.oneOf(["Failed", "Rejected", "Missing"]), step: field.string })
})

/**
 * No step of a chain answered. `retryAfter` is the soonest that any step is worth trying again, when that is known.
 * Of each reason, only `_tag` and `step` are encoded.
 */
export class FallbackError<Reason extends StepReason = StepReason> extends (Base as PlainErrorClass<
  FallbackError,
  "FallbackError",
  FallbackDetails
>) {
  /** One for each step, in order. */
  declare readonly reasons: ReadonlyArray<Reason>
}
