import { causeOf, chainOf } from "@seawall/kernel/classify/chain"
import { classifyError } from "@seawall/kernel/classifyError"
import type { Diagnosis } from "@seawall/kernel/Diagnosis"
import { safeCause } from "@seawall/kernel/redact"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Redacted from "effect/Redacted"
import {
  type AttemptError,
  faultClasses,
  type GaveUpError,
  isSeawallError,
  type OutcomeUnknownError,
  type SeawallError
} from "../Errors.ts"
import { Diagnosed } from "./contract.ts"
import { readErrorBody } from "./errorBody.ts"
import { failedOnRead } from "./lastHop.ts"

export interface Fault {
  readonly diagnosis: Diagnosis
  readonly error: AttemptError
}

/** One attempt's fault, or the ending that a policy further in came to. `wrapped` means inside a user's own error. */
export type Recognised = { readonly wrapped: boolean } & (
  | (Fault & { readonly ending?: undefined })
  | { readonly ending: GaveUpError | OutcomeUnknownError; readonly diagnosis?: undefined }
)

export const faultOf = (diagnosis: Diagnosis, cause?: unknown, body?: string | Redacted.Redacted): Fault => {
  const { finished: _, tag, ...details } = diagnosis
  const error = new faultClasses[tag]({
    ...details,
    cause,
    body: Predicate.isString(body) ? Redacted.make(body) : body
  })
  return { diagnosis, error }
}

export const diagnosisOf = (error: AttemptError): Diagnosis => ({
  tag: error._tag,
  retryable: error.retryable,
  mayHaveApplied: error.mayHaveApplied,
  retryAfter: error.retryAfter && Duration.toMillis(error.retryAfter),
  status: error.status,
  code: error.code,
  detail: error.detail,
  state: error._tag === "StateConflictError" ? error.state : undefined,
  method: error.method,
  url: error.url,
  idempotencyKey: error.idempotencyKey
})

const ownError = (error: SeawallError, wrapped: boolean): Recognised =>
  error._tag === "GaveUpError" || error._tag === "OutcomeUnknownError"
    ? { ending: error, wrapped }
    : { error, diagnosis: diagnosisOf(error), wrapped }

const libraryWrappers: ReadonlySet<unknown> = new Set([
  "UnknownException",
  "RequestError",
  "ResponseError",
  "HttpRequestError",
  "HttpResponseError"
])

const isUsers = (error: unknown): boolean => Predicate.hasProperty(error, "_tag") && !libraryWrappers.has(error._tag)

const findOwn = (error: unknown): Recognised | undefined => {
  let wrapped = false
  for (const link of chainOf(error)) {
    if (isSeawallError(link)) return ownError(link, wrapped)
    wrapped ||= isUsers(link)
  }
  return undefined
}

/** `now` is the wall clock, and `body` is the response's if the error does not hold it. */
export const recogniseNow = (error: unknown, now: number, body?: string): Recognised | undefined => {
  if (error instanceof Diagnosed) return { ...faultOf(error.diagnosis, error.cause, error.body), wrapped: false }
  const own = findOwn(error)
  if (own !== undefined) return own
  const found = classifyError(error, now, body)
  const diagnosis = found && failedOnRead(error) ? { ...found, mayHaveApplied: true } : found
  if (diagnosis !== undefined) return { ...faultOf(diagnosis, safeCause(error), body), wrapped: false }
  const inner = isUsers(error) ? causeOf(error) : undefined
  const hidden = inner === undefined ? undefined : classifyError(inner, now, body)
  return hidden && { ...faultOf(hidden, safeCause(error), body), wrapped: true }
}

export const recognise = (error: unknown): Effect.Effect<Recognised | undefined> =>
  Effect.zipWith(readErrorBody(error) ?? Effect.succeed(undefined), Clock.currentTimeMillis, (body, now) =>
    recogniseNow(error, now, body)
  )
