import type { Doubt } from "@seawall/kernel/Entry"
import * as Cause from "effect/Cause"
import * as Either from "effect/Either"
import type { SeawallError } from "../../Errors.ts"
import type { Frame } from "../frame.ts"
import { recogniseNow } from "../recognise.ts"

const understand = (error: unknown): SeawallError | undefined => {
  // The time only scales a server's hint, which does not matter here.
  const recognised = recogniseNow(error, 0)
  return recognised && (recognised.ending === undefined ? recognised.error : recognised.ending)
}

export const isDuplicate = (error: unknown): boolean => understand(error)?._tag === "AlreadyExistsError"

const provesNotApplied = (error: SeawallError): boolean => {
  switch (error._tag) {
    case "OutcomeUnknownError":
      return false
    case "GaveUpError":
      return error.last === undefined ? error.attempts === 0 : provesNotApplied(error.last)
    case "AlreadyExistsError":
      return !error.mayHaveApplied && !error.afterUnknownOutcome
    default:
      return !error.mayHaveApplied
  }
}

/** Why a failed run may have been applied, or nothing if it provably was not. It quotes no error's own words. */
export const doubtAfter = <E>(
  cause: Cause.Cause<E>,
  notApplied: ((error: E) => boolean) | undefined
): Omit<Doubt, "since"> | undefined => {
  if (Cause.isDie(cause)) return { reason: "it ended in a defect" }
  for (const error of Cause.failures(cause)) {
    const known = understand(error)
    const vouched = known?._tag !== "OutcomeUnknownError" && Either.getOrNull(Either.try(() => notApplied?.(error)))
    if (vouched === true || (known && provesNotApplied(known))) continue
    return {
      reason: `it failed with ${known?._tag ?? "an error that does not show what was done"}`,
      idempotencyKey: known?._tag === "GaveUpError" ? undefined : known?.idempotencyKey
    }
  }
  return Cause.isInterrupted(cause) ? { reason: "it was interrupted" } : undefined
}

/** An error speaks only of the step that failed. The frame knows of the writes before it. */
export const doubtWithin = ({ wrote }: Frame): Omit<Doubt, "since"> | undefined =>
  wrote ? { reason: "it failed after a write in it had been applied" } : undefined
