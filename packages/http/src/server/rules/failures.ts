import { type Frame, classifyAsFaultNow, wordingOf } from "@seawall/core/adapter"
import { GaveUpError, isSeawallError, OutcomeUnknownError, type SeawallError } from "@seawall/core/Errors"
import { FallbackError } from "@seawall/core/FallbackError"
import { causesOf } from "@seawall/kernel/classify/causes"
import { finishedHeader } from "@seawall/kernel/classify/Diagnosis"
import { isIdempotentMethod } from "@seawall/kernel/classify/methods"
import * as Duration from "effect/Duration"
import * as Predicate from "effect/Predicate"
import { marksOf } from "../../client/marks.ts"
import { type HeaderFields, type Problem, retryAfter } from "./problem.ts"

export type Failure = SeawallError | FallbackError

export const isFailure = (error: unknown): error is Failure => isSeawallError(error) || error instanceof FallbackError

/** A body is read after its call has returned, so a lost connection then comes in the platform's or fetch's words. */
const isFromReadingBody = (error: unknown): boolean =>
  (Predicate.isTagged(error, "ResponseError") && Predicate.hasProperty(error, "reason") && error.reason === "Decode") ||
  (error instanceof TypeError && error.message === "terminated")

/** Seawall's error, perhaps inside a library's, or a marked response in an SDK's. `wrapped` means inside the user's. */
const failureIn = (
  error: unknown,
  now: number
): { readonly failure: Failure; readonly wrapped: boolean } | undefined => {
  if (isFailure(error)) return { failure: error, wrapped: false }
  const known = classifyAsFaultNow(error, now)
  if (known === undefined) return undefined
  const { wrapped } = known
  if (known.ending !== undefined) return { failure: known.ending, wrapped }
  const { diagnosis, error: last } = known
  const ending = { attempts: 1, last, retryAfter: last.retryAfter }
  if (diagnosis.finished === "in doubt") return { failure: new OutcomeUnknownError(ending), wrapped }
  if (diagnosis.finished && last.category === "transient") {
    return { failure: new GaveUpError({ ...ending, reason: "not retryable" }), wrapped }
  }
  const ours = causesOf(error).some((link) => isSeawallError(link) || isFromReadingBody(link))
  return diagnosis.finished || ours ? { failure: last, wrapped } : undefined
}

/**
 * The gravest failure among the errors that a handler ended in. It is Seawall's to answer only if none of the errors
 * is the user's own.
 */
export const gravestOf = (
  errors: ReadonlyArray<unknown>,
  now: number
): { readonly failure: Failure; readonly ours: boolean } | undefined => {
  const found = errors.map((error) => failureIn(error, now))
  const gravest =
    found.find((one) => one?.failure._tag === "OutcomeUnknownError") ?? found.find(Predicate.isNotUndefined)
  return gravest && { failure: gravest.failure, ours: found.every((one) => one?.wrapped === false) }
}

/** The same, and notes in the request's frame whether a call gave up. */
export const gravestIn = (frame: Frame, errors: ReadonlyArray<unknown>, now: number): ReturnType<typeof gravestOf> => {
  const gravest = gravestOf(errors, now)
  const tag = gravest?.failure._tag
  if (tag === "OutcomeUnknownError" || tag === "GaveUpError") frame.ending ??= tag
  return gravest
}

/** Whether the service's operator should hear of a failure that was answered with this status. */
export const deservesLog = (failure: Failure, status: number): boolean =>
  status >= 500 || failure._tag === "OutcomeUnknownError"

/** The answer to this failure tells the caller to try again later. */
const invitesRetry = (failure: Failure): boolean =>
  failure._tag === "FallbackError" || failure._tag === "GaveUpError" || failure.category === "transient"

/**
 * It may pass, and running its step again would double nothing. A policy ends a doubtful write in OutcomeUnknownError,
 * so one that gave up left none.
 */
export const isSafeToRetry = (failure: Failure): boolean => {
  if (!invitesRetry(failure)) return false
  if (!("mayHaveApplied" in failure) || !failure.mayHaveApplied) return true
  return failure.method !== undefined && isIdempotentMethod(failure.method)
}

/** The marks that stop retries. A retryable fault that no policy has retried gets none, and nor does a 4xx. */
const marksFor = (error: Failure, status: number): HeaderFields | undefined => {
  if (error._tag === "FallbackError") return marksOf({ _tag: "GaveUpError" })
  return "retryable" in error && (error.retryable || status < 500) ? undefined : marksOf(error)
}

/** The headers that say when to try again, or not to. */
export const headersFor = (error: Failure, status: number): HeaderFields => ({
  ...(error.retryAfter && retryAfter(Duration.toMillis(error.retryAfter))),
  ...marksFor(error, status)
})

/** The answer to a handler's failure. After a write, "try again" would double it, so the outcome is called unknown. */
export const problemFor = (
  failure: Failure,
  { wrote }: Frame,
  ownStatus: ((error: Failure) => number | undefined) | undefined
): Problem => {
  const told = wrote && invitesRetry(failure) ? new OutcomeUnknownError({ attempts: 1 }) : failure
  const [usual, code, title, detail] = wordingOf(told)
  const status = ownStatus?.(told) ?? usual
  return { status, code, title, detail, headers: headersFor(told, status), notApplied: isSafeToRetry(told) }
}

/** The marks to add to a response. However a handler words its failure, one after giving up must not be retried. */
export const marksAfter = ({ ending }: Frame, status: number, headers: HeaderFields): HeaderFields | undefined =>
  ending === undefined || finishedHeader in headers || (status < 500 && status !== 429)
    ? undefined
    : marksOf({ _tag: ending })
