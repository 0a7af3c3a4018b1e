import type { IncomingMessage, ServerResponse } from "node:http"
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

/** Express shows errors only to what comes after the routes. Put this there, in the app and in each router. */
export const answerErrors = (error: unknown, _request: IncomingMessage, response: ServerResponse, next: Next): void => {
  if (!reportError(response, error)) next(error)
}
