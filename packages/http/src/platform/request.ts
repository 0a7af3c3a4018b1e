import * as HttpBody from "@effect/platform/HttpBody"
import * as HttpClientRequest from "@effect/platform/HttpClientRequest"
import * as UrlParams from "@effect/platform/UrlParams"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { identity } from "effect/Function"
import * as Stream from "effect/Stream"
import { freeze } from "../client/body.ts"
import { multipart } from "../client/multipart.ts"
import { Replay } from "../client/Replay.ts"
import { lazySource } from "../client/sources.ts"
import type { Outgoing } from "../client/Outgoing.ts"

type Request = HttpClientRequest.HttpClientRequest

/** A request whose body is the same each time it is sent. */
export interface Prepared extends Outgoing {
  readonly request: Request
}

/** A form up to this size is sent as bytes, which every client and browser can do, and a larger one is streamed. */
const largestBufferedForm = 32 * 1024 * 1024

const describe = (request: Request, body: unknown, replay?: Replay): Prepared => {
  const url = Either.getOrUndefined(UrlParams.makeUrl(request.url, request.urlParams, request.hash))
  return {
    request,
    method: request.method,
    address: url?.href ?? request.url,
    url,
    headers: request.headers,
    body,
    replay
  }
}

/** `setBody` alone would replace a content type that the caller set. */
const withBody = (request: Request, body: HttpBody.HttpBody): Request =>
  HttpClientRequest.setHeaders(HttpClientRequest.setBody(request, body), request.headers)

const replayed = (request: Request, replay: Replay): Prepared => {
  const stream = Stream.fromReadableStream(() => replay.open(), identity)
  const { contentLength, contentType = "" } = request.body
  return describe(withBody(request, HttpBody.stream(stream, contentType, contentLength)), undefined, replay)
}

const encodedForm = (request: Request, form: FormData): Effect.Effect<Prepared> => {
  const blob = multipart(form)
  const withForm = (body: HttpBody.HttpBody): Prepared => describe(HttpClientRequest.setBody(request, body), blob)
  return blob.size > largestBufferedForm
    ? Effect.succeed(withForm(HttpBody.fileWeb(new File([blob], "form", { type: blob.type }))))
    : Effect.promise(async () => withForm(HttpBody.uint8Array(new Uint8Array(await blob.arrayBuffer()), blob.type)))
}

export const prepare = (request: Request): Effect.Effect<Prepared> => {
  const { body } = request
  switch (body._tag) {
    case "Empty":
      return Effect.succeed(describe(request, undefined))
    case "Uint8Array": {
      const bytes = new Uint8Array(body.body)
      return Effect.succeed(describe(withBody(request, HttpBody.uint8Array(bytes, body.contentType)), bytes))
    }
    case "FormData":
      return encodedForm(request, body.formData)
    case "Raw": {
      if (body.body instanceof FormData) return encodedForm(request, body.body)
      const frozen = freeze(body.body)
      return Effect.succeed(
        frozen instanceof Replay
          ? replayed(request, frozen)
          : describe(withBody(request, HttpBody.raw(frozen, body)), frozen)
      )
    }
    case "Stream":
      // Running a Stream again need not give the same bytes, so it is run once and recorded.
      return Effect.map(Effect.runtime(), (runtime) => {
        const source = lazySource(() => Stream.toReadableStreamRuntime(body.stream, runtime))
        return replayed(request, new Replay(source))
      })
  }
}
