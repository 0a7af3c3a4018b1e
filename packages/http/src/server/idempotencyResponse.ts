import * as Cookies from "@effect/platform/Cookies"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import { collect } from "./idempotencyRequest.ts"
import { problem } from "./problem.ts"

type Response = HttpServerResponse.HttpServerResponse

/** A response as the journal keeps it. A change to this is a change of the record format. */
export const Recorded = Schema.Struct({
  status: Schema.Number,
  headers: Schema.Record({ key: Schema.String, value: Schema.String }),
  cookies: Schema.Array(Schema.String),
  body: Schema.Uint8ArrayFromBase64
})

export type Recorded = typeof Recorded.Type

export const record = (response: Response, limit: number): Effect.Effect<Recorded> =>
  Effect.gen(function* () {
    const head = { status: response.status, cookies: Cookies.toSetCookieHeaders(response.cookies) }
    if (response.body._tag === "Uint8Array") return { ...head, headers: response.headers, body: response.body.body }
    if (response.body._tag === "Empty") return { ...head, headers: response.headers, body: new Uint8Array() }

    const web = HttpServerResponse.toWeb(response, { runtime: yield* Effect.runtime() })
    const stream = Stream.fromReadableStream({ evaluate: () => web.body ?? new Blob().stream(), onError: (e) => e })
    const body = yield* Effect.orDie(collect(stream, limit))
    if (body === undefined)
      return yield* Effect.dieMessage(`A streamed response over ${limit} bytes cannot be replayed.`)
    // Form data gets its boundary only as it is written.
    const type = web.headers.get("content-type")
    return { ...head, headers: { ...response.headers, ...(type !== null && { "content-type": type }) }, body }
  })

export const restore = ({ body, cookies, headers, status }: Recorded): Response => {
  const options = { status, headers, cookies: Cookies.fromSetCookie(cookies) }
  return body.length === 0 ? HttpServerResponse.empty(options) : HttpServerResponse.uint8Array(body, options)
}

const soon = { "retry-after": "1" }
const never = { "x-should-retry": "false" }

export const problems = {
  missing: problem(400, "idempotency_key_missing", "Idempotency-Key is missing", "Send a unique key, such as a UUID."),
  malformed: problem(
    400,
    "idempotency_key_malformed",
    "Idempotency-Key is malformed",
    "Send one key of 1 to 255 printable ASCII characters."
  ),
  running: problem(
    409,
    "idempotency_key_in_use",
    "Idempotency-Key is in use",
    "The first request with this key is still running. Send the same request again later.",
    soon
  ),
  tooLarge: problem(413, "payload_too_large", "The body is too large", "Send a smaller body."),
  reused: problem(
    422,
    "idempotency_key_reused",
    "Idempotency-Key belongs to another request",
    "This key was sent with a different method, address or body. Use a new key for a new request."
  ),
  unknown: problem(
    500,
    "idempotency_outcome_unknown",
    "The outcome of the first request is unknown",
    "An earlier request with this key may have been applied. Check before you send it with a new key.",
    never
  ),
  unavailable: problem(
    503,
    "idempotency_unavailable",
    "Keys cannot be checked now",
    "This request was not run. Send it again later with the same key.",
    soon
  )
} as const
