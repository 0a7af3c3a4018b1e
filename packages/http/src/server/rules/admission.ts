import { engineOf, validate } from "@seawall/core/adapter"
import type { PolicyError } from "@seawall/core/Errors"
import type { Options as PolicyOptions } from "@seawall/core/Options"
import * as Policy from "@seawall/core/Policy"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { identity } from "effect/Function"
import type * as Scope from "effect/Scope"
import { tooLate } from "./deadline.ts"
import { type HeaderFields, type Problem, retryAfter } from "./problem.ts"
import { rateLimitFields } from "./rateLimitFields.ts"

export type Limits = Pick<PolicyOptions, "name" | "rateLimit" | "bulkhead">

// Clients know these codes to mean that nothing was done, so they may send even a POST again.
const notRun = { detail: "This request was not run. Send it again later.", notApplied: true }

const limited = (wait: number): Problem => ({
  ...notRun,
  status: 429,
  code: "rate_limit_exceeded",
  title: "Too many requests",
  headers: retryAfter(wait)
})

const shed: Problem = {
  ...notRun,
  status: 503,
  code: "server_is_overloaded",
  title: "The server is busy",
  headers: retryAfter(1000)
}

const tooCostly: Problem = {
  status: 413,
  code: "cost_above_limit",
  title: "The request is larger than the rate limit",
  detail: "Split it into smaller requests."
}

/** The wait, if it was a rate limit that refused. */
const waitAfter = (error: PolicyError): number | undefined => error.retryAfter && Duration.toMillis(error.retryAfter)

const refusalFor = (error: PolicyError): Problem => {
  if (error._tag !== "GaveUpError") return tooCostly
  if (error.reason === "deadline") return tooLate
  const wait = waitAfter(error)
  return wait === undefined ? shed : limited(wait)
}

export interface Decision {
  /** The answer to a request that must not run. */
  readonly refusal: Problem | undefined
  /** The RateLimit fields, for whatever the response is. */
  readonly fields: HeaderFields | undefined
}

/** Decides on one request. One that is let in keeps its bulkhead place until the scope closes. */
export type Admit = (user: string, cost: Cost | undefined) => Effect.Effect<Decision, never, Scope.Scope>

/** `caller` and `cost` are the user's options. Only whether they are given matters here. */
export const makeAdmit = (
  limits: Limits,
  given: { readonly caller: unknown; readonly cost: unknown }
): Effect.Effect<Admit, never, Scope.Scope> =>
  Effect.map(Policy.make({ ...Policy.bare, ...limits, queue: 0 }), (policy) => {
    const engine = engineOf(policy)
    const { sharedLimits, userLimits } = engine.settings
    if (userLimits.length > 0 && given.caller === undefined) {
      validate.refuse("caller", "given for a perUser rate limit", given.caller)
    }
    if (userLimits.length === 0 && given.caller !== undefined) {
      validate.refuse("rateLimit", "one with perUser: true, since a caller is given", limits.rateLimit)
    }
    if (given.cost === undefined && [...sharedLimits, ...userLimits].some(({ unit }) => unit !== undefined)) {
      validate.refuse("cost", "given for a rate limit with a unit", given.cost)
    }

    return (user, cost) => {
      // The policy only hands out a place. The handler runs outside it, so that its errors are not the policy's.
      const place = engine.execute({ user, cost }, (attempt) => Effect.sync(() => attempt.hold()))
      const held = Effect.acquireRelease(place, (release) => Effect.sync(release))
      return Effect.map(Effect.match(held, { onSuccess: () => undefined, onFailure: identity }), (error) => {
        const wait = error && waitAfter(error)
        const refused = wait === undefined ? undefined : { cost, wait }
        const fields = rateLimitFields(engine.gates.limitsOf(user), engine.timers.now(), refused)
        return { refusal: error && refusalFor(error), fields }
      })
    }
  })

/** The fields are lists, so a route's own limits go beside those of the whole app. */
export const besideExisting = (fields: HeaderFields, existing: HeaderFields): HeaderFields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, [existing[name] ?? [], value].flat().join(", ")])
  )
