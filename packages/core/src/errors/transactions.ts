import { defectsOf, withDefectsAsErrors } from "#compat/cause"
import { causeOf, isUsersError } from "@seawall/kernel/classify/causes"
import { classifyError } from "@seawall/kernel/classify/classifyError"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { textAt } from "@seawall/kernel/classify/fields"
import { safeCause } from "@seawall/kernel/redact"
import type * as Cause from "effect/Cause"
import { Diagnosed } from "./Diagnosed.ts"

/** pg's words for a statement that it did not send, because the connection was gone. So nothing was committed. */
const neverSent = "Client has encountered a connection error and is not queryable"
const lostEarlier: Diagnosis = {
  tag: "NetworkError",
  retryable: true,
  mayHaveApplied: false,
  detail: "the connection was lost before the transaction was committed"
}

const asFailure = (defect: unknown): Diagnosed | undefined => {
  if (textAt(defect, "_tag") !== "SqlError" || isUsersError(defect)) return undefined
  const diagnosis = textAt(causeOf(defect), "message") === neverSent ? lostEarlier : classifyError(defect, 0)
  return diagnosis && new Diagnosed(diagnosis, safeCause(defect))
}

/**
 * @effect/sql makes a defect of a COMMIT or a ROLLBACK that fails. One that is the database's fault, such as a
 * serialization failure or a lost connection, is a failure like any other.
 */
export const withTransactionFailures = (cause: Cause.Cause<unknown>): Cause.Cause<unknown> =>
  defectsOf(cause).length === 0 ? cause : withDefectsAsErrors(cause, asFailure)
