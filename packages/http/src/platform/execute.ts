import { serviceKey } from "#compat/context"
import { catchError } from "#compat/effect"
import { contextOf, withFiber } from "#compat/fiber"
import {
  HttpClient,
  type HttpClientError,
  HttpClientRequest,
  type HttpClientResponse,
  requestError,
  responseError
} from "#compat/httpClient"
import { type Halves, halvesOf } from "#compat/httpInternals"
import { isSeawallError, type PolicyError, type SeawallError } from "@seawall/core/Errors"
import { isSecretName } from "@seawall/kernel/redact"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { HttpCall } from "../client/HttpCall.ts"
import type { Client } from "../client/Client.ts"
import { noOptions, type RequestOptions } from "../client/options.ts"
import { checkAssumptions } from "./assumptions.ts"
import { redactedRequest } from "./redacted.ts"
import { prepare } from "./request.ts"
import { type PlatformReply, send } from "./send.ts"

type Request = HttpClientRequest.HttpClientRequest
type Response = HttpClientResponse.HttpClientResponse

const CurrentOptions = serviceKey<RequestOptions<Response>>("seawall/http/RequestOptions")

const withCurrentOptions = <A, E, R>(
  use: (options: RequestOptions<Response>) => Effect.Effect<A, E, R>
): Effect.Effect<A, E, R> =>
  withFiber((fiber) => use(Context.getOrElse(contextOf(fiber), CurrentOptions, () => noOptions)))

export const addOptions = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  options: RequestOptions<Response>
): Effect.Effect<A, E, R> =>
  withCurrentOptions((outer) => Effect.provideService(effect, CurrentOptions, { ...outer, ...options }))

/** How a call ends for a client that may fail only with the platform's errors. */
const endAsStandIn = (
  error: SeawallError,
  call: HttpCall<Response>,
  original: Request
): Effect.Effect<Response, HttpClientError> => {
  const request = redactedRequest(original)
  const details = { request, cause: error, description: error.message }
  const response = call.lastResponse(error)
  if (response !== undefined) {
    return (call.last as PlatformReply).refused
      ? Effect.fail(responseError("StatusCode", response, details))
      : Effect.succeed(response)
  }
  // `retryTransient` sends the request again after any "Transport" error, which would double the write.
  return Effect.fail(requestError(error._tag === "OutcomeUnknownError" ? "Encode" : "Transport", details))
}

const makeCall = <E, R>(
  client: Client,
  inner: Halves<E, R>,
  build: Effect.Effect<Request, E, R>,
  options: RequestOptions<Response>,
  standsIn: boolean
): Effect.Effect<Response, E | PolicyError | HttpClientError, R> =>
  Effect.flatMap(build, (original) =>
    Effect.flatMap(prepare(original), (prepared): Effect.Effect<Response, E | PolicyError | HttpClientError, R> => {
      const call = new HttpCall(client, prepared, options)
      const shared = { inner, call, replay: prepared.replay, original }
      let { request } = prepared
      // The request is built again after a 401, for the sake of a step such as `mapRequestEffect` that sets a token.
      const renew = Effect.map(build, ({ headers }) => {
        const credentials = Object.entries(headers).filter(
          ([name]) => isSecretName(name) && name !== call.terms.keyHeader
        )
        call.keepSecret(Object.fromEntries(credentials))
        request = HttpClientRequest.setHeaders(request, credentials)
      })
      const attempts = call.run(
        (attempt) =>
          call.wasUnauthorized
            ? Effect.flatMap(renew, () => send(shared, request, attempt))
            : send(shared, request, attempt),
        standsIn
      )
      if (!standsIn) return attempts
      return catchError(attempts, (error): Effect.Effect<Response, E | HttpClientError> =>
        isSeawallError(error) ? endAsStandIn(error, call, request) : Effect.fail(error)
      )
    })
  )

/** Puts `inner` under a policy. Steps that change the request, added before or after, all run ahead of it. */
export const wrapClient = <E, R>(
  inner: HttpClient.HttpClient.With<E, R>,
  client: Client,
  standsIn: boolean
): HttpClient.HttpClient.With<E | PolicyError | HttpClientError, R> => {
  checkAssumptions()
  const halves = halvesOf(inner)
  return HttpClient.makeWith(
    (build: Effect.Effect<Request, E, R>) =>
      withCurrentOptions((options) => {
        const call = makeCall(client, halves, build, options, standsIn)
        // The requests that a lookup or a login makes must not inherit the options.
        return options === noOptions ? call : Effect.provideService(call, CurrentOptions, noOptions)
      }),
    halves.preprocess
  )
}
