import { errorsOf, hasDefects, hasInterrupts } from "#compat/cause"
import type { Doubt } from "@seawall/kernel/journal/JournalEntry"
import type * as Cause from "effect/Cause"
import type { SeawallError } from "../Errors.ts"
import type { Frame } from "../call/frame.ts"
import { isFromDatabase } from "../call/plainRequests.ts"
import { hasWaitedBeforeCall } from "../call/waits.ts"
import { classifyAsFaultNow } from "../errors/fault.ts"

const understand = (error: unknown): SeawallError | undefined => {
  // The time only scales a server's hint, which does not matter here.
  const recognised = classifyAsFaultNow(error, 0)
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

/** A rule that throws proves nothing. */
const vouches = <E>(notApplied: ((error: E) => unknown) | undefined, error: E): boolean => {
  try {
    return notApplied?.(error) === true
  } catch {
    return false
  }
}

/** Whether the errors came after a step that Seawall knows only as a request, or as a wait. */
const hadPlainStep = (frame: Frame, errors: ReadonlyArray<unknown>): boolean =>
  frame.wentOnAfterPlainWrite || hasWaitedBeforeCall(frame) || (frame.plainWrites > 0 && errors.some(isFromDatabase))

/** Why a failed run may have been applied, or nothing if it provably was not. It quotes no error's own words. */
export const doubtAfter = <E>(
  cause: Cause.Cause<E>,
  notApplied: ((error: E) => boolean) | undefined,
  frame: Frame
): Omit<Doubt, "since"> | undefined => {
  const { ending, openWrites, wrote } = frame
  if (hasDefects(cause)) return { reason: "it ended in a defect" }
  let vouchedFor = 0
  for (const error of errorsOf(cause)) {
    const known = understand(error)
    const vouched = known?._tag !== "OutcomeUnknownError" && vouches(notApplied, error)
    if (vouched) vouchedFor++
    if (vouched || (known && provesNotApplied(known))) continue
    return {
      reason: `it failed with ${known?._tag ?? "an error that does not show what was done"}`,
      idempotencyKey: known?._tag === "GaveUpError" ? undefined : known?.idempotencyKey
    }
  }
  if (hasInterrupts(cause)) return { reason: "it was interrupted" }
  // An error only shows what the failed step did. The frame has recorded the writes before that step.
  if (wrote) return { reason: "it failed after a write in it had been applied" }
  if (vouchedFor === 0 && hadPlainStep(frame, errorsOf(cause))) {
    return { reason: "it failed after a step outside any policy, which may have been a write" }
  }
  // A policy counts a write as open when it does not recognise its error. `notApplied` may recognise it.
  const explained = ending === "OutcomeUnknownError" ? 0 : vouchedFor
  return openWrites > explained ? { reason: "it failed after a write in it had no known outcome" } : undefined
}
