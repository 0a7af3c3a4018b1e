import type * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as ErrorReporter from "effect/ErrorReporter"
import { identity } from "effect/Function"
import * as HttpRouter from "effect/http/HttpRouter"
import { isHttpServerError } from "effect/http/HttpServerError"
import type { HttpServerRequest } from "effect/http/HttpServerRequest"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import type * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import type { Scope } from "effect/Scope"

export { appendPreResponseHandler } from "effect/http/HttpEffect"
export * as HttpServerRequest from "effect/http/HttpServerRequest"
export * as HttpServerRespondable from "effect/http/HttpServerRespondable"
export * as HttpServerResponse from "effect/http/HttpServerResponse"
export { isHttpServerResponse as isResponse } from "effect/http/HttpServerResponse"
export { isSchemaError } from "effect/Schema"

type ServerResponse = HttpServerResponse.HttpServerResponse

export type App<E = never, R = never> = Effect.Effect<ServerResponse, E, R | HttpServerRequest>

export type Responding = HttpServerRequest

export const isRouteNotFound = (error: unknown): boolean =>
  Predicate.isTagged(isHttpServerError(error) ? error.reason : error, "RouteNotFound")

export const toWebResponse = (response: ServerResponse): Effect.Effect<Response> =>
  Effect.map(Effect.context(), (context) => HttpServerResponse.toWeb(response, { context }))

export const keptBody = (request: HttpServerRequest): Effect.Effect<Uint8Array | undefined> =>
  Effect.match(request.arrayBuffer, {
    onFailure: () => undefined,
    // Node's gives no bytes for a body that was read as a stream.
    onSuccess: (buffer) =>
      buffer.byteLength === 0 && (request.source as { readonly readableDidRead?: boolean }).readableDidRead
        ? undefined
        : new Uint8Array(buffer)
  })

// HttpApi

export type ApiLayer<E = never, R = never, Needs = never> = Layer.Layer<
  never,
  never,
  | Needs
  | HttpRouter.HttpRouter
  | HttpRouter.Request.From<"GlobalRequires", Exclude<R, HttpRouter.GlobalProvided>>
  | HttpRouter.Request.From<"GlobalError", E>
>

interface Added {
  readonly depth: number
  readonly wrap: (app: App<unknown>) => App<unknown, unknown>
}

const addedTo = new WeakMap<HttpRouter.HttpRouter, Array<Added>>()

/**
 * A router's middleware runs in the order in which its layers happen to be built, which merging leaves open. So each
 * of these layers takes a place in that order, and the places are filled by depth once the router is complete.
 */
export const apiLayer = <E, R, Needs>(
  depth: number,
  make: Effect.Effect<(app: App) => App<E, R>, never, Needs>
): ApiLayer<E, R, Exclude<Needs, Scope>> =>
  HttpRouter.use((router) =>
    Effect.flatMap(make, (wrap) => {
      const added = addedTo.get(router) ?? []
      addedTo.set(router, added)
      const place = added.push({ depth, wrap: wrap as Added["wrap"] }) - 1
      added.sort((a, b) => a.depth - b.depth)
      return router.addGlobalMiddleware((app) => added[place]!.wrap(app) as typeof app)
    })
  ) as ApiLayer<E, R, Exclude<Needs, Scope>>

// An endpoint of Effect 4 encodes its own errors, so middleware gets a response.

export type Api = never

export const errorEncoder: Effect.Effect<(app: App) => App<unknown>, never, Api> = Effect.succeed(identity)

export const awaitsEncoding = (_cause: Cause.Cause<unknown>): boolean => false

/** The last failure that the request has reported. An endpoint reports each before it encodes it. */
const Reported = Context.Reference<{ cause?: Cause.Cause<unknown> } | undefined>("seawall/http/Reported", {
  defaultValue: () => undefined
})

const reporter: ErrorReporter.ErrorReporter = {
  [ErrorReporter.TypeId]: ErrorReporter.TypeId,
  report({ cause, fiber }) {
    const reported = fiber.getRef(Reported)
    if (reported !== undefined) reported.cause = cause
  }
}

export const onEncodedFailure = <A, E, R>(
  app: Effect.Effect<A, E, R>,
  see: (cause: Cause.Cause<unknown>) => Effect.Effect<void, never, Responding>
): Effect.Effect<A, E, R | Responding> =>
  Effect.suspend(() => {
    const reported: { cause?: Cause.Cause<unknown> } = {}
    return app.pipe(
      Effect.provideService(Reported, reported),
      Effect.updateService(ErrorReporter.CurrentErrorReporters, (others) => new Set(others).add(reporter)),
      Effect.tap(() => (reported.cause === undefined ? Effect.void : see(reported.cause)))
    )
  })

/** Handlers that are built where a program has reporters of its own keep to those, whatever the request has. */
export const reportingFailures: Layer.Layer<never> = ErrorReporter.layer([reporter], { mergeWithExisting: true })
