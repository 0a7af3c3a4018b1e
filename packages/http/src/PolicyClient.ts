import { HttpClient, type HttpClientError, type HttpClientResponse } from "#compat/httpClient"
import { scopedLayer } from "#compat/layer"
import type { PolicyError } from "@seawall/core/Errors"
import { engineOf, refuse } from "@seawall/core/adapter"
import type { Options } from "@seawall/core/Options"
import * as Policy from "@seawall/core/Policy"
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as Layer from "effect/Layer"
import type { Scope } from "effect/Scope"
import { makeClient } from "./client/Client.ts"
import { type HttpOptions, type RequestOptions, splitOptions } from "./client/options.ts"
import { addOptions, wrapClient } from "./platform/execute.ts"

type Response = HttpClientResponse.HttpClientResponse

/** An HttpClient that succeeds only with a status below 400, and otherwise fails with a tagged error. */
export type PolicyClient<E = HttpClientError, R = never> = HttpClient.HttpClient.With<E | PolicyError, R>

const under = <E, R>(
  client: HttpClient.HttpClient.With<E, R>,
  policy: Policy.Policy,
  options: HttpOptions,
  standsIn: boolean
): HttpClient.HttpClient.With<E | PolicyError | HttpClientError, R> => {
  const [http, rest] = splitOptions(options)
  for (const [name, value] of Object.entries(rest)) refuse(name, "set on the policy that this client is given", value)
  return wrapClient(client, makeClient(engineOf(policy), http), standsIn)
}

/** Puts a client under a policy. It fails with the tagged errors. */
export const wrap =
  (policy: Policy.Policy, options: HttpOptions = {}) =>
  <E, R>(client: HttpClient.HttpClient.With<E, R>): PolicyClient<E, R> =>
    under(client, policy, options, false) as PolicyClient<E, R>

/**
 * Puts a client under a policy and keeps its type, for `HttpApiClient` and `@effect/ai`. It succeeds with the last
 * response, whatever its status. With no response, it fails with an `HttpClientError` whose `cause` is the tagged error.
 */
export const standIn =
  (policy: Policy.Policy, options: HttpOptions = {}) =>
  <E, R>(client: HttpClient.HttpClient.With<E, R>): HttpClient.HttpClient.With<E | HttpClientError, R> =>
    under(client, policy, options, true) as HttpClient.HttpClient.With<E | HttpClientError, R>

const withOwnPolicy = (
  options: Options & HttpOptions,
  standsIn: boolean
): Effect.Effect<PolicyClient, never, HttpClient.HttpClient | Scope> =>
  Effect.gen(function* () {
    const [http, rest] = splitOptions(options)
    const policy = yield* Policy.make(rest)
    return wrapClient(yield* HttpClient.HttpClient, makeClient(engineOf(policy), http), standsIn)
  })

/**
 * The HttpClient service under a new policy. It fails with the tagged errors.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { PolicyClient } from "seawall/http"
 *
 * export const user = Effect.gen(function* () {
 *   const client = yield* PolicyClient.make({ timeout: "10 seconds" })
 *   return yield* (yield* client.get("https://api.example.com/users/7")).json
 * }).pipe(Effect.catchTag("NotFoundError", () => Effect.succeed(null)))
 * ```
 */
export const make = (
  options: Options & HttpOptions = {}
): Effect.Effect<PolicyClient, never, HttpClient.HttpClient | Scope> => withOwnPolicy(options, false)

/** Replaces the HttpClient service with its `standIn`, under a new policy. */
export const layer = (
  options: Options & HttpOptions = {}
): Layer.Layer<HttpClient.HttpClient, never, HttpClient.HttpClient> =>
  scopedLayer(
    HttpClient.HttpClient,
    withOwnPolicy(options, true) as Effect.Effect<HttpClient.HttpClient, never, HttpClient.HttpClient | Scope>
  )

/** Replaces the HttpClient service with its `standIn`, under a policy that exists, such as a `Policy.Tag`. */
export const layerWith = <E, R>(
  policy: Effect.Effect<Policy.Policy, E, R>,
  options?: HttpOptions
): Layer.Layer<HttpClient.HttpClient, E, R | HttpClient.HttpClient> =>
  Layer.effect(
    HttpClient.HttpClient,
    Effect.zipWith(policy, HttpClient.HttpClient, (existing, client) => standIn(existing, options)(client))
  )

/** Sets options for the requests that an effect makes. */
export const withOptions: {
  (options: RequestOptions<Response>): <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>
  <A, E, R>(effect: Effect.Effect<A, E, R>, options: RequestOptions<Response>): Effect.Effect<A, E, R>
} = dual(2, addOptions)
