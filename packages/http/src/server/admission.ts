import { type ApiLayer, apiLayer, type App, appendPreResponseHandler, HttpServerResponse } from "#compat/httpServer"
import { validate } from "@seawall/core/adapter"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import * as Effect from "effect/Effect"
import { identity } from "effect/Function"
import type * as Scope from "effect/Scope"
import { answerWith } from "./answer.ts"
import { depths } from "./order.ts"
import { besideExisting, type Limits, makeAdmit } from "./rules/admission.ts"

/** `rateLimit` answers 429, and `bulkhead` 503. In a fleet, servers of one `name` share their rate limits. */
export interface Options<E = never, R = never> extends Limits {
  /** Who is asking, for `perUser` limits: an account's id, once its credential is checked. */
  readonly caller?: Effect.Effect<string, E, R> | undefined
  /** What the request uses of the limits that have a `unit`. */
  readonly cost?: Effect.Effect<Cost, E, R> | undefined
}

export type Middleware<E = never, R = never> = <E2, R2>(app: App<E2, R2>) => App<E | E2, R | R2 | Scope.Scope>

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
        if (typeof user !== "string")
          return yield* Effect.die(new TypeError("Admission's `caller` must give a string."))
        const { fields, refusal } = yield* admit(user, cost && (yield* cost))
        if (fields !== undefined) {
          yield* appendPreResponseHandler((_, response) =>
            Effect.succeed(HttpServerResponse.setHeaders(response, besideExisting(fields, response.headers)))
          )
        }
        return refusal === undefined ? yield* app : answerWith(refusal)
      })
  })

/** The same for every endpoint of an HttpApi. */
export const layerApi = <E = never, R = never>(options: Options<E, R>): ApiLayer<E, R> =>
  apiLayer<E, R | Scope.Scope, Scope.Scope>(depths.admission, make(options)) as ApiLayer<E, R>
