import { multipart } from "./multipart.ts"
import { Replay } from "./Replay.ts"
import { iterableSource, webSource } from "./sources.ts"

export type FixedBody = string | Uint8Array<ArrayBuffer> | Blob | URLSearchParams

// By tag and not by class, since undici's package and other realms have classes of their own.
const tagOf = (value: object): unknown => (value as { readonly [Symbol.toStringTag]?: unknown })[Symbol.toStringTag]

/** A request's body in a form that later changes to the original cannot reach. */
export const freeze = (body: unknown): FixedBody | Replay | undefined => {
  if (body === undefined || body === null) return undefined
  // oxlint-disable-next-line typescript/no-base-to-string -- it is not an object
  if (typeof body !== "object") return String(body)
  if (ArrayBuffer.isView(body)) return new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice()
  switch (tagOf(body)) {
    case "ArrayBuffer":
      return new Uint8Array(body as ArrayBuffer).slice()
    case "URLSearchParams":
      return new URLSearchParams(body as URLSearchParams)
    case "FormData":
      return multipart(body as FormData)
    case "Blob":
    case "File":
      return body as Blob
  }
  if (body instanceof ReadableStream) {
    if (body.locked) throw new TypeError("The request's body is a stream that is locked or has been read.")
    return new Replay(webSource(() => body))
  }
  if (Symbol.asyncIterator in body) return new Replay(iterableSource(body as AsyncIterable<Uint8Array>))
  // oxlint-disable-next-line typescript/no-base-to-string -- fetch sends any other object as its string
  return String(body)
}

const decoder = new TextDecoder()

export const bodyText = (body: unknown): string | undefined =>
  typeof body === "string" ? body : body instanceof Uint8Array ? decoder.decode(body) : undefined

/** About how many bytes a frozen body has. */
export const sizeOf = (body: unknown): number =>
  typeof body === "string" || body instanceof Uint8Array
    ? body.length
    : ((body as Partial<Blob> | undefined)?.size ?? 0)
