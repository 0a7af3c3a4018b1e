import type { IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http"
import { makeMiddleware } from "./server/middleware.ts"
import { reportError, serve } from "./server/nodeExchange.ts"
import type { MiddlewareOptions } from "./types/server.ts"

type Done = (error?: Error) => void

/** What the plugin uses of Fastify's request. */
interface FastifyRequest {
  readonly raw: object
  readonly headers: IncomingHttpHeaders
  readonly originalUrl: string
  readonly body: unknown
}

interface Reply {
  readonly raw: ServerResponse
  getHeaders(): OutgoingHttpHeaders
  hijack(): void
}

interface Hooks<Request> {
  addHook(name: "preHandler", hook: (request: Request, reply: Reply, done: Done) => void): void
  addHook(name: "onError", hook: (request: Request, reply: Reply, error: unknown, done: Done) => void): void
}

/** Makes a plugin for `app.register`. It covers the routes of that scope, which share its limits. */
export const createPlugin = <Request extends FastifyRequest = FastifyRequest>(
  options: MiddlewareOptions<Request> = {}
): ((app: object, options: object, done: Done) => void) => {
  const middleware = makeMiddleware(options)
  const plugin = (app: object, _options: object, registered: Done): void => {
    const hooks = app as Hooks<Request>
    hooks.addHook("preHandler", (request, reply, next) => {
      void serve(middleware, {
        request,
        incoming: request.raw as IncomingMessage,
        response: reply.raw,
        url: request.originalUrl,
        parsed: request.body,
        headers: reply.getHeaders(),
        next,
        skip: () => reply.hijack()
      })
    })
    hooks.addHook("onError", (_request, reply, error, done) => {
      reportError(reply.raw, error)
      done()
    })
    registered()
  }
  // Without this mark, Fastify would give the plugin a scope of its own, with no routes in it.
  return Object.assign(plugin, { [Symbol.for("skip-override")]: true })
}
