/** Node's requests and responses, which Express and Fastify both stand on. */
import type { Head } from "@seawall/http/server/rules/recorded"
import { type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse, STATUS_CODES } from "node:http"
import { type Exchange, type Handed, type Made, problemsAnswered, setSince } from "./exchange.ts"
import { fieldsOf, HeldResponse, type Writer } from "./HeldResponse.ts"
import type { Middleware } from "./middleware.ts"
import { readBody } from "./nodeBody.ts"

export interface NodeExchange<Request> extends Pick<Exchange<Request, unknown>, "request" | "url" | "log"> {
  readonly incoming: IncomingMessage
  readonly response: ServerResponse
  /** What a parser has made of the body. */
  readonly parsed: unknown
  /** The headers that outer middleware has set. */
  readonly headers: OutgoingHttpHeaders
  /** Goes on to the handler, or with an error to the framework's error handlers. */
  readonly next: (error?: Error) => void
  /** Tells the framework that the handler will not be run. */
  readonly skip?: () => void
}

/** By response, the middleware that is waiting for its handler, from the inside out. */
const listeners = new WeakMap<object, ReadonlyArray<(error: unknown, isInnermost: boolean) => boolean>>()

/** Tells the middleware what a handler threw. It says whether the middleware will answer that. */
export const reportError = (response: object, error: unknown): boolean =>
  (listeners.get(response) ?? []).map((listener, depth) => listener(error, depth === 0)).includes(true)

const send = (response: ServerResponse, writer: Writer, made: Made, before: Omit<Head, "status">): void => {
  const { body, status } = made
  const { "transfer-encoding": _, ...headers } = { ...before.headers, ...made.headers }
  const cookies = [...before.cookies, ...made.cookies]
  for (const name of response.getHeaderNames()) if (!(name in headers)) writer.removeHeader(name)
  for (const [name, value] of Object.entries(headers)) writer.setHeader(name, value)
  if (cookies.length > 0) writer.setHeader("set-cookie", cookies)
  if (status !== 204 && status !== 304) writer.setHeader("content-length", body.length)
  if (response.req.httpVersionMajor < 2) response.statusMessage = STATUS_CODES[status] ?? ""
  writer.writeHead(status)
  writer.end(body)
}

export const serve = async <Request>({ answer }: Middleware<Request>, given: NodeExchange<Request>): Promise<void> => {
  const { incoming, response } = given
  const before = fieldsOf(given.headers)
  const closed = new Promise((resolve) => (response.destroyed ? resolve(undefined) : response.once("close", resolve)))
  const errors: Array<unknown> = []
  let held: HeldResponse | undefined
  let patience = 0
  let failedMidway = false

  /** Resolves once the handler has got so far, or is taken never to. */
  const until = (own: HeldResponse, isReached: () => boolean): Promise<void> =>
    new Promise((resolve) => {
      let timer: NodeJS.Timeout | undefined
      own.onProgress = () => {
        if (!isReached()) return
        clearTimeout(timer)
        resolve()
      }
      own.onProgress()
      void closed.then(() => isReached() || (timer = setTimeout(resolve, patience).unref()))
    })

  const run: Exchange<Request, HeldResponse>["run"] = async (isAnswered, limit): Promise<Handed<HeldResponse>> => {
    patience = limit
    const own = (held = new HeldResponse(response))
    // The handler of an upgrade takes the socket, and gives no response to wait for or to replace.
    if (incoming.method === "GET" && (incoming as { readonly upgrade?: boolean }).upgrade) {
      given.next()
      return { status: 101, headers: {}, cookies: [], own, errors: [], problem: undefined }
    }
    let isOurs = false
    const listener = (error: unknown, isInnermost: boolean): boolean => {
      if (own.status === undefined) {
        errors.push(error)
        isOurs ||= isInnermost && isAnswered(error)
      } else failedMidway = true
      if (isOurs) own.drop()
      own.onProgress()
      return isOurs
    }
    listeners.set(response, [listener, ...(listeners.get(response) ?? [])])
    const begun = until(own, () => isOurs || own.status !== undefined)
    given.next()
    await begun
    if (own.status === undefined && !isOurs) errors.push(new Error("The handler gave no response."))
    const head = setSince(before, { status: own.status ?? 500, ...fieldsOf(response.getHeaders()) })
    return { ...head, own, errors: [...errors], problem: problemsAnswered.get(response) }
  }

  const exchange: Exchange<Request, HeldResponse> = {
    request: given.request,
    method: incoming.method!,
    url: given.url,
    log: given.log,
    header: (name) => incoming.headers[name]?.toString(),
    readBody: (limit) => readBody(incoming, given.parsed, limit),
    run,
    async readResponse(own, limit) {
      await until(own, () => own.hasEnded || own.isLongerThan(limit) || failedMidway)
      if (own.isLongerThan(limit)) return "too large"
      return own.hasEnded ? own.body : "broken"
    }
  }

  try {
    const reply = await answer(exchange, closed)
    if (reply.problem) problemsAnswered.set(response, reply.problem)
    if ("own" in reply) return reply.own.release(reply.added)
    if (held !== undefined) return held.replace((beneath) => send(response, beneath, reply, before))
    given.skip?.()
    send(response, response as unknown as Writer, reply, before)
  } catch (error) {
    if (held === undefined) return given.next(error as Error)
    // The framework has moved on, and can no longer be given an error.
    console.error(error)
    response.destroy()
  }
}
