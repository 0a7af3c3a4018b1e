import { HttpBody, HttpClientRequest, type Method, replaceBody, urlOf } from "#compat/httpClient"
import { webStreamRunner } from "#compat/stream"
import * as Effect from "effect/Effect"
import { identity } from "effect/Function"
import * as Stream from "effect/Stream"
import { freeze } from "../client/body.ts"
import type { Leg } from "../client/endpoints/Leg.ts"
import { ownHeaders } from "../client/ownHeaders.ts"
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
  const url = urlOf(request)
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

export const copyOf = (request: Request): Request => HttpClientRequest.setMethod(request, request.method as Method)

/** The request without Seawall's own headers, and as its endpoint is to get it. */
export const addressedTo = (request: Request, leg: Leg | undefined): Request => {
  if (leg === undefined && !ownHeaders.some((name) => name in request.headers)) return request
  const kept = Object.entries(request.headers).filter(
    ([name]) => !ownHeaders.includes(name) && (leg?.keeps(name) ?? true)
  )
  const bare = HttpClientRequest.make(request.method as Method)(leg?.request.url ?? urlOf(request) ?? request.url)
  const headers = { ...Object.fromEntries(kept), ...leg?.site.headers }
  const copy = HttpClientRequest.setHeaders(HttpClientRequest.setBody(bare, request.body), headers)
  if (leg?.changesBody !== true) return copy
  return HttpClientRequest.setBody(copy, HttpBody.text(leg.request.body as string, request.headers["content-type"]))
}

const streamOf = (open: () => ReadableStream<Uint8Array>): Stream.Stream<Uint8Array, unknown> =>
  Stream.fromReadableStream({ evaluate: open, onError: identity })

const replayed = (request: Request, replay: Replay): Prepared => {
  const stream = streamOf(() => replay.open())
  const { contentLength, contentType = "" } = request.body as HttpBody.Raw | HttpBody.Stream
  return describe(replaceBody(request, HttpBody.stream(stream, contentType, contentLength)), undefined, replay)
}

const encodedForm = (request: Request, form: FormData): Effect.Effect<Prepared> => {
  const blob = multipart(form)
  const withForm = (body: HttpBody.HttpBody): Prepared => describe(HttpClientRequest.setBody(request, body), blob)
  return blob.size > largestBufferedForm
    ? Effect.succeed(
        withForm(
          HttpBody.stream(
            streamOf(() => blob.stream()),
            blob.type,
            blob.size
          )
        )
      )
    : Effect.promise(async () => withForm(HttpBody.uint8Array(new Uint8Array(await blob.arrayBuffer()), blob.type)))
}

export const prepare = (request: Request): Effect.Effect<Prepared> => {
  const { body } = request
  switch (body._tag) {
    case "Empty":
      return Effect.succeed(describe(request, undefined))
    case "Uint8Array": {
      const bytes = new Uint8Array(body.body)
      return Effect.succeed(describe(replaceBody(request, HttpBody.uint8Array(bytes, body.contentType)), bytes))
    }
    case "FormData":
      return encodedForm(request, body.formData)
    case "Raw": {
      if (body.body instanceof FormData) return encodedForm(request, body.body)
      const frozen = freeze(body.body)
      return Effect.succeed(
        frozen instanceof Replay
          ? replayed(request, frozen)
          : describe(replaceBody(request, HttpBody.raw(frozen, body)), frozen)
      )
    }
    case "Stream":
      // Running a Stream again need not give the same bytes, so it is run once and recorded.
      return Effect.map(webStreamRunner, (run) => replayed(request, new Replay(lazySource(() => run(body.stream)))))
  }
}
