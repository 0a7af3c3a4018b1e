import { maxBodySize } from "#compat/http"
import { HttpServerRequest, keptBody } from "#compat/httpServer"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { Gathered } from "./rules/bytes.ts"
import { requestLimit } from "./rules/idempotency.ts"

type ServerRequest = HttpServerRequest.HttpServerRequest

export const bodyLimit: Effect.Effect<number> = Effect.map(maxBodySize, requestLimit)

/** All of a stream's bytes, or nothing once they pass the limit. */
const collect = <E>(
  stream: Stream.Stream<Uint8Array, E>,
  limit: number
): Effect.Effect<Uint8Array<ArrayBuffer> | undefined, E> =>
  Effect.suspend(() => {
    const gathered = new Gathered(limit)
    let fits = true
    const read = Stream.runForEachWhile(stream, (part) => Effect.sync(() => (fits = gathered.add(part))))
    return Effect.map(read, () => (fits ? gathered.bytes : undefined))
  })

/** What Node's request and the web's show of their bodies. */
interface Source {
  readonly readableEnded?: boolean
  readonly bodyUsed?: boolean
  readonly body?: unknown
}

const bodyGone =
  "Idempotency needs the request's body, but outer middleware has used it up. Put Idempotency outside that middleware, or read the body there as text or JSON."

/** The request's body, or nothing if it is over the limit. */
export const readBody = (
  request: ServerRequest,
  limit: number
): Effect.Effect<Uint8Array<ArrayBuffer> | undefined, unknown> => {
  if (Number(request.headers["content-length"]) > limit) return Effect.succeed(undefined)
  const source = request.source as Source
  if (source.body === null) return Effect.succeed(new Uint8Array())
  if (!source.readableEnded && !source.bodyUsed) return collect(request.stream, limit)
  // After outer middleware has read the body, its stream is silently empty.
  return Effect.flatMap(keptBody(request), (kept) =>
    kept === undefined ? Effect.die(new Error(bodyGone)) : collect(Stream.succeed(kept), limit)
  )
}

/** The same request, with a body that can be read again in any form. */
export const withBody = (request: ServerRequest, body: Uint8Array<ArrayBuffer>): ServerRequest => {
  const copy = (): ServerRequest =>
    HttpServerRequest.fromWeb(
      new Request("http://localhost", {
        method: "POST",
        headers: { "content-type": request.headers["content-type"] ?? "" },
        body
      })
    )
  const { source } = request
  let unread: unknown
  let parsed: ServerRequest | undefined
  // The server finds its socket through the request, so this one inherits from the original.
  return Object.create(request, {
    // `fromWebHandler` hands a web request on as it is, and the original's body is used up.
    source: {
      get: () => (unread ??= source instanceof Request ? new Request(source, { method: source.method, body }) : source)
    },
    text: { value: Effect.sync(() => new TextDecoder().decode(body)) },
    arrayBuffer: { value: Effect.sync(() => body.slice().buffer) },
    stream: { value: Stream.succeed(body) },
    multipart: { get: () => (parsed ??= copy()).multipart },
    multipartStream: { get: () => copy().multipartStream },
    modify: { value: (changes: Parameters<ServerRequest["modify"]>[0]) => withBody(request.modify(changes), body) }
  }) as ServerRequest
}
