import { causeOf, chainOf, isUsersError } from "@seawall/kernel/classify/chain"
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
import { mayFollowWrite } from "./lastHop.ts"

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

/** Of errors that stand side by side, as in an AggregateError, one that leaves a write in doubt must not be lost. */
const gravest = (errors: ReadonlyArray<SeawallError>): SeawallError | undefined => {
  const held = new Set(errors.flatMap((error) => chainOf(error).slice(1)))
  const outermost = errors.filter((error) => !held.has(error))
  return (
    outermost.find(({ _tag }) => _tag === "OutcomeUnknownError") ??
    outermost.find((error) => "mayHaveApplied" in error && error.mayHaveApplied) ??
    errors[0]
  )
}

const findOwn = (error: unknown): Recognised | undefined => {
  if (isSeawallError(error)) return ownError(error, false)
  const chain = chainOf(error)
  const own = gravest(chain.filter(isSeawallError))
  return own && ownError(own, chain.slice(0, chain.findIndex(isSeawallError)).some(isUsersError))
}

/** `now` is the wall clock, and `body` is the response's if the error does not hold it. */
export const recogniseNow = (error: unknown, now: number, body?: string): Recognised | undefined => {
  if (error instanceof Diagnosed) return { ...faultOf(error.diagnosis, error.cause, error.body), wrapped: false }
  const own = findOwn(error)
  if (own !== undefined) return own
  const direct = classifyError(error, now, body)
  const found = direct ?? (isUsersError(error) ? classifyError(causeOf(error), now, body) : undefined)
  if (found === undefined) return undefined
  const diagnosis = mayFollowWrite(error) ? { ...found, mayHaveApplied: true } : found
  return { ...faultOf(diagnosis, safeCause(error), body), wrapped: direct === undefined }
}

export const recognise = (error: unknown): Effect.Effect<Recognised | undefined> =>
  Effect.zipWith(readErrorBody(error) ?? Effect.succeed(undefined), Clock.currentTimeMillis, (body, now) =>
    recogniseNow(error, now, body)
  )
