import * as HttpApi from "@effect/platform/HttpApi"
import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import type * as HttpApp from "@effect/platform/HttpApp"
import type * as HttpRouter from "@effect/platform/HttpRouter"
import * as HttpServerRequest from "@effect/platform/HttpServerRequest"
import * as HttpServerRespondable from "@effect/platform/HttpServerRespondable"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { digest, validate } from "@seawall/core/adapter"
import * as Journal from "@seawall/core/Journal"
import { isIdempotentMethod } from "@seawall/kernel/classify/Diagnosis"
import * as Cause from "effect/Cause"
import type { DurationInput } from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as ParseResult from "effect/ParseResult"
import * as Predicate from "effect/Predicate"
import * as Redacted from "effect/Redacted"
import { bodyLimit, parseKey, readBody, withBody } from "./idempotencyRequest.ts"
import { problems, record, Recorded, restore } from "./idempotencyResponse.ts"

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
  /** Names the responses that show that nothing was done. They are not kept, so the same key can try again. */
  readonly notApplied?: ((response: Response) => boolean) | undefined
}

const readOptions = validate.record({
  caller: validate.effect,
  required: validate.flag,
  retention: validate.timeLimit,
  notApplied: validate.callback
})

/** The refusals that invite the same request again. */
const refusals: ReadonlySet<number> = new Set([401, 403, 408, 409, 423, 425, 429])

/** An ending of the app's that is handed on as it is and not recorded. */
class Unkept<E> {
  readonly _tag = "Unkept"
  readonly exit: Exit.Exit<Response, E>
  readonly notApplied: boolean

  constructor(exit: Exit.Exit<Response, E>, notApplied: boolean) {
    this.exit = exit
    this.notApplied = notApplied
  }
}

/** Turns the failures that stand for a response into that response, as the server would further out. */
const respond = <E>(cause: Cause.Cause<E>): Effect.Effect<Response, Unkept<E>> => {
  const error = Cause.squash(cause)
  if (Predicate.isTagged(error, "RouteNotFound")) return Effect.fail(new Unkept(Exit.failCause(cause), true))
  const answers =
    HttpServerResponse.isServerResponse(error) ||
    HttpServerRespondable.isRespondable(error) ||
    (ParseResult.isParseError(error) && Cause.isFailure(cause))
  return answers
    ? HttpServerRespondable.toResponseOrElse(error, HttpServerResponse.empty({ status: 500 }))
    : Effect.fail(new Unkept(Exit.failCause(cause), false))
}

const responseFor = <E>(error: Journal.RunError | Unkept<E>): Effect.Effect<Response, E> => {
  switch (error._tag) {
    case "Unkept":
      return error.exit
    case "StillRunningError":
      return problems.running
    case "KeyReusedError":
      return problems.reused
    case "OutcomeUnknownError":
    case "JournalRecordError":
      return Effect.as(Effect.logError(error.message), problems.unknown)
    case "JournalStoreError":
      return Effect.as(Effect.logError(error.message), problems.unavailable)
    case "UnrecordedResultError":
      return Effect.as(Effect.logError(error.message), restore(Redacted.value(error.result!) as Recorded))
  }
}

/** Runs a POST or PATCH once per caller and Idempotency-Key, and replays its response. It wraps an app or one route. */
export const middleware = <E2 = never, R2 = never>(
  options: Options<E2, R2>
): (<E, R>(app: HttpApp.Default<E, R>) => HttpApp.Default<E | E2, R | R2 | Journal.Journal>) => {
  void validate.effect(readOptions(options, "").caller, "caller")
  const { notApplied = ({ status }) => refusals.has(status), required, retention = "24 hours" } = options
  return <E, R>(app: HttpApp.Default<E, R>) =>
    Effect.gen(function* () {
      const request = yield* HttpServerRequest.HttpServerRequest
      const header = request.headers["idempotency-key"]
      if (isIdempotentMethod(request.method) || (header === undefined && !required)) return yield* app
      if (header === undefined) return problems.missing
      const key = parseKey(header)
      if (key === undefined) return problems.malformed

      const limit = yield* bodyLimit
      // A RequestError answers 400 even as a defect, and so stays out of the app's error type.
      const body = yield* Effect.orDie(readBody(request, limit))
      if (body === undefined) return problems.tooLarge
      const rereading = Effect.provideService(HttpServerRequest.HttpServerRequest, withBody(request, body))
      const caller = yield* rereading(options.caller)
      if (typeof caller !== "string") return yield* Effect.dieMessage("Idempotency's `caller` must give a string.")

      let replayed = true
      const operation = Effect.suspend(() => {
        replayed = false
        return rereading(app)
      }).pipe(
        Effect.catchAllCause(respond),
        Effect.flatMap((response) =>
          notApplied(response) ? Effect.fail(new Unkept<E>(Exit.succeed(response), true)) : record(response, limit)
        ),
        // The run as a whole is uninterruptible, so only a lost lease can stop it.
        Effect.interruptible
      )

      return yield* Journal.run(operation, {
        key: `http:${(yield* digest(caller)).slice(0, 32)}:${key}`,
        input: [request.method, request.originalUrl.replace(/^https?:\/\/[^/]*/, ""), body],
        schema: Recorded,
        retention,
        wait: 0,
        notApplied: (ending) => ending.notApplied
      }).pipe(
        // A client that hangs up is the one that will ask again, so its request runs to the end.
        Effect.uninterruptible,
        Effect.matchEffect({
          onFailure: responseFor,
          onSuccess: (recorded) =>
            replayed
              ? HttpServerResponse.setHeader(restore(recorded), "idempotent-replayed", "true")
              : restore(recorded)
        })
      )
    })
}

/** The same for every endpoint of an HttpApi. Provide it to `HttpApiBuilder.serve`. Declared errors are replayed too. */
export const layerApi = <E = never, R = never>(
  options: Options<E, R>
): Layer.Layer<never, never, HttpApi.Api | Journal.Journal | HttpRouter.HttpRouter.ExcludeProvided<R>> =>
  Layer.unwrapEffect(
    Effect.gen(function* () {
      const { api, context } = yield* HttpApi.Api
      // The API encodes its errors outside all middleware, too late to record. Its own middleware must not run twice.
      const errorsOnly = Object.create(api, { middlewares: { value: new Set() } }) as HttpApi.HttpApi<string>
      const encodeErrors = yield* Effect.provide(HttpApiBuilder.buildMiddleware(errorsOnly), context)
      const once = middleware(options)
      const wrap = (app: HttpApp.Default): HttpApp.Default<unknown, R | Journal.Journal> =>
        once(encodeErrors(app as Effect.Effect<Response>))
      return HttpApiBuilder.middleware(wrap as HttpApiBuilder.MiddlewareFn<never, R | Journal.Journal>, {
        withContext: true
      }) as Layer.Layer<never, never, Journal.Journal | HttpRouter.HttpRouter.ExcludeProvided<R>>
    })
  )
