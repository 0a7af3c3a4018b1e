import { defectsOf, errorsOf, hasErrors, isInterruptionOnly } from "#compat/cause"
import type { DurationInput } from "#compat/duration"
import { catchCause } from "#compat/effect"
import {
  type Api,
  type ApiLayer,
  apiLayer,
  type App,
  errorEncoder,
  HttpServerRequest,
  HttpServerRespondable,
  HttpServerResponse,
  isResponse,
  isRouteNotFound,
  isSchemaError
} from "#compat/httpServer"
import { enclosingFrame, type Frame, validate } from "@seawall/core/adapter"
import * as Journal from "@seawall/core/Journal"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Schema from "effect/Schema"
import { answerWith, problemIn } from "./answer.ts"
import { bodyLimit, readBody, withBody } from "./idempotencyRequest.ts"
import { capture, restore } from "./idempotencyResponse.ts"
import { depths } from "./order.ts"
import { gravestOf, isSafeToRetry } from "./rules/failures.ts"
import { freesKey, type Handled, handleOnce, keyHeader, keyOf, sawNoWrite, tooLarge } from "./rules/idempotency.ts"
import { isRecorded } from "./rules/recorded.ts"

type Response = HttpServerResponse.HttpServerResponse

export interface Options<E = never, R = never> {
  /**
   * Who is asking: an account's id, once its credential is checked. Each caller has keys of their own. A token will
   * not do, because a retry after a refresh would run again.
   */
  readonly caller: Effect.Effect<string, E, R>
  /** Answers 400 to a POST or PATCH without a key. By default it is just passed on. */
  readonly required?: boolean | undefined
  /** How long a response is replayed. Default 24 hours. */
  readonly retention?: DurationInput | undefined
  /**
   * Says whether a response shows that nothing was done. If so it is not kept, and the same key can try again. Return
   * nothing for the usual rule.
   */
  readonly notApplied?: ((response: Response) => boolean | undefined) | undefined
}

const schema = Schema.declare(isRecorded)

const readOptions = validate.record({
  caller: validate.effect,
  required: validate.flag,
  retention: validate.timeLimit,
  notApplied: validate.callback
})

/** Turns the failures that stand for a response into that response, as the server would further out. */
const respond = <E>(cause: Cause.Cause<E>): Effect.Effect<Response, E> => {
  const error = Cause.squash(cause)
  const answers =
    isResponse(error) ||
    (HttpServerRespondable.isRespondable(error) && !isRouteNotFound(error)) ||
    (isSchemaError(error) && hasErrors(cause))
  return answers
    ? HttpServerRespondable.toResponseOrElse(error, HttpServerResponse.empty({ status: 500 }))
    : Effect.failCause(cause)
}

/** Whether a failure that is handed on to outer middleware shows that nothing was done. */
const didNothing = (cause: Cause.Cause<unknown>, frame: Frame, now: number): boolean =>
  isRouteNotFound(Cause.squash(cause)) ||
  (sawNoWrite(frame) &&
    !isInterruptionOnly(cause) &&
    [...errorsOf(cause), ...defectsOf(cause)].every((error) => {
      const found = gravestOf([error], now)
      return found?.ours === true && isSafeToRetry(found.failure)
    }))

/** Runs the app inside the journal's frame, which sees its writes. */
const handle = <E, R>(
  app: App<E, R>,
  notApplied: Options["notApplied"]
): Effect.Effect<Handled<Exit.Exit<Response, E>>, never, R | HttpServerRequest.HttpServerRequest> =>
  Effect.gen(function* () {
    const frame = (yield* enclosingFrame)!
    const exit = yield* Effect.exit(catchCause(app, respond))
    if (Exit.isFailure(exit)) {
      return {
        outcome: exit,
        keep: didNothing(exit.cause, frame, yield* Clock.currentTimeMillis) ? "freed" : "unknown"
      }
    }
    const response = exit.value
    if (notApplied?.(response) ?? freesKey(response.status, problemIn(response), frame)) {
      return { outcome: exit, keep: "freed" }
    }
    const [keep, toSend] = yield* capture(response)
    return { outcome: Exit.succeed(toSend), keep }
  })

/** Runs a POST or PATCH once per caller and Idempotency-Key, and replays its response. It wraps an app or one route. */
export const middleware = <E2 = never, R2 = never>(
  options: Options<E2, R2>
): (<E, R>(app: App<E, R>) => App<E | E2, R | R2 | Journal.Journal>) => {
  void validate.effect(readOptions(options, "").caller, "caller")
  const { notApplied, required = false, retention } = options
  return <E, R>(app: App<E, R>) =>
    Effect.gen(function* () {
      const request = yield* HttpServerRequest.HttpServerRequest
      const { headers, method, originalUrl: url } = request
      const key = keyOf(method, headers[keyHeader], required)
      if (key === undefined) return yield* app
      if (typeof key !== "string") return answerWith(key)

      const limit = yield* bodyLimit
      // A body that cannot be read answers 400 even as a defect, and so stays out of the app's error type.
      const body = yield* Effect.orDie(readBody(request, limit))
      if (body === undefined) return answerWith(tooLarge(limit))
      const rereading = Effect.provideService(HttpServerRequest.HttpServerRequest, withBody(request, body))
      const caller = yield* rereading(options.caller)
      if (typeof caller !== "string")
        return yield* Effect.die(new TypeError("Idempotency's `caller` must give a string."))

      const handler = rereading(handle(app, notApplied))
      const journal = yield* Journal.Journal
      const verdict = yield* handleOnce({ caller, key, method, url, body }, handler, { journal, schema, retention })
      if (verdict._tag === "Handled") return yield* verdict.outcome
      return verdict._tag === "Replayed" ? restore(verdict.recorded) : answerWith(verdict.problem)
    })
}

/** The same for every endpoint of an HttpApi. Declared errors are replayed too. */
export const layerApi = <E = never, R = never>(options: Options<E, R>): ApiLayer<E, R, Api | Journal.Journal> =>
  apiLayer(
    depths.idempotency,
    Effect.zipWith(errorEncoder, Journal.Journal, (encodeErrors, journal) => {
      const once = middleware(options)
      // Only a response can be recorded.
      return (app: App) => Effect.provideService(once(encodeErrors(app)), Journal.Journal, journal) as App<E, R>
    })
  )
