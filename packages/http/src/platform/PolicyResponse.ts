import { callback } from "#compat/effect"
import { type Cookies, type Headers, HttpIncomingMessage, maxBodySize } from "#compat/http"
import {
  type BodyError,
  type HttpClientRequest,
  HttpClientResponse,
  ResponseBase,
  responseError,
  UrlParams
} from "#compat/httpClient"
import { fromBatches } from "#compat/stream"
import { isSeawallError } from "@seawall/core/Errors"
import { isSecretName, safeCause } from "@seawall/kernel/redact"
import * as Effect from "effect/Effect"
import type * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { concat, type ResponseBody, textOf } from "../client/ResponseBody.ts"
import { redactedRequest } from "./redacted.ts"

type Request = HttpClientRequest.HttpClientRequest
type Chunks = Array<Uint8Array>
type Reading<A> = Effect.Effect<A, BodyError>

export interface Parts {
  readonly inner: HttpClientResponse.HttpClientResponse
  readonly request: Request
  readonly headers: Headers.Headers
  readonly body: ResponseBody | undefined
  readonly sizeLimited: boolean
}

/** A response that reads the same on every client: whole as often as you like, in any form, or once as a stream. */
export class PolicyResponse extends ResponseBase implements HttpClientResponse.HttpClientResponse {
  readonly [HttpClientResponse.TypeId]: typeof HttpClientResponse.TypeId = HttpClientResponse.TypeId
  readonly [HttpIncomingMessage.TypeId]: typeof HttpIncomingMessage.TypeId = HttpIncomingMessage.TypeId
  readonly #parts: Parts
  #whole: Promise<Chunks> | undefined
  #text: string | undefined
  #streamed = false

  constructor(parts: Parts) {
    super()
    this.#parts = parts
  }

  protected get inner(): HttpClientResponse.HttpClientResponse {
    return this.#parts.inner
  }

  get request(): Request {
    return this.#parts.request
  }

  get status(): number {
    return this.inner.status
  }

  get headers(): Headers.Headers {
    return this.#parts.headers
  }

  get cookies(): Cookies.Cookies {
    return this.inner.cookies
  }

  get remoteAddress(): Option.Option<string> {
    return this.inner.remoteAddress
  }

  get text(): Reading<string> {
    return this.#read((chunks) => this.#textOf(chunks))
  }

  get json(): HttpClientResponse.HttpClientResponse["json"] {
    return this.#read((chunks) => JSON.parse(this.#textOf(chunks) || "null"))
  }

  get arrayBuffer(): Reading<ArrayBuffer> {
    return this.#read((chunks) => concat(this.#bytesOf(chunks)).buffer)
  }

  get urlParamsBody(): Reading<UrlParams.UrlParams> {
    return this.#read((chunks) => UrlParams.fromInput(new URLSearchParams(this.#textOf(chunks))))
  }

  get formData(): Reading<FormData> {
    const headers = { "content-type": this.headers["content-type"] ?? "" }
    return this.#read((chunks) => new Response(concat(this.#bytesOf(chunks)), { headers }).formData())
  }

  get stream(): Stream.Stream<Uint8Array, BodyError> {
    return Stream.suspend(() => {
      const { body } = this.#parts
      if (body === undefined || this.#streamed || this.#whole !== undefined) {
        return Stream.fromIterableEffect(this.#read((chunks) => this.#bytesOf(chunks)))
      }
      this.#streamed = true
      const read = Effect.tryPromise({ try: () => body.read(), catch: (error) => this.#failure(error) })
      const next = Effect.map(read, (chunk) => chunk && ([chunk] as const))
      return Stream.ensuring(fromBatches(Effect.succeed(next)), this.#close)
    })
  }

  /** It reads no body, and shows no secret. */
  toJSON(): unknown {
    const headers = Object.entries(this.headers).filter(([name]) => !isSecretName(name) && name !== "location")
    return {
      _id: "HttpClientResponse",
      request: redactedRequest(this.request).toJSON(),
      status: this.status,
      headers: Object.fromEntries(headers)
    }
  }

  get #close(): Effect.Effect<void> {
    return Effect.sync(() => this.#parts.body?.close(new Error("The reading of this body was interrupted.")))
  }

  /** Buffers that outlive their use bring on full collections, so they go if the text can give them back. */
  #textOf(chunks: Chunks): string {
    if (this.#text !== undefined) return this.#text
    const text = (this.#text = textOf(chunks))
    const mayStartWithBom = chunks[0]?.[0] === 0xef
    if (!mayStartWithBom && !text.includes("\uFFFD")) chunks.length = 0
    return text
  }

  #bytesOf(chunks: Chunks): Chunks {
    return chunks.length === 0 && this.#text ? [new TextEncoder().encode(this.#text)] : chunks
  }

  #failure(error: unknown): BodyError {
    return responseError("Decode", this, {
      request: redactedRequest(this.request),
      cause: isSeawallError(error) ? error : safeCause(error)
    })
  }

  #read<A>(decode: (chunks: Chunks) => A | Promise<A>): Reading<A> {
    const { body, sizeLimited } = this.#parts
    const readUpTo = (maxBytes: number): Reading<A> =>
      callback((resume) => {
        this.#whole ??= this.#streamed
          ? Promise.reject(new Error("This body has been read as a stream."))
          : (body?.readAll(maxBytes) ?? Promise.resolve([]))
        this.#whole.then(decode).then(
          (value) => resume(Effect.succeed(value)),
          (error: unknown) => resume(Effect.fail(this.#failure(error)))
        )
        return this.#close
      })
    if (!sizeLimited) return readUpTo(Infinity)
    return Effect.flatMap(maxBodySize, (size) => readUpTo(size ?? Infinity))
  }
}
