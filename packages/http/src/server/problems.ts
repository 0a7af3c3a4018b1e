import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import * as HttpApp from "@effect/platform/HttpApp"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { currentTimers, enclosingFrame, Frame, inFrame, validate } from "@seawall/core/adapter"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import { answerWith } from "./answer.ts"
import { type Failure, gravestOf, headersFor, isFailure, marksAfter, problemFor } from "./rules/failures.ts"

type Response = HttpServerResponse.HttpServerResponse

export type { Failure }

export interface Options {
  /** Chooses another status for an error. Return nothing for the usual one. */
  readonly status?: ((error: Failure) => number | undefined) | undefined
}

const readOptions = validate.record({ status: validate.callback })

const marked = (response: Response, frame: Frame): Response => {
  const marks = marksAfter(frame, response.status, response.headers)
  return marks === undefined ? response : HttpServerResponse.setHeaders(response, marks)
}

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
    const gravest = gravestOf([...Cause.failures(cause), ...Cause.defects(cause)], now)
    const tag = gravest?.failure._tag
    if (tag === "OutcomeUnknownError" || tag === "GaveUpError") frame.ending ??= tag
    if (what === "defects" && Cause.isFailure(cause)) {
      const declared = Cause.squash(cause)
      const passOn = Effect.failCause(cause as Cause.Cause<never>)
      return isFailure(declared) ? Effect.zipRight(whenEncoded(declared), passOn) : passOn
    }
    if (!gravest?.ours) {
      return Effect.failCause(
        Cause.flatMap(cause, (error) =>
          isFailure(error) ? Cause.die(error) : Cause.fail(error as Exclude<E, Failure>)
        )
      )
    }
    const { failure } = gravest
    const response = answerWith(problemFor(failure, frame, options.status))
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
