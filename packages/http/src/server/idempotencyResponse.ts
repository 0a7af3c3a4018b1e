import { Cookies } from "#compat/http"
import { HttpServerResponse, toWebResponse } from "#compat/httpServer"
import * as Effect from "effect/Effect"
import { identity } from "effect/Function"
import * as Stream from "effect/Stream"
import { readUpTo } from "./rules/bytes.ts"
import { type Head, record, type Recorded, recordTooLarge, replay, responseLimit } from "./rules/recorded.ts"

type Response = HttpServerResponse.HttpServerResponse

const responseOf = ({ cookies, headers, status }: Head, body: Uint8Array | ReadableStream<Uint8Array>): Response => {
  const options = { status, headers, cookies: Cookies.fromSetCookie(cookies) }
  if (body instanceof ReadableStream) {
    return HttpServerResponse.stream(Stream.fromReadableStream({ evaluate: () => body, onError: identity }), options)
  }
  return body.length === 0 ? HttpServerResponse.empty(options) : HttpServerResponse.uint8Array(body, options)
}

/** The record of a response, and the response to send in its place, since recording uses up a streamed body. */
export const capture = (response: Response): Effect.Effect<readonly [Recorded, Response]> =>
  Effect.gen(function* () {
    const { body, headers, status } = response
    const cookies = Cookies.toSetCookieHeaders(response.cookies)
    if (body._tag === "Uint8Array") return [record({ status, headers, cookies }, body.body), response]
    if (body._tag === "Empty") return [record({ status, headers, cookies }, new Uint8Array()), response]

    const web = yield* toWebResponse(response)
    // Form data gets its boundary only as it is written.
    const type = web.headers.get("content-type")
    const head = { status, headers: { ...headers, ...(type !== null && { "content-type": type }) }, cookies }
    const read = yield* Effect.promise((signal) => readUpTo(web.body ?? new Blob().stream(), responseLimit, signal))
    return [read instanceof ReadableStream ? recordTooLarge(head) : record(head, read), responseOf(head, read)]
  })

export const restore = (recorded: Recorded): Response => {
  const replayed = replay(recorded)
  return responseOf(replayed, replayed.body)
}
