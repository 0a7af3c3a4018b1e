import { bodyGone, type Exchange, isMultipart, problemsAnswered, setSince } from "./server/exchange.ts"
import { makeMiddleware } from "./server/middleware.ts"
import { fieldsOf, type Held, noFields, readCopy, readResponse, respond } from "./server/webExchange.ts"
import type { MiddlewareOptions } from "./types/server.ts"

/** What the middleware uses of Hono's `Context`. */
interface HonoContext {
  readonly req: { raw: Request; header(name: string): string | undefined; arrayBuffer(): Promise<ArrayBuffer> }
  readonly error: Error | undefined
  get res(): Response
  set res(response: Response | undefined)
}

/** Makes middleware for `app.use`, or for one route. The routes that it covers share its limits. */
export const createMiddleware = <Context extends HonoContext = HonoContext>(
  options: MiddlewareOptions<Context> = {}
): ((context: Context, next: () => Promise<void>) => Promise<void>) => {
  const middleware = makeMiddleware(options)
  return async (context, next) => {
    const { req } = context
    // Once `res` has been read Hono copies the response, and Deno accepts no copy of an upgrade.
    const before = req.header("upgrade") === undefined ? fieldsOf(context.res.headers) : noFields
    const exchange: Exchange<Context, Held> = {
      request: context,
      method: req.raw.method,
      url: req.raw.url,
      header: (name) => req.header(name),
      async readBody(limit) {
        if (!req.raw.bodyUsed) return readCopy(req.raw, limit, (copy) => (req.raw = copy))
        if (isMultipart(req.header("content-type"))) throw bodyGone()
        // Hono keeps what other middleware has read.
        const body = new Uint8Array(await req.arrayBuffer())
        return body.length > limit ? undefined : body
      },
      async run() {
        await next()
        const { error, res: response } = context
        return {
          ...setSince(before, { status: response.status, ...fieldsOf(response.headers) }),
          own: { response },
          errors: error === undefined ? [] : [error],
          problem: problemsAnswered.get(context)
        }
      },
      readResponse
    }
    const [response, answer] = await respond(middleware, exchange, req.raw, before)
    if (answer.problem) problemsAnswered.set(context, answer.problem)
    if (response === context.res) return
    // Otherwise Hono adds the old response's headers to the new one.
    context.res = undefined
    context.res = response
  }
}
