import { bodyGone, type Exchange, problemsAnswered } from "./server/exchange.ts"
import { makeMiddleware } from "./server/middleware.ts"
import { fieldsOf, type Held, noFields, readCopy, readResponse, respond } from "./server/webExchange.ts"
import type { MiddlewareOptions } from "./types/server.ts"

type Wrap = <Rest extends ReadonlyArray<unknown>>(
  handler: (request: Request, ...rest: Rest) => Response | PromiseLike<Response>
) => (request: Request, ...rest: Rest) => Promise<Response>

/** Makes a function that wraps handlers from a `Request` to a `Response`. Those that it wraps share its limits. */
export const createMiddleware = (options: MiddlewareOptions<Request> = {}): Wrap => {
  const middleware = makeMiddleware(options)
  return (handler) =>
    async (request, ...rest) => {
      let isAnswered = false
      let unread = request
      const exchange: Exchange<Request, Held> = {
        request,
        method: request.method,
        url: request.url,
        header: (name) => request.headers.get(name) ?? undefined,
        async readBody(limit) {
          if (request.bodyUsed) throw bodyGone()
          // The handler gets the request itself, since frameworks give it members that a copy would lack.
          return readCopy(request, limit, (copy) => (unread = copy))
        },
        async run() {
          const errors: Array<unknown> = []
          let response: Response
          try {
            response = await handler(unread, ...rest)
          } catch (error) {
            errors.push(error)
            response = new Response(null, { status: 500 })
          }
          // After the deadline's answer, nothing else will see this error or read this body.
          if (isAnswered) {
            for (const error of errors.splice(0)) console.error(error)
            response.body?.cancel().catch(() => {})
          }
          const problem = problemsAnswered.get(response)
          return { status: response.status, ...fieldsOf(response.headers), own: { response }, errors, problem }
        },
        readResponse,
        log: console.error
      }
      const [response, answer] = await respond(middleware, exchange, request, noFields)
      isAnswered = true
      if ("errors" in answer && answer.errors.length > 0) throw answer.errors[0]
      if (answer.problem) problemsAnswered.set(response, answer.problem)
      return response
    }
}
