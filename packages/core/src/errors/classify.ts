/** What an error means. It builds no error, so that `Backoff` can be bundled without the classes and their Schemas. */
import { causeOf, causesOf, isSeawallError, isUsersError } from "@seawall/kernel/classify/causes"
import { classifyError } from "@seawall/kernel/classify/classifyError"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import * as Clock from "effect/Clock"

import * as Effect from "effect/Effect"
import type { AttemptError, GaveUpError, OutcomeUnknownError, SeawallError } from "../Errors.ts"
import { Diagnosed } from "./Diagnosed.ts"
import { readErrorBody } from "./errorBody.ts"
import { recentSecrets } from "./recentSecrets.ts"
import { mayFollowWrite } from "./redirectedReads.ts"

/**
 * One attempt's fault, with Seawall's error for it if there is one already, or the ending that a policy further in
 * came to. `wrapped` means inside a user's own error.
 */
export type Classified = { readonly wrapped: boolean } & (
  | { readonly diagnosis: Diagnosis; readonly error?: AttemptError; readonly ending?: undefined }
  | { readonly ending: GaveUpError | OutcomeUnknownError; readonly diagnosis?: undefined }
)

const isOwn = (error: unknown): error is SeawallError => isSeawallError(error)

/** In milliseconds. The error may be from another build, which has the other major's Duration, or a number. */
export const retryAfterOf = ({ retryAfter }: SeawallError): number | undefined => {
  if (typeof retryAfter === "number") return retryAfter
  const length = retryAfter?.value
  return length && ("millis" in length ? length.millis : "nanos" in length ? Number(length.nanos) / 1e6 : Infinity)
}

export const diagnosisOf = (error: AttemptError): Diagnosis => ({
  tag: error._tag,
  retryable: error.retryable,
  mayHaveApplied: error.mayHaveApplied,
  retryAfter: retryAfterOf(error),
  status: error.status,
  code: error.code,
  detail: error.detail,
  state: error._tag === "StateConflictError" ? error.state : undefined,
  method: error.method,
  url: error.url,
  idempotencyKey: error.idempotencyKey
})

const ownError = (error: SeawallError, wrapped: boolean): Classified =>
  error._tag === "GaveUpError" || error._tag === "OutcomeUnknownError"
    ? { ending: error, wrapped }
    : { error, diagnosis: diagnosisOf(error), wrapped }

/** Of errors that stand side by side, as in an AggregateError, one that leaves a write in doubt must not be lost. */
const gravest = (errors: ReadonlyArray<SeawallError>): SeawallError | undefined => {
  const held = new Set(errors.flatMap((error) => causesOf(error).slice(1)))
  const outermost = errors.filter((error) => !held.has(error))
  return (
    outermost.find(({ _tag }) => _tag === "OutcomeUnknownError") ??
    outermost.find((error) => "mayHaveApplied" in error && error.mayHaveApplied) ??
    errors[0]
  )
}

const findOwn = (error: unknown): Classified | undefined => {
  if (isOwn(error)) return ownError(error, false)
  const chain = causesOf(error)
  const own = gravest(chain.filter(isOwn))
  return own && ownError(own, chain.slice(0, chain.findIndex(isOwn)).some(isUsersError))
}

/** `now` is the wall clock, and `body` is the response's if the error does not hold it. */
export const classifyNow = (error: unknown, now: number, body?: string): Classified | undefined => {
  if (error instanceof Diagnosed) return { diagnosis: error.diagnosis, wrapped: false }
  const own = findOwn(error)
  if (own !== undefined) return own
  const secrets = recentSecrets()
  const direct = classifyError(error, now, body, secrets)
  const found = direct ?? (isUsersError(error) ? classifyError(causeOf(error), now, body, secrets) : undefined)
  if (found === undefined) return undefined
  return {
    diagnosis: mayFollowWrite(error) ? { ...found, mayHaveApplied: true } : found,
    wrapped: direct === undefined
  }
}

/** Gives `read` the wall clock, and the body of the error's response if that has to be waited for. */
export const withBody = <A>(
  error: unknown,
  read: (error: unknown, now: number, body?: string) => A
): Effect.Effect<A> =>
  Effect.flatMap(readErrorBody(error) ?? Effect.succeed(undefined), (body) =>
    Effect.map(Clock.currentTimeMillis, (now) => read(error, now, body))
  )

export const classify = (error: unknown): Effect.Effect<Classified | undefined> => withBody(error, classifyNow)
