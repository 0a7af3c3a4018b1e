import { keyHeader, keyOf } from "@seawall/http/server/rules/idempotency"
import type { IncomingMessage, ServerResponse } from "node:http"
import { watchRoutes } from "./server/expressRoutes.ts"
import { makeMiddleware } from "./server/middleware.ts"
import { reportError, serve } from "./server/nodeExchange.ts"
import type { MiddlewareOptions } from "./types/server.ts"

type Next = (error?: unknown) => void

/** Makes middleware for `app.use`, or for one route. The routes that it covers share its limits. */
export const createMiddleware = <Request extends IncomingMessage = IncomingMessage>(
  options: MiddlewareOptions<Request> = {}
): ((request: Request, response: ServerResponse, next: Next) => void) => {
  const middleware = makeMiddleware(options)
  return (request, response, next) => {
    const key = options.idempotency && keyOf(request.method!, request.headers[keyHeader]?.toString(), false)
    if (typeof key === "string") watchRoutes(request)
    const { body, originalUrl } = request as { readonly body?: unknown; readonly originalUrl?: string }
    void serve(middleware, {
      request,
      incoming: request,
      response,
      url: originalUrl ?? request.url!,
      parsed: body,
      headers: response.getHeaders(),
      next,
      log: console.error
    })
  }
}

/** Express shows errors only to what comes after the routes. Put this there, after your own error handlers. */
export const answerErrors = (error: unknown, _request: IncomingMessage, response: ServerResponse, next: Next): void => {
  if (!reportError(response, error)) next(error)
}
