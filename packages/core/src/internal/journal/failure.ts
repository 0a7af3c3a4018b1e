import { classifyError } from "@seawall/kernel/classifyError"
import type { Doubt } from "@seawall/kernel/Entry"
import * as Cause from "effect/Cause"
import * as Either from "effect/Either"
import { isSeawallError } from "../../Errors.ts"

// The time only scales a server's hint, which does not matter here.
const diagnose = (error: unknown): ReturnType<typeof classifyError> => classifyError(error, 0)

export const isDuplicate = (error: unknown): boolean =>
  (isSeawallError(error) ? error._tag : diagnose(error)?.tag) === "AlreadyExistsError"

const provesNotApplied = (error: unknown): boolean => {
  if (!isSeawallError(error)) return diagnose(error)?.mayHaveApplied === false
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
    const seawall = isSeawallError(error) ? error : undefined
    const vouched =
      seawall?._tag !== "OutcomeUnknownError" && Either.getOrUndefined(Either.try(() => notApplied?.(error)))
    if (vouched === true || provesNotApplied(error)) continue
    return {
      reason: `it failed with ${seawall?._tag ?? diagnose(error)?.tag ?? "an error that does not show what was done"}`,
      idempotencyKey: seawall?._tag === "GaveUpError" ? undefined : seawall?.idempotencyKey
    }
  }
  return Cause.isInterrupted(cause) ? { reason: "it was interrupted" } : undefined
}
