import { defectsOf, errorsOf, withErrorsAsDefects } from "#compat/cause"
import { catchCause } from "#compat/effect"
import {
  type ApiLayer,
  apiLayer,
  appendPreResponseHandler,
  awaitsEncoding,
  HttpServerResponse,
  onEncodedFailure,
  reportingFailures,
  type Responding
} from "#compat/httpServer"
import { currentTimers, enclosingFrame, Frame, inFrame, validate } from "@seawall/core/adapter"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { answerWith } from "./answer.ts"
import { depths } from "./order.ts"
import {
  deservesLog,
  type Failure,
  gravestIn,
  headersFor,
  isFailure,
  marksAfter,
  problemFor
} from "./rules/failures.ts"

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
  (deservesLog(failure, status) ? Effect.logError : Effect.logDebug)(failure.message)

/** The API makes the response to a declared error, so its headers are added as that goes out. */
const whenEncoded = (failure: Failure): Effect.Effect<void, never, Responding> =>
  appendPreResponseHandler((_, response) =>
    response.status < 400
      ? Effect.succeed(response)
      : Effect.as(log(failure, response), HttpServerResponse.setHeaders(response, headersFor(failure, response.status)))
  )

type Middleware = <A, E, R>(
  app: Effect.Effect<A, E, R>
) => Effect.Effect<A | Response, Exclude<E, Failure>, R | Responding>

const examine = (cause: Cause.Cause<unknown>, frame: Frame): Effect.Effect<ReturnType<typeof gravestIn>> =>
  Effect.map(Clock.currentTimeMillis, (now) => gravestIn(frame, [...errorsOf(cause), ...defectsOf(cause)], now))

/** For a failure that the API encodes. */
const noteDeclared = (cause: Cause.Cause<unknown>, frame: Frame): Effect.Effect<void, never, Responding> => {
  const declared = Cause.squash(cause)
  return Effect.andThen(examine(cause, frame), isFailure(declared) ? whenEncoded(declared) : Effect.void)
}

const answering = (around: "app" | "api", options: Options): Middleware => {
  readOptions(options, "")

  const answer = <E>(cause: Cause.Cause<E>, frame: Frame): Effect.Effect<Response, Exclude<E, Failure>, Responding> => {
    if (around === "api" && awaitsEncoding(cause)) {
      return Effect.andThen(noteDeclared(cause, frame), Effect.failCause(cause as Cause.Cause<never>))
    }
    return Effect.flatMap(examine(cause, frame), (gravest) => {
      if (!gravest?.ours)
        return Effect.failCause(withErrorsAsDefects(cause, isFailure) as Cause.Cause<Exclude<E, Failure>>)
      const { failure } = gravest
      const response = answerWith(problemFor(failure, frame, options.status))
      return Effect.as(log(failure, response), response)
    })
  }

  return (app) =>
    Effect.gen(function* () {
      const frame = new Frame(yield* enclosingFrame, yield* currentTimers, Infinity)
      yield* appendPreResponseHandler((_, response) => Effect.succeed(marked(response, frame)))
      const watched = around === "api" ? onEncodedFailure(app, (cause) => noteDeclared(cause, frame)) : app
      return yield* catchCause(inFrame(watched, frame), (cause) => answer(cause, frame))
    })
}

/**
 * Answers Seawall's errors, also as defects, with problem+json that shows nothing of the upstream. A response that
 * follows giving up is marked, so that callers do not retry. It wraps an app, a route or an HttpApi handler's effect.
 */
export const middleware = (options: Options = {}): Middleware => answering("app", options)

/** The same for an HttpApi, which goes on encoding the errors that it declares. */
export const layerApi = (options: Options = {}): ApiLayer =>
  Layer.merge(
    apiLayer<never, never, never>(depths.problems, Effect.succeed(answering("api", options))),
    reportingFailures
  )
