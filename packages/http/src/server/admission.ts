import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import * as HttpApp from "@effect/platform/HttpApp"
import type * as HttpRouter from "@effect/platform/HttpRouter"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { validate } from "@seawall/core/adapter"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import * as Effect from "effect/Effect"
import { identity } from "effect/Function"
import type * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { answerWith } from "./answer.ts"
import { besideExisting, type Limits, makeAdmit } from "./rules/admission.ts"

/** `rateLimit` answers 429, and `bulkhead` 503. In a fleet, servers of one `name` share their rate limits. */
export interface Options<E = never, R = never> extends Limits {
  /** Who is asking, for `perUser` limits: an account's id, once its credential is checked. */
  readonly caller?: Effect.Effect<string, E, R> | undefined
  /** What the request uses of the limits that have a `unit`. */
  readonly cost?: Effect.Effect<Cost, E, R> | undefined
}

export type Middleware<E = never, R = never> = <E2, R2>(
  app: HttpApp.Default<E2, R2>
) => HttpApp.Default<E | E2, R | R2 | Scope.Scope>

const readOptions = validate.record({
  name: identity,
  rateLimit: identity,
  bulkhead: identity,
  caller: validate.effect,
  cost: validate.effect
})

/**
 * Makes middleware that refuses at once what is over a limit. The routes that it wraps share its limits. A request
 * takes from all of them or from none, and keeps its bulkhead place until its response has been sent.
 */
export const make = <E = never, R = never>(
  options: Options<E, R>
): Effect.Effect<Middleware<E, R>, never, Scope.Scope> =>
  Effect.gen(function* () {
    readOptions(options, "")
    const { caller, cost, ...limits } = options
    const admit = yield* makeAdmit(limits, { caller, cost })
    return (app) =>
      Effect.gen(function* () {
        const user = caller === undefined ? "" : yield* caller
        if (typeof user !== "string") return yield* Effect.dieMessage("Admission's `caller` must give a string.")
        const { fields, refusal } = yield* admit(user, cost && (yield* cost))
        if (fields !== undefined) {
          yield* HttpApp.appendPreResponseHandler((_, response) =>
            Effect.succeed(HttpServerResponse.setHeaders(response, besideExisting(fields, response.headers)))
          )
        }
        return refusal === undefined ? yield* app : answerWith(refusal)
      })
  })

/** The same for every endpoint of an HttpApi. Provide it to `HttpApiBuilder.serve`. */
export const layerApi = <E = never, R = never>(
  options: Options<E, R>
): Layer.Layer<never, never, HttpRouter.HttpRouter.ExcludeProvided<R>> =>
  HttpApiBuilder.middleware(
    // The API encodes an error of `caller` as it does a handler's.
    Effect.map(make(options as Options<never, R>), (admit) => (app: HttpApp.Default) => admit(app)),
    { withContext: true }
  ) as Layer.Layer<never, never, HttpRouter.HttpRouter.ExcludeProvided<R>>
