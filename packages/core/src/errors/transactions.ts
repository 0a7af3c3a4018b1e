import { isUsersError } from "@seawall/kernel/classify/chain"
import { classifyError } from "@seawall/kernel/classify/classifyError"
import { textAt } from "@seawall/kernel/classify/fields"
import { safeCause } from "@seawall/kernel/redact"
import type * as Cause from "effect/Cause"
import { defectsOf, withDefectsAsErrors } from "../compat.ts"
import { Diagnosed } from "./Diagnosed.ts"

const asFailure = (defect: unknown): Diagnosed | undefined => {
  const isSqlError = textAt(defect, "_tag") === "SqlError" && !isUsersError(defect)
  const diagnosis = isSqlError ? classifyError(defect, 0) : undefined
  return diagnosis && new Diagnosed(diagnosis, safeCause(defect))
}

/**
 * @effect/sql makes a defect of a COMMIT or a ROLLBACK that fails. One that is the database's fault, such as a
 * serialization failure or a lost connection, is a failure like any other.
 */
export const withTransactionFailures = (cause: Cause.Cause<unknown>): Cause.Cause<unknown> =>
  defectsOf(cause).length === 0 ? cause : withDefectsAsErrors(cause, asFailure)
