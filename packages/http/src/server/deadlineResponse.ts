import type { HttpServerResponse } from "@effect/platform/HttpServerResponse"
import type { Frame } from "@seawall/core/adapter"
import { marksOf } from "../client/marks.ts"
import { deadlineHeader } from "../client/deadline.ts"
import { problem } from "./problem.ts"

export const malformed: HttpServerResponse = problem(
  400,
  "timeout_malformed",
  `The ${deadlineHeader} header is malformed`,
  "Send a number of milliseconds."
)

const late = (detail: string, headers?: Readonly<Record<string, string>>): HttpServerResponse =>
  problem(504, "deadline_exceeded", "The deadline has passed", detail, headers)

export const tooLate: HttpServerResponse = late("This request was not run.")

/** A caller may try a slow handler again, but not one that has made retries of its own or left a write in doubt. */
export const cutShort = ({ cutRetries, ending, openWrites }: Frame): HttpServerResponse => {
  const _tag = openWrites > 0 ? "OutcomeUnknownError" : (ending ?? (cutRetries ? "GaveUpError" : undefined))
  return late("This request was stopped before it finished.", _tag && marksOf({ _tag }))
}
