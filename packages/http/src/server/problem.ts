import * as HttpServerResponse from "@effect/platform/HttpServerResponse"

/** An RFC 9457 response. `code` is for programs, and `detail` says what to do. */
export const problem = (
  status: number,
  code: string,
  title: string,
  detail: string,
  headers: Readonly<Record<string, string>> = {}
): HttpServerResponse.HttpServerResponse =>
  HttpServerResponse.unsafeJson(
    { status, code, title, detail },
    { status, headers, contentType: "application/problem+json" }
  )

/** Rounded up, so that a caller who obeys is not early. */
export const wholeSeconds = (millis: number): number => Math.ceil(millis / 1000)

export const retryAfter = (millis: number): Readonly<Record<string, string>> => ({
  "retry-after": String(wholeSeconds(millis))
})
