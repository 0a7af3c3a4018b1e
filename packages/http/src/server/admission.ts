import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import * as HttpApp from "@effect/platform/HttpApp"
import type * as HttpRouter from "@effect/platform/HttpRouter"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import type { PolicyError } from "@seawall/core/Errors"
import { engineOf, validate } from "@seawall/core/adapter"
import type { Options as PolicyOptions } from "@seawall/core/Options"
import * as Policy from "@seawall/core/Policy"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { identity } from "effect/Function"
import type * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { rateLimitFields } from "./admissionFields.ts"
import { tooLate } from "./deadlineResponse.ts"
import { problem, retryAfter } from "./problem.ts"

type Response = HttpServerResponse.HttpServerResponse

/** `rateLimit` answers 429, and `bulkhead` 503. In a fleet, servers of one `name` share their rate limits. */
export interface Options<E = never, R = never> extends Pick<PolicyOptions, "name" | "rateLimit" | "bulkhead"> {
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

// Clients know these codes to mean that nothing was done, so they may send even a POST again.
const limited = (wait: number): Response =>
  problem(
    429,
    "rate_limit_exceeded",
    "Too many requests",
    "This request was not run. Send it again later.",
    retryAfter(wait)
  )
const shed = problem(
  503,
  "server_is_overloaded",
  "The server is busy",
  "This request was not run. Send it again later.",
  retryAfter(1000)
)
const tooCostly = problem(
  413,
  "cost_above_limit",
  "The request is larger than the rate limit",
  "Split it into smaller requests."
)

/** The wait, if it was a rate limit that refused. */
const waitAfter = (error: PolicyError): number | undefined => error.retryAfter && Duration.toMillis(error.retryAfter)

const refusalFor = (error: PolicyError): Response => {
  if (error._tag !== "GaveUpError") return tooCostly
  if (error.reason === "deadline") return tooLate
  const wait = waitAfter(error)
  return wait === undefined ? shed : limited(wait)
}

/**
 * Makes middleware that refuses at once what is over a limit. The routes that it wraps share its limits. A request
 * takes from all of them or from none, and keeps its bulkhead place until its response has been sent.
 */
export const make = <E = never, R = never>(
  options: Options<E, R>
): Effect.Effect<Middleware<E, R>, never, Scope.Scope> =>
  Effect.gen(function* () {
    readOptions(options, "")
    const { caller, cost: costOf, ...limits } = options
    const engine = engineOf(yield* Policy.make({ ...Policy.bare, ...limits, queue: 0 }))
    const { sharedLimits, userLimits } = engine.settings
    if (userLimits.length > 0 && caller === undefined)
      validate.refuse("caller", "given for a perUser rate limit", caller)
    if (userLimits.length === 0 && caller !== undefined) {
      validate.refuse("rateLimit", "one with perUser: true, since a caller is given", options.rateLimit)
    }
    if (costOf === undefined && [...sharedLimits, ...userLimits].some(({ unit }) => unit !== undefined)) {
      validate.refuse("cost", "given for a rate limit with a unit", costOf)
    }

    const turnAway = Effect.gen(function* () {
      const user = caller === undefined ? "" : yield* caller
      if (typeof user !== "string") return yield* Effect.dieMessage("Admission's `caller` must give a string.")
      const cost = costOf && (yield* costOf)
      // The app runs outside the policy, which has no business with its errors.
      const place = engine.execute({ user, cost }, (attempt) => Effect.sync(() => attempt.hold()))
      const error = yield* Effect.match(
        Effect.acquireRelease(place, (release) => Effect.sync(release)),
        {
          onSuccess: () => undefined,
          onFailure: identity
        }
      )
      const wait = error && waitAfter(error)
      const fields = rateLimitFields(
        engine.gates.limitsOf(user),
        engine.timers.now(),
        wait === undefined ? undefined : { cost, wait }
      )
      if (fields !== undefined)
        yield* HttpApp.appendPreResponseHandler((_, response) => Effect.succeed(withFields(response, fields)))
      return error && refusalFor(error)
    })
    return (app) => Effect.flatMap(turnAway, (refusal) => refusal ?? app)
  })

/** The fields are lists, so a route's own limits go beside those of the whole app. */
const withFields = (response: Response, fields: Readonly<Record<string, string>>): Response =>
  HttpServerResponse.setHeaders(
    response,
    Object.entries(fields).map(
      ([name, value]) => [name, [response.headers[name] ?? [], value].flat().join(", ")] as const
    )
  )

/** The same for every endpoint of an HttpApi. Provide it to `HttpApiBuilder.serve`. */
export const layerApi = <E = never, R = never>(
  options: Options<E, R>
): Layer.Layer<never, never, HttpRouter.HttpRouter.ExcludeProvided<R>> =>
  HttpApiBuilder.middleware(
    // The API encodes an error of `caller` as it does a handler's.
    Effect.map(make(options as Options<never, R>), (admit) => (app: HttpApp.Default) => admit(app)),
    { withContext: true }
  ) as Layer.Layer<never, never, HttpRouter.HttpRouter.ExcludeProvided<R>>
