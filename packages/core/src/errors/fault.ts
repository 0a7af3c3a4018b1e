/** Classifies an error, and builds one of Seawall's errors to stand for it. */
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Redacted from "effect/Redacted"
import { type AttemptError, faultClasses, GaveUpError, OutcomeUnknownError, type SeawallError } from "../Errors.ts"
import { Diagnosed } from "./Diagnosed.ts"
import { classifyNow, type Classified, retryAfterOf, withBody } from "./classify.ts"

export interface Fault {
  readonly diagnosis: Diagnosis
  readonly error: AttemptError
}

export type FaultOrEnding =
  | (Fault & { readonly wrapped: boolean; readonly ending?: undefined })
  | Extract<Classified, { readonly ending: object }>

export const faultOf = (diagnosis: Diagnosis, cause?: unknown, body?: string | Redacted.Redacted): Fault => {
  const { finished: _, global: __, tag, ...details } = diagnosis
  const error = new faultClasses[tag]({
    ...details,
    cause,
    body: Predicate.isString(body) ? Redacted.make(body) : body
  })
  return { diagnosis, error }
}

const classes = { ...faultClasses, GaveUpError, OutcomeUnknownError }

/** An error from another build of Seawall is made anew, so that it is of the class that the types promise. */
const ofThisBuild = <E extends SeawallError>(error: E): E => {
  const Class = classes[error._tag] as unknown as (new (details: object) => E) | undefined
  if (Class === undefined || (error as unknown) instanceof Class) return error
  const { cause, message } = error
  const last = "last" in error && error.last ? ofThisBuild(error.last) : undefined
  // Another build's Redacted cannot be opened.
  return new Class(Object.assign({}, error, { body: undefined, cause, last, message, retryAfter: retryAfterOf(error) }))
}

/** `now` is the wall clock, and `body` is the response's if the error does not hold it. */
export const classifyAsFaultNow = (error: unknown, now: number, body?: string): FaultOrEnding | undefined => {
  const found = classifyNow(error, now, body)
  if (found?.diagnosis === undefined) return found && { ...found, ending: ofThisBuild(found.ending) }
  const { diagnosis, wrapped } = found
  if (found.error !== undefined) return { diagnosis, error: ofThisBuild(found.error), wrapped }
  const fault =
    error instanceof Diagnosed ? faultOf(diagnosis, error.cause, error.body) : faultOf(diagnosis, error, body)
  return { diagnosis, error: fault.error, wrapped }
}

export const classifyAsFault = (error: unknown): Effect.Effect<FaultOrEnding | undefined> =>
  withBody(error, classifyAsFaultNow)
