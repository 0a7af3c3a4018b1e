/** The names of @effect/platform that the tests use, on Effect 4. */
import { Effect, Function, Layer, Option } from "effect"
import * as Http from "effect/http"
import * as Api from "effect/http-api"

export { FileSystem } from "effect"
export * from "effect/http"
export * from "effect/http-api"

const dual = (arity: number, body: (...args: Array<any>) => any): any => Function.dual(arity, body)

const withMaxBodySize = dual(2, (self, size) =>
  Effect.provideService(self, Http.HttpIncomingMessage.MaxBodySize, BigInt(Option.getOrThrow<number>(size)) as never)
)

export const HttpApp = Http.HttpEffect
export const HttpBody = { ...Http.HttpBody, unsafeJson: Http.HttpBody.jsonUnsafe }
export const HttpIncomingMessage = { ...Http.HttpIncomingMessage, withMaxBodySize }
export const HttpServerRequest = { ...Http.HttpServerRequest, withMaxBodySize }
export const HttpServerResponse = { ...Http.HttpServerResponse, unsafeJson: Http.HttpServerResponse.jsonUnsafe }

export const HttpClient = {
  ...Http.HttpClient,
  withSpanNameGenerator: (name: () => string) =>
    Http.HttpClient.transformResponse(Effect.provideService(Http.HttpClient.SpanNameGenerator, name))
}

// A router of Effect 3 is an app that is built up route by route.
const routesOf = new WeakMap<object, ReadonlyArray<Http.HttpRouter.Route<any, any>>>()

const routerOf = (routes: ReadonlyArray<Http.HttpRouter.Route<any, any>>) => {
  const app = Effect.flatMap(Http.HttpRouter.make, (router) =>
    Effect.andThen(router.addAll(routes), () => router.asHttpEffect())
  )
  routesOf.set(app, routes)
  return app
}

const adding = (method: "GET" | "POST") =>
  dual(3, (router, path, handler) => routerOf([...routesOf.get(router)!, Http.HttpRouter.route(method, path, handler)]))

export const HttpRouter = {
  ...Http.HttpRouter,
  empty: routerOf([]),
  get: adding("GET"),
  post: adding("POST"),
  mount: (prefix: string, inner: object) => (router: object) =>
    routerOf([...routesOf.get(router)!, ...routesOf.get(inner)!.map(Http.HttpRouter.prefixRoute(prefix))])
}

// An endpoint of Effect 3 is described step by step, and its API is served with no router in sight.
const describing =
  (make: (...args: Array<any>) => object, options = {}) =>
  (name: string, path: string): object => {
    const adding = (more: object) => describing(make, { ...options, ...more })(name, path)
    return Object.assign(make(name, path, options), {
      setPayload: (payload: unknown) => adding({ payload }),
      addSuccess: (success: unknown) => adding({ success }),
      addError: (error: any, own?: { status: number }) =>
        adding({ error: own ? Api.HttpApiSchema.status(own.status)(error) : error })
    })
  }

export const HttpApiEndpoint = { get: describing(Api.HttpApiEndpoint.get), post: describing(Api.HttpApiEndpoint.post) }

export const HttpApiSchema = { annotations: ({ status }: { status: number }) => ({ httpApiStatus: status }) }

export const HttpApiBuilder = {
  group: Api.HttpApiBuilder.group,
  api: (api: any) => Layer.provideMerge(Api.HttpApiBuilder.layer(api), Layer.fresh(Http.HttpRouter.layer)),
  serve: () =>
    Layer.unwrap(Effect.map(Http.HttpRouter.HttpRouter, (router) => Http.HttpServer.serve(router.asHttpEffect())))
}

export const HttpApiMiddleware = { Tag: Api.HttpApiMiddleware.Service }
