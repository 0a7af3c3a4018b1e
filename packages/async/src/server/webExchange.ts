/** Requests and responses of the web's standard. */
import { cloneOf } from "@seawall/core/adapter"
import { readUpTo } from "@seawall/http/server/rules/bytes"
import type { Head } from "@seawall/http/server/rules/recorded"
import type { Answer, Exchange, Made } from "./exchange.ts"
import type { Middleware } from "./middleware.ts"

/** Reading a response's body uses it up, so the response is then replaced. */
export interface Held {
  response: Response
}

type Fields = Omit<Head, "status">

export const noFields: Fields = { headers: {}, cookies: [] }

export const fieldsOf = (headers: Headers): Fields => ({
  headers: Object.fromEntries([...headers].filter(([name]) => name !== "set-cookie")),
  cookies: headers.getSetCookie()
})

/** A request queues every part that its clone reads, and Node's time to read a longer queue grows with its square. */
const mostQueued = 16_384

/**
 * A request's body, or nothing if it is over the limit. The request stays unread, unless the body comes in very many
 * parts. `replace` is then given an unread copy.
 */
export const readCopy = async (
  request: Request,
  limit: number,
  replace: (copy: Request) => void
): Promise<Uint8Array | undefined> => {
  let parts = 0
  const count = (): void => {
    if (++parts === mostQueued) request.body?.cancel().catch(() => {})
  }
  const body = await readUpTo(cloneOf(request).body ?? new Blob().stream(), limit, undefined, count)
  if (body instanceof ReadableStream) return undefined
  const { headers, method, signal, url } = request
  if (parts >= mostQueued) replace(new Request(url, { body, headers, method, signal }))
  return body
}

export const readResponse: Exchange<unknown, Held>["readResponse"] = async (held, limit) => {
  const { response } = held
  if (response.body === null) return new Uint8Array()
  try {
    const body = await readUpTo(response.body, limit)
    held.response = new Response(body, response)
    return body instanceof ReadableStream ? "too large" : body
  } catch (error) {
    held.response = new Response(new ReadableStream({ start: (controller) => controller.error(error) }), response)
    return "broken"
  }
}

const responseFrom = ({ body, cookies, headers, status }: Made, before: Fields): Response => {
  const fields = new Headers({ ...before.headers, ...headers })
  for (const cookie of [...before.cookies, ...cookies]) fields.append("set-cookie", cookie)
  return new Response(body.length === 0 ? null : (body as Uint8Array<ArrayBuffer>), { status, headers: fields })
}

const responseFor = (answer: Answer<Held>, before: Fields): Response => {
  if ("body" in answer) return responseFrom(answer, before)
  const { response } = answer.own
  // An upgrade to a WebSocket cannot be copied.
  if (answer.added === undefined || response.status < 200) return response
  // The headers of a response from `fetch` cannot be changed.
  const copy = new Response(response.body, response)
  for (const [name, value] of Object.entries(answer.added)) copy.headers.set(name, value)
  return copy
}

/** It reads this far ahead, so that a small body ends even if outer middleware drops it unread. */
const readAhead = 64 * 1024

const watched = (response: Response, { method, signal }: Request, onSent: () => void): Response => {
  if (response.body === null || method === "HEAD" || signal.aborted) {
    onSent()
    return response
  }
  signal.addEventListener("abort", onSent)
  const ahead = new ByteLengthQueuingStrategy({ highWaterMark: readAhead })
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({}, undefined, ahead)
  response.body.pipeTo(writable).then(onSent, onSent)
  return new Response(readable, response)
}

/** Runs the middleware. `before` is what outer middleware has set on the response to come. */
export const respond = async <Shown>(
  { answer, hasBulkhead }: Middleware<Shown>,
  exchange: Exchange<Shown, Held>,
  request: Request,
  before: Fields
): Promise<readonly [Response, Answer<Held>]> => {
  let onSent!: () => void
  const sent = new Promise<void>((resolve) => (onSent = resolve))
  try {
    const given = await answer(exchange, sent)
    const response = responseFor(given, before)
    if (!hasBulkhead) onSent()
    return [hasBulkhead ? watched(response, request, onSent) : response, given]
  } catch (error) {
    onSent()
    throw error
  }
}
