/** Effect's HTTP server: its modules, and how middleware joins an HttpApi. */
import * as HttpApi from "@effect/platform/HttpApi"
import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import type * as HttpApp from "@effect/platform/HttpApp"
import type * as HttpRouter from "@effect/platform/HttpRouter"
import type { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import type { Scope } from "effect/Scope"

export { appendPreResponseHandler } from "@effect/platform/HttpApp"
export * as HttpServerRequest from "@effect/platform/HttpServerRequest"
export * as HttpServerRespondable from "@effect/platform/HttpServerRespondable"
export * as HttpServerResponse from "@effect/platform/HttpServerResponse"
export { isServerResponse as isResponse } from "@effect/platform/HttpServerResponse"
export { isParseError as isSchemaError } from "effect/ParseResult"

type ServerResponse = HttpServerResponse.HttpServerResponse

/** An effect that answers a request. */
export type App<E = never, R = never> = HttpApp.Default<E, R>

/** What middleware that adds headers as the response goes out asks for. */
export type Responding = never

export const isRouteNotFound = (error: unknown): boolean => Predicate.isTagged(error, "RouteNotFound")

export const toWebResponse = (response: ServerResponse): Effect.Effect<Response> =>
  Effect.map(Effect.runtime(), (runtime) => HttpServerResponse.toWeb(response, { runtime }))

/** A body that has been read already, if the request has kept it. */
export const keptBody = (request: HttpServerRequest): Effect.Effect<Uint8Array | undefined> =>
  // Node's keeps it only if it was read as text, which sets the encoding. Otherwise `text` would wait for ever.
  (request.source as { readonly readableEncoding?: unknown }).readableEncoding === null
    ? Effect.succeed(undefined)
    : Effect.match(request.text, { onFailure: () => undefined, onSuccess: (text) => new TextEncoder().encode(text) })

// HttpApi

/** A layer of middleware. For each request the middleware may fail with `E` and needs `R`. The layer needs `Needs`. */
export type ApiLayer<_E = never, R = never, Needs = never> = Layer.Layer<
  never,
  never,
  Needs | HttpRouter.HttpRouter.ExcludeProvided<R>
>

/**
 * Puts the middleware that `make` gives around every endpoint. Of Seawall's own, one of less `depth` belongs further
 * out. Here that is the order in which the layers are provided.
 */
export const apiLayer = <E, R, Needs>(
  _depth: number,
  make: Effect.Effect<(app: App) => App<E, R>, never, Needs>
): ApiLayer<E, R, Exclude<Needs, Scope>> =>
  // The API encodes the middleware's errors as it does a handler's.
  HttpApiBuilder.middleware(make as Effect.Effect<HttpApiBuilder.MiddlewareFn<never, R>, never, Needs>, {
    withContext: true
  }) as ApiLayer<E, R, Exclude<Needs, Scope>>

/** What `errorEncoder` needs. */
export type Api = HttpApi.Api

/** Gives middleware that turns the errors which the API declares into responses, ahead of the API itself. */
export const errorEncoder: Effect.Effect<(app: App) => App<unknown>, never, Api> = Effect.flatMap(
  HttpApi.Api,
  ({ api, context }) => {
    // The API's own middleware must not run twice.
    const errorsOnly = Object.create(api, { middlewares: { value: new Set() } }) as HttpApi.HttpApi<string>
    const encoder = Effect.provide(HttpApiBuilder.buildMiddleware(errorsOnly), context)
    return Effect.map(encoder, (encode) => (app: App) => encode(app as Effect.Effect<ServerResponse>))
  }
)

/** Whether an API has yet to encode a failure that reaches its middleware. It does so outside all middleware. */
export const awaitsEncoding: (cause: Cause.Cause<unknown>) => boolean = Cause.isFailure

/** Shows `see` the failure that an endpoint has encoded before it answered. Here none does. */
export const onEncodedFailure = <A, E, R>(
  app: Effect.Effect<A, E, R>,
  _see: (cause: Cause.Cause<unknown>) => Effect.Effect<void, never, Responding>
): Effect.Effect<A, E, R> => app

/** What an API's handlers must be built with, for `onEncodedFailure`. */
export const reportingFailures: Layer.Layer<never> = Layer.empty
