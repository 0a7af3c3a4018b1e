import * as HttpIncomingMessage from "@effect/platform/HttpIncomingMessage"
import type { RequestError } from "@effect/platform/HttpServerError"
import * as HttpServerRequest from "@effect/platform/HttpServerRequest"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"

type Request = HttpServerRequest.HttpServerRequest

const longestKey = 255

// The draft's form is a structured-field string. Stripe's clients, and most others, leave the quotes out.
const quotedKey = /^"((?:[ !#-[\]-~]|\\["\\])+)"$/
const bareKey = /^[!#-+\--~]+$/

/** The key in an Idempotency-Key header, or nothing if the header is malformed or repeated. */
export const parseKey = (header: string): string | undefined => {
  const key = bareKey.test(header) ? header : quotedKey.exec(header)?.[1]?.replaceAll(/\\(.)/g, "$1")
  return key !== undefined && key.length <= longestKey ? key : undefined
}

/** The most bytes that are held in memory for a request, or for a streamed response. */
export const bodyLimit: Effect.Effect<number> = Effect.map(HttpIncomingMessage.MaxBodySize, (size) =>
  Option.match(size, { onNone: () => 10 * 1024 * 1024, onSome: Number })
)

/** All of a stream's bytes, or nothing once they pass the limit. */
export const collect = <E>(
  stream: Stream.Stream<Uint8Array, E>,
  limit: number
): Effect.Effect<Uint8Array<ArrayBuffer> | undefined, E> =>
  Effect.gen(function* () {
    const parts: Array<Uint8Array> = []
    let size = 0
    yield* Stream.runForEachWhile(stream, (part) =>
      Effect.sync(() => {
        parts.push(part)
        size += part.length
        return size <= limit
      })
    )
    if (size > limit) return undefined
    const bytes = new Uint8Array(size)
    size = 0
    for (const part of parts) {
      bytes.set(part, size)
      size += part.length
    }
    return bytes
  })

/** What Node's request and the web's show of their bodies. */
interface Source {
  readonly readableEnded?: boolean
  readonly readableEncoding?: string | null
  readonly bodyUsed?: boolean
  readonly body?: unknown
}

const bodyGone = Effect.dieMessage(
  "Idempotency needs the request's body, but outer middleware has used it up. Put Idempotency outside that middleware, or read the body there as text or JSON."
)

/** The request's body, or nothing if it is over the limit. */
export const readBody = (
  request: Request,
  limit: number
): Effect.Effect<Uint8Array<ArrayBuffer> | undefined, RequestError> => {
  if (Number(request.headers["content-length"]) > limit) return Effect.succeed(undefined)
  const source = request.source as Source
  if (source.body === null) return Effect.succeed(new Uint8Array())
  if (!source.readableEnded && !source.bodyUsed) return collect(request.stream, limit)
  // After outer middleware has read the body, its stream is silently empty. Node keeps it only if it was read as
  // text, which sets the encoding. Otherwise `text` would wait for ever.
  const kept = source.readableEncoding === null ? bodyGone : Effect.orElse(request.text, () => bodyGone)
  return collect(Stream.encodeText(Stream.fromEffect(kept)), limit)
}

/** The same request, with a body that can be read again in any form. */
export const withBody = (request: Request, body: Uint8Array<ArrayBuffer>): Request => {
  const copy = (): Request =>
    HttpServerRequest.fromWeb(
      new globalThis.Request("http://localhost", {
        method: "POST",
        headers: { "content-type": request.headers["content-type"] ?? "" },
        body
      })
    )
  let parsed: Request | undefined
  // The server finds its socket through the request, so this one inherits from the original.
  return Object.create(request, {
    text: { value: Effect.sync(() => new TextDecoder().decode(body)) },
    arrayBuffer: { value: Effect.sync(() => body.slice().buffer) },
    stream: { value: Stream.succeed(body) },
    multipart: { get: () => (parsed ??= copy()).multipart },
    multipartStream: { get: () => copy().multipartStream },
    modify: { value: (changes: Parameters<Request["modify"]>[0]) => withBody(request.modify(changes), body) }
  }) as Request
}
