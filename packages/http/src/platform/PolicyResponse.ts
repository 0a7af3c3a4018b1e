import type * as Cookies from "@effect/platform/Cookies"
import type * as Headers from "@effect/platform/Headers"
import * as HttpClientError from "@effect/platform/HttpClientError"
import type { HttpClientRequest } from "@effect/platform/HttpClientRequest"
import * as HttpClientResponse from "@effect/platform/HttpClientResponse"
import * as HttpIncomingMessage from "@effect/platform/HttpIncomingMessage"
import * as UrlParams from "@effect/platform/UrlParams"
import { isSeawallError } from "@seawall/core/Errors"
import { isSecretName, safeCause } from "@seawall/kernel/redact"
import * as Chunk from "effect/Chunk"
import * as Effect from "effect/Effect"
import * as Inspectable from "effect/Inspectable"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { concat, type ResponseBody, textOf } from "../client/ResponseBody.ts"
import { redactedRequest } from "./redacted.ts"

type Chunks = Array<Uint8Array>
type Reading<A> = Effect.Effect<A, HttpClientError.ResponseError>

export interface Parts {
  readonly inner: HttpClientResponse.HttpClientResponse
  readonly request: HttpClientRequest
  readonly headers: Headers.Headers
  readonly body: ResponseBody | undefined
  readonly sizeLimited: boolean
}

/** A response that reads the same on every client: whole as often as you like, in any form, or once as a stream. */
export class PolicyResponse extends Inspectable.Class implements HttpClientResponse.HttpClientResponse {
  readonly [HttpClientResponse.TypeId]: HttpClientResponse.TypeId = HttpClientResponse.TypeId
  readonly [HttpIncomingMessage.TypeId]: HttpIncomingMessage.TypeId = HttpIncomingMessage.TypeId
  readonly #parts: Parts
  #whole: Promise<Chunks> | undefined
  #text: string | undefined
  #streamed = false

  constructor(parts: Parts) {
    super()
    this.#parts = parts
  }

  get request(): HttpClientRequest {
    return this.#parts.request
  }

  get status(): number {
    return this.#parts.inner.status
  }

  get headers(): Headers.Headers {
    return this.#parts.headers
  }

  get cookies(): Cookies.Cookies {
    return this.#parts.inner.cookies
  }

  get remoteAddress(): Option.Option<string> {
    return this.#parts.inner.remoteAddress
  }

  get text(): Reading<string> {
    return this.#read((chunks) => this.#textOf(chunks))
  }

  get json(): Reading<unknown> {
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

  get stream(): Stream.Stream<Uint8Array, HttpClientError.ResponseError> {
    return Stream.suspend(() => {
      const { body } = this.#parts
      if (body === undefined || this.#streamed || this.#whole !== undefined) {
        return Stream.fromIterableEffect(this.#read((chunks) => this.#bytesOf(chunks)))
      }
      this.#streamed = true
      const next = Effect.matchEffect(
        Effect.tryPromise({ try: () => body.read(), catch: (error) => this.#failure(error) }),
        {
          onFailure: (error) => Effect.fail(Option.some(error)),
          onSuccess: (chunk) => (chunk === undefined ? Effect.fail(Option.none()) : Effect.succeed(Chunk.of(chunk)))
        }
      )
      return Stream.ensuring(Stream.repeatEffectChunkOption(next), this.#close)
    })
  }

  /** It reads no body, and shows no secret. */
  toJSON(): unknown {
    const headers = Object.entries(this.headers).filter(([name]) => !isSecretName(name) && name !== "location")
    return {
      _id: "@effect/platform/HttpClientResponse",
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

  #failure(error: unknown): HttpClientError.ResponseError {
    return new HttpClientError.ResponseError({
      request: redactedRequest(this.request),
      response: this,
      reason: "Decode",
      cause: isSeawallError(error) ? error : safeCause(error)
    })
  }

  #read<A>(decode: (chunks: Chunks) => A | Promise<A>): Reading<A> {
    const { body, sizeLimited } = this.#parts
    const readUpTo = (maxBytes: number): Reading<A> =>
      Effect.async((resume) => {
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
    return Effect.flatMap(HttpIncomingMessage.MaxBodySize, (size) =>
      readUpTo(Number(Option.getOrElse(size, () => Infinity)))
    )
  }
}
