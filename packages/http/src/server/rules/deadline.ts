import { type Frame, validate } from "@seawall/core/adapter"
import { deadlineHeader, readDeadline } from "../../client/deadline.ts"
import { marksOf } from "../../client/marks.ts"
import type { Problem } from "./problem.ts"

/** The calls in a handler end at the deadline. The handler has this much longer to answer for them, or fall back. */
export const grace = 5

export const readOptions = validate.record({ limit: validate.timeLimit })

const malformed: Problem = {
  status: 400,
  code: "timeout_malformed",
  title: `The ${deadlineHeader} header is malformed`,
  detail: "Send a number of milliseconds."
}

const late = { status: 504, code: "deadline_exceeded", title: "The deadline has passed" }

export const tooLate: Problem = { ...late, detail: "This request was not run.", notApplied: true }

/** The milliseconds that a request may take, or the answer to one that must not run. */
export const timeAllowed = (header: string | undefined, limit: number): number | Problem => {
  const allowed = header === undefined ? limit : Math.min(limit, readDeadline(header))
  if (Number.isNaN(allowed)) return malformed
  return allowed === 0 ? tooLate : allowed
}

/** A caller may try a slow handler again, but not one that has made retries of its own or left a write in doubt. */
export const cutShort = ({ cutRetries, ending, openWrites }: Frame): Problem => {
  const _tag = openWrites > 0 ? "OutcomeUnknownError" : (ending ?? (cutRetries ? "GaveUpError" : undefined))
  return { ...late, detail: "This request was stopped before it finished.", headers: _tag && marksOf({ _tag }) }
}
