import type * as HttpClientResponse from "@effect/platform/HttpClientResponse"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import { ignore, type Source, webSource } from "../client/Incoming.ts"

interface NodeReadable extends AsyncIterable<Uint8Array> {
  destroy(): void
  on(event: "error", listener: () => void): void
}

const isNodeReadable = (value: unknown): value is NodeReadable =>
  Predicate.hasProperty(value, "destroy") && Symbol.asyncIterator in value

const field = (value: unknown, name: string): unknown => (Predicate.hasProperty(value, name) ? value[name] : undefined)

const readableSource = (readable: NodeReadable): Source => {
  let chunks: AsyncIterator<Uint8Array> | undefined
  readable.on("error", ignore)
  return { read: () => (chunks ??= readable[Symbol.asyncIterator]()).next(), cancel: () => readable.destroy() }
}

const streamSource = (response: HttpClientResponse.HttpClientResponse): Source => {
  const bytes = Stream.catchAll(response.stream, (error) =>
    error.reason === "EmptyBody" ? Stream.empty : Stream.fail(error.cause)
  )
  let stream: ReadableStream<Uint8Array> | undefined
  return webSource(() => (stream ??= Stream.toReadableStream(bytes)))
}

export interface Transported {
  readonly source: Source | undefined
  readonly redirected: boolean
  /** Whether its client applies `MaxBodySize`, as Node's does. */
  readonly sizeLimited: boolean
}

/**
 * Finds the body under a response of the Fetch, Node or Undici client. Their `stream` will not do: on Node it
 * ends without an error when the connection broke before the first read, which would pass a part off as the whole.
 */
export const transported = (response: HttpClientResponse.HttpClientResponse): Transported => {
  const native = field(field(response, "original") ?? response, "source")
  const body = isNodeReadable(native) ? native : field(native, "body")
  const source =
    body instanceof ReadableStream
      ? webSource(() => body)
      : isNodeReadable(body)
        ? readableSource(body)
        : body === null
          ? undefined
          : streamSource(response)
  return {
    source,
    redirected: field(native, "redirected") === true,
    sizeLimited: body !== undefined && body === native
  }
}
