import { failureIn, type HttpClientResponse } from "#compat/httpClient"
import { nativeResponseOf } from "#compat/httpInternals"
import { catchStreamError } from "#compat/stream"
import { at } from "@seawall/kernel/classify/fields"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import { ignore, iterableSource, lazySource, type Source, webSource } from "../client/sources.ts"

interface NodeReadable extends AsyncIterable<Uint8Array> {
  destroy(): void
  on(event: "error", listener: () => void): void
}

const isNodeReadable = (value: unknown): value is NodeReadable =>
  Predicate.hasProperty(value, "destroy") && Symbol.asyncIterator in value

const readableSource = (readable: NodeReadable): Source => {
  readable.on("error", ignore)
  return { ...iterableSource(readable), cancel: () => readable.destroy() }
}

const streamSource = (response: HttpClientResponse.HttpClientResponse): Source => {
  const bytes = catchStreamError(response.stream, (error) =>
    failureIn(error)?.reason === "EmptyBody" ? Stream.empty : Stream.fail(error.cause)
  )
  return lazySource(() => Stream.toReadableStream(bytes))
}

export interface NativeBody {
  readonly source: Source | undefined
  readonly redirected: boolean
  /** Whether its client applies `MaxBodySize`, as Node's does. */
  readonly sizeLimited: boolean
}

/**
 * Finds the body under a response of the Fetch, Node or Undici client. Their `stream` will not do: on Node it
 * ends without an error when the connection broke before the first read, which would pass a part off as the whole.
 */
export const nativeBodyOf = (response: HttpClientResponse.HttpClientResponse): NativeBody => {
  const native = nativeResponseOf(response)
  // After a 101 the connection belongs to whoever upgrades it.
  const body = response.status === 101 ? null : isNodeReadable(native) ? native : at(native, "body")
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
    redirected: at(native, "redirected") === true,
    sizeLimited: body !== undefined && body === native
  }
}
