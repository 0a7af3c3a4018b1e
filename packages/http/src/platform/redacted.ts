import * as HttpClientError from "@effect/platform/HttpClientError"
import * as HttpClientRequest from "@effect/platform/HttpClientRequest"
import { isSecretName, safeCause, safeUrl } from "@seawall/kernel/redact"
import * as Context from "effect/Context"
import { liveServices } from "effect/DefaultServices"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Tracer from "effect/Tracer"

/** A request that is safe to keep in an error: its method and address, without headers, query or body. */
export const redactedRequest = ({
  method,
  url
}: HttpClientRequest.HttpClientRequest): HttpClientRequest.HttpClientRequest =>
  HttpClientRequest.make(method)(safeUrl(url))

/** The platform's errors hold the whole request, and print it. */
export const redactedError = <E>(error: E, secrets: ReadonlyArray<string>): E => {
  if (!HttpClientError.isHttpClientError(error) || error._tag !== "RequestError") return error
  const { cause, reason, request } = error
  // The cause of an "Encode" error is the caller's own.
  const safe = reason === "Encode" ? cause : safeCause(cause, secrets)
  return new HttpClientError.RequestError({ request: redactedRequest(request), reason, cause: safe }) as E
}

const headerMark = ".header."
const addressHeaders: ReadonlySet<string> = new Set(["location", "content-location", "referer", "link"])

/** What the inner client's span may learn of the request. */
export interface Secrets {
  readonly credentials: object | undefined
  secrets(): ReadonlyArray<string>
}

const redactedAttribute = (key: string, value: unknown, call: Secrets): unknown => {
  if (key === "url.full" || key === "url.path") return safeUrl(String(value))
  if (key === "url.query") return "<redacted>"
  const start = key.indexOf(headerMark)
  if (start < 0) return value
  const name = key.slice(start + headerMark.length)
  if (addressHeaders.has(name)) return safeUrl(String(value))
  return isSecretName(name) || (call.credentials && name in call.credentials) ? "<redacted>" : value
}

// The span is changed in place, because a tracer knows its own spans by their class.
const redactedSpan = (span: Tracer.Span, call: Secrets): Tracer.Span => {
  const attribute = span.attribute.bind(span)
  const end = span.end.bind(span)
  span.attribute = (key, value) => attribute(key, redactedAttribute(key, value, call))
  span.end = (time, exit) =>
    end(time, Exit.isSuccess(exit) ? Exit.void : Exit.mapError(exit, (error) => redactedError(error, call.secrets())))
  return span
}

const defaultTracer = Context.get(liveServices, Tracer.Tracer)

/** Keeps secrets out of the spans that an HttpClient makes in `effect`. The default tracer sends spans nowhere. */
export const withRedactedSpans = <A, E, R>(effect: Effect.Effect<A, E, R>, call: Secrets): Effect.Effect<A, E, R> =>
  Effect.tracerWith((tracer) => {
    if (tracer === defaultTracer) return effect
    const redacting = Tracer.make({
      span(...parameters) {
        const span = tracer.span(...parameters)
        return span.kind === "client" ? redactedSpan(span, call) : span
      },
      context: (evaluate, fiber) => tracer.context(evaluate, fiber)
    })
    return Effect.withTracer(effect, redacting)
  })
