import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import * as HttpApp from "@effect/platform/HttpApp"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { GaveUpError, isSeawallError, OutcomeUnknownError } from "@seawall/core/Errors"
import { FallbackError } from "@seawall/core/FallbackError"
import { currentTimers, enclosingFrame, Frame, inFrame, recogniseNow, validate } from "@seawall/core/adapter"
import { chainOf } from "@seawall/kernel/classify/chain"
import { finishedHeader } from "@seawall/kernel/classify/Diagnosis"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import { marksOf } from "../client/marks.ts"
import { type Failure, headersFor, responseFor } from "./problemsResponse.ts"

type Response = HttpServerResponse.HttpServerResponse

export type { Failure }

export interface Options {
  /** Chooses another status for an error. Return nothing for the usual one. */
  readonly status?: ((error: Failure) => number | undefined) | undefined
}

const readOptions = validate.record({ status: validate.callback })

const isFailure = (error: unknown): error is Failure => isSeawallError(error) || error instanceof FallbackError

/** Seawall's error, perhaps inside a library's, or a marked response in an SDK's. `wrapped` means inside the user's. */
const failureIn = (
  error: unknown,
  now: number
): { readonly failure: Failure; readonly wrapped: boolean } | undefined => {
  if (isFailure(error)) return { failure: error, wrapped: false }
  const known = recogniseNow(error, now)
  if (known === undefined) return undefined
  const { wrapped } = known
  if (known.ending !== undefined) return { failure: known.ending, wrapped }
  const { diagnosis, error: last } = known
  const ending = { attempts: 1, last, retryAfter: last.retryAfter }
  if (diagnosis.finished === "in doubt") return { failure: new OutcomeUnknownError(ending), wrapped }
  if (diagnosis.finished && last.category === "transient") {
    return { failure: new GaveUpError({ ...ending, reason: "not retryable" }), wrapped }
  }
  return diagnosis.finished || chainOf(error).some(isSeawallError) ? { failure: last, wrapped } : undefined
}

/** Its problem says to try again, which would double a write that the handler has made. */
const invitesRetry = (failure: Failure): boolean =>
  failure._tag === "FallbackError" || failure._tag === "GaveUpError" || failure.category === "transient"

/** However the handler words its failure, one that follows a call that gave up must not be retried. */
const marked = (response: Response, { ending }: Frame): Response =>
  ending === undefined || finishedHeader in response.headers || (response.status < 500 && response.status !== 429)
    ? response
    : HttpServerResponse.setHeaders(response, marksOf({ _tag: ending }))

/** The caller gets fixed words, so the log is the only place that has the error's own. */
const log = (failure: Failure, { status }: Response): Effect.Effect<void> =>
  (status < 500 ? Effect.logDebug : Effect.logError)(failure.message)

/** An HttpApi encodes a declared error outside all middleware, so its headers are added as the response goes out. */
const whenEncoded = (failure: Failure): Effect.Effect<void> =>
  HttpApp.appendPreResponseHandler((_, response) =>
    response.status < 400
      ? Effect.succeed(response)
      : Effect.as(log(failure, response), HttpServerResponse.setHeaders(response, headersFor(failure, response.status)))
  )

type Middleware = <A, E, R>(app: Effect.Effect<A, E, R>) => Effect.Effect<A | Response, Exclude<E, Failure>, R>

const answering = (what: "all" | "defects", options: Options): Middleware => {
  readOptions(options, "")

  const answer = <E>(
    cause: Cause.Cause<E>,
    frame: Frame,
    now: number
  ): Effect.Effect<Response, Exclude<E, Failure>> => {
    const found = [...Cause.failures(cause), ...Cause.defects(cause)].map((error) => failureIn(error, now))
    const gravest =
      found.find((one) => one?.failure._tag === "OutcomeUnknownError") ?? found.find(Predicate.isNotUndefined)
    const tag = gravest?.failure._tag
    if (tag === "OutcomeUnknownError" || tag === "GaveUpError") frame.ending ??= tag
    if (what === "defects" && Cause.isFailure(cause)) {
      const declared = Cause.squash(cause)
      const passOn = Effect.failCause(cause as Cause.Cause<never>)
      return isFailure(declared) ? Effect.zipRight(whenEncoded(declared), passOn) : passOn
    }
    if (gravest === undefined || found.some((one) => one?.wrapped !== false)) {
      return Effect.failCause(
        Cause.flatMap(cause, (error) =>
          isFailure(error) ? Cause.die(error) : Cause.fail(error as Exclude<E, Failure>)
        )
      )
    }
    const { failure } = gravest
    const told = frame.wrote && invitesRetry(failure) ? new OutcomeUnknownError({ attempts: 1 }) : failure
    const response = responseFor(told, options.status?.(told))
    return Effect.as(log(failure, response), response)
  }

  return (app) =>
    Effect.gen(function* () {
      const frame = new Frame(yield* enclosingFrame, yield* currentTimers, Infinity)
      yield* HttpApp.appendPreResponseHandler((_, response) => Effect.succeed(marked(response, frame)))
      return yield* Effect.catchAllCause(inFrame(app, frame), (cause) =>
        Effect.flatMap(Clock.currentTimeMillis, (now) => answer(cause, frame, now))
      )
    })
}

/**
 * Answers Seawall's errors, also as defects, with problem+json that shows nothing of the upstream. A response that
 * follows giving up is marked, so that callers do not retry. It wraps an app, a route or an HttpApi handler's effect.
 */
export const middleware = (options: Options = {}): Middleware => answering("all", options)

/** The same for an HttpApi, which goes on encoding the errors that it declares. Provide it to `HttpApiBuilder.serve`. */
export const layerApi = (options: Options = {}): Layer.Layer<never> =>
  HttpApiBuilder.middleware(answering("defects", options))
