import { readErrorBody } from "@seawall/core/errors/errorBody"
import { classifyError } from "@seawall/kernel/classify/classifyError"
import { Cause, Effect } from "effect"
import { inspect } from "node:util"

export const thrownBy = (call: PromiseLike<unknown>): Promise<unknown> =>
  Promise.resolve(call).then(
    () => Promise.reject(new Error("The call succeeded.")),
    (error: unknown) => error
  )

export const diagnosisOf = async (error: unknown) =>
  classifyError(error, Date.now(), await Effect.runPromise(readErrorBody(error) ?? Effect.succeed(undefined)))

export const diagnose = async (call: PromiseLike<unknown>) => diagnosisOf(await thrownBy(call))

/** Everything that a logger could print of a value. */
export const printed = (value: unknown): string =>
  [
    JSON.stringify(value),
    inspect(value, { showHidden: true, depth: null, maxStringLength: null, maxArrayLength: null }),
    Cause.pretty(Cause.fail(value), { renderErrorCause: true })
  ].join("\n")

export const unsent = { tag: "NetworkError", retryable: true, mayHaveApplied: false }
export const broken = { tag: "NetworkError", retryable: true, mayHaveApplied: true }
export const timedOut = { tag: "TimeoutError", retryable: true, mayHaveApplied: true }
export const throttled = { tag: "RateLimitError", retryable: true, mayHaveApplied: false }
export const busy = { tag: "StateConflictError", retryable: true, mayHaveApplied: false }
export const noCredit = { error: { message: "No credit.", type: "insufficient_quota", code: "insufficient_quota" } }
