import { safeCause } from "@seawall/kernel/redact"
import { leavesDoubt } from "@seawall/kernel/control/retry"
import { OutcomeUnknownError } from "../Errors.ts"
import type { Frame } from "../call/frame.ts"
import type { FaultOrEnding } from "../errors/fault.ts"
import { recentSecrets } from "../errors/recentSecrets.ts"

const shownBy = (known: FaultOrEnding | undefined, { ending }: Frame): OutcomeUnknownError | undefined => {
  if (known === undefined) return undefined
  if (known.ending !== undefined) return known.ending._tag === "OutcomeUnknownError" ? known.ending : undefined
  const { diagnosis, error } = known
  // The step's own policy made that mark, and knew better than the method shows whether the request was a write.
  if (diagnosis.finished === true && ending === "GaveUpError") return undefined
  const inDoubt = leavesDoubt(diagnosis, false) || (error._tag === "AlreadyExistsError" && error.afterUnknownOutcome)
  return inDoubt
    ? new OutcomeUnknownError({ attempts: 1, last: error, idempotencyKey: diagnosis.idempotencyKey })
    : undefined
}

/**
 * The error that ends a chain because a step may have applied a write. The frame knows of those whose own
 * error was lost, to a `mapError` or an `Effect.timeout`, and of a journal's runs.
 */
export const doubtAbout = (
  step: string,
  errors: ReadonlyArray<unknown>,
  findings: ReadonlyArray<FaultOrEnding | undefined>,
  frame: Frame
): OutcomeUnknownError | undefined => {
  const shown = findings.map((known) => shownBy(known, frame)).find((doubt) => doubt !== undefined)
  if (shown !== undefined || (frame.openWrites === 0 && !frame.wrote)) return shown
  const message = `The step "${step}" gave no answer, and a write in it may have been applied, so no other step was tried. Check whether it took effect before you send it again.`
  return Object.assign(new OutcomeUnknownError({ attempts: 1, message }), {
    cause: safeCause(errors[0], recentSecrets())
  })
}
