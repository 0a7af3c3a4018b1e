import { chainOf } from "@seawall/kernel/classify/chain"
import { safeCause } from "@seawall/kernel/redact"
import { leavesDoubt } from "@seawall/kernel/retry"
import { OutcomeUnknownError } from "../../Errors.ts"
import { StillRunningError, UnrecordedResultError } from "../../JournalErrors.ts"
import type { Recognised } from "../recognise.ts"

const shownBy = (known: Recognised | undefined): OutcomeUnknownError | undefined => {
  if (known === undefined) return undefined
  if (known.ending !== undefined) return known.ending._tag === "OutcomeUnknownError" ? known.ending : undefined
  const { diagnosis, error } = known
  const inDoubt = leavesDoubt(diagnosis, false) || (error._tag === "AlreadyExistsError" && error.afterUnknownOutcome)
  return inDoubt
    ? new OutcomeUnknownError({ attempts: 1, last: error, idempotencyKey: diagnosis.idempotencyKey })
    : undefined
}

const journalMayApply = (link: object): boolean =>
  link instanceof StillRunningError || link instanceof UnrecordedResultError

/**
 * The error that ends a chain because a step may have applied a write. `openWrites` covers those whose own
 * error was lost, to a `mapError` or an `Effect.timeout`.
 */
export const doubtAbout = (
  step: string,
  errors: ReadonlyArray<unknown>,
  findings: ReadonlyArray<Recognised | undefined>,
  openWrites: number
): OutcomeUnknownError | undefined => {
  const shown = findings.map(shownBy).find((doubt) => doubt !== undefined)
  if (shown !== undefined || (openWrites === 0 && !errors.flatMap(chainOf).some(journalMayApply))) return shown
  const message = `The step "${step}" gave no answer, and a write in it may have been applied, so no other step was tried. Check whether it took effect before you send it again.`
  return Object.assign(new OutcomeUnknownError({ attempts: 1, message }), { cause: safeCause(errors[0]) })
}
