import {
  failureIn,
  HttpClientRequest,
  HttpClientResponse,
  type Method,
  requestError,
  responseError,
  watchSpans
} from "#compat/httpClient"
import { isSecretName, safeCause, safeUrl } from "@seawall/kernel/redact"
import type * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Tracer from "effect/Tracer"

type Request = HttpClientRequest.HttpClientRequest

/** A request that is safe to keep in an error: its method and address, without headers, query or body. */
export const redactedRequest = ({ method, url }: Request): Request =>
  HttpClientRequest.make(method as Method)(safeUrl(url))

/** The platform's errors hold the whole request, and print it. */
export const redactedError = <E>(error: E, secrets: ReadonlyArray<string>): E => {
  const failure = failureIn(error)
  if (failure === undefined || failure.response !== undefined) return error
  const { cause, reason, request } = failure
  // The cause of an "Encode" error is the caller's own.
  const safe = reason === "Encode" ? cause : safeCause(cause, secrets)
  return requestError(reason, { request: redactedRequest(request), cause: safe }) as E
}

const headerMark = ".header."
const addressHeaders: ReadonlySet<string> = new Set(["location", "content-location", "referer", "link"])

/** What the inner client's span may learn of the request. */
export interface Secrets {
  isCredential(header: string): boolean
  secrets(): ReadonlyArray<string>
}

const redactedAttribute = (key: string, value: unknown, call: Secrets): unknown => {
  if (key === "url.full" || key === "url.path") return safeUrl(String(value))
  if (key === "url.query") return "<redacted>"
  const start = key.indexOf(headerMark)
  if (start < 0) return value
  const name = key.slice(start + headerMark.length)
  if (addressHeaders.has(name)) return safeUrl(String(value))
  return isSecretName(name) || call.isCredential(name) ? "<redacted>" : value
}

/** A span may also end in an error that holds a response. Of that it keeps only the status. */
const errorForSpan = (error: unknown, call: Secrets): unknown => {
  const failure = failureIn(error)
  if (failure?.response === undefined) return redactedError(error, call.secrets())
  const request = redactedRequest(failure.request)
  const bare = HttpClientResponse.fromWeb(request, new Response(null, { status: failure.response.status }))
  return responseError(failure.reason, bare, { request })
}

// The span is changed in place, because a tracer knows its own spans by their class.
const redactedSpan = (span: Tracer.Span, call: Secrets): Tracer.Span => {
  const attribute = span.attribute.bind(span)
  const end = span.end.bind(span)
  span.attribute = (key, value) => attribute(key, redactedAttribute(key, value, call))
  span.end = (time, exit) =>
    end(time, Exit.isSuccess(exit) ? Exit.void : Exit.mapError(exit, (error) => errorForSpan(error, call)))
  return span
}

/** Keeps secrets out of the spans that an HttpClient makes in `effect`. */
export const withRedactedSpans = <A, E, R>(effect: Effect.Effect<A, E, R>, call: Secrets): Effect.Effect<A, E, R> =>
  watchSpans(effect, (span) => (span.kind === "client" ? redactedSpan(span, call) : span))
