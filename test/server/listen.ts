import { type HttpApp, HttpServer } from "@effect/platform"
import { NodeHttpServer } from "@effect/platform-node"
import { Context, Effect, Layer, Logger } from "effect"
import { createServer } from "node:http"

/** Starts a server on a free loopback port, for as long as the scope lasts. */
export const listen = (server: Layer.Layer<never, never, any>) =>
  Effect.gen(function* () {
    const context = yield* Layer.build(
      server.pipe(
        Layer.provideMerge(NodeHttpServer.layer(createServer, { host: "127.0.0.1", port: 0 })),
        Layer.provide(Logger.remove(Logger.defaultLogger))
      ) as Layer.Layer<HttpServer.HttpServer>
    )
    const url = `http://127.0.0.1:${(Context.get(context, HttpServer.HttpServer).address as HttpServer.TcpAddress).port}`
    const send = (path = "/", init: RequestInit = {}) =>
      Effect.promise(async () => {
        const response = await fetch(url + path, init)
        const headers = Object.fromEntries(response.headers)
        return { status: response.status, headers, text: await response.text() }
      })
    return { url, send }
  })

export const serve = (app: HttpApp.Default<unknown, any>) => listen(HttpServer.serve(app))

export const quietly = Effect.provide(Logger.remove(Logger.defaultLogger))
