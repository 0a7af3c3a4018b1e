import * as Headers from "@effect/platform/Headers"
import * as HttpClientError from "@effect/platform/HttpClientError"
import { type HttpClientRequest, setHeaders, setMethod } from "@effect/platform/HttpClientRequest"
import type { HttpClientResponse } from "@effect/platform/HttpClientResponse"
import type { Attempt, Diagnosed } from "@seawall/core/adapter"
import { isSecretName } from "@seawall/kernel/redact"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as FiberRef from "effect/FiberRef"
import { identity } from "effect/Function"
import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"
import type { HttpCall } from "../client/HttpCall.ts"
import type { Reply } from "../client/inspect.ts"
import { follow, noRedirectsYet, type Redirects } from "../client/redirects.ts"
import type { Replay } from "../client/Replay.ts"
import { closeWhenDropped, ResponseBody } from "../client/ResponseBody.ts"
import { controllers, type Halves, watchFetch } from "./internals.ts"
import { nativeBodyOf } from "./nativeBody.ts"
import { PolicyResponse } from "./PolicyResponse.ts"
import { redactedError, redactedRequest, withRedactedSpans } from "./redacted.ts"

export interface PlatformReply extends Reply<HttpClientResponse> {
  /** Whether the inner client failed with this response, as `filterStatusOk` makes it do. */
  readonly refused: boolean
}

/** `followRedirects` gives each hop new URL parameters, where setting a header keeps them. */
const wasRedirected = (sent: HttpClientRequest, last: HttpClientRequest): boolean =>
  last.url !== sent.url || last.urlParams !== sent.urlParams

const replyOf = (
  call: HttpCall<HttpClientResponse>,
  sent: HttpClientRequest,
  inner: HttpClientResponse,
  redirects: Redirects,
  refused: boolean
): PlatformReply => {
  const { redirected, sizeLimited, source } = nativeBodyOf(inner)
  const { headers, request, status } = inner
  const body = source && new ResponseBody(source, call.idleLimit)
  redirects.answered ||= redirected || wasRedirected(sent, request)
  return {
    status,
    header: (name) => headers[name],
    body,
    redirects,
    refused,
    present(marks) {
      const response = new PolicyResponse(
        marks === undefined
          ? { inner, request, headers, body, sizeLimited }
          : { inner, request: redactedRequest(request), headers: Headers.setAll(headers, marks), body, sizeLimited }
      )
      if (body !== undefined) closeWhenDropped(response, body)
      return response
    }
  }
}

/** What all the attempts of one call have in common. */
export interface PlatformCall<E, R> {
  readonly inner: Halves<E, R>
  readonly call: HttpCall<HttpClientResponse>
  readonly replay: Replay | undefined
  /** Aborts when the scope of an enclosing `HttpClient.withScope` closes. */
  readonly scope: AbortSignal | undefined
}

const failureOf = <E>(
  error: E,
  call: HttpCall<HttpClientResponse>,
  sent: HttpClientRequest,
  redirects: Redirects
): E | Diagnosed => {
  if (!HttpClientError.isHttpClientError(error) || error._tag === "ResponseError") return error
  // Of the clients, only fetch follows redirects by itself, and it fails with a TypeError.
  redirects.watched ||= !(error.cause instanceof TypeError)
  redirects.answered ||= wasRedirected(sent, error.request)
  return call.classify(error, redirects) ?? redactedError(error, call.secrets())
}

const isRefusal = (error: unknown): error is HttpClientError.ResponseError =>
  HttpClientError.isHttpClientError(error) && error.reason === "StatusCode" && error.response.status >= 400

/** A read's redirects prove nothing, and fetch itself keeps `authorization` from other origins. */
const isSafeToFollow = ({ headers, method }: HttpClientRequest): boolean =>
  method === "GET" && Object.keys(headers).every((name) => name === "authorization" || !isSecretName(name))

/** Makes one attempt with the inner client. */
export const send = <E, R>(
  { call, inner, replay, scope }: PlatformCall<E, R>,
  prepared: HttpClientRequest,
  attempt: Attempt
): Effect.Effect<Reply<HttpClientResponse>, E | Diagnosed, R> => {
  const added = call.addedHeaders(attempt)
  // Always a copy, since each attempt's controller is found by its request's identity.
  const request = added ? setHeaders(prepared, added) : setMethod(prepared, prepared.method)
  const redirects = noRedirectsYet()
  const controller = new AbortController()
  controllers.set(request, controller)
  scope?.addEventListener("abort", () => controller.abort())
  // The inner client runs this after it has merged in the services of its layer.
  const watched =
    added === undefined && isSafeToFollow(request)
      ? Effect.succeed(request)
      : FiberRef.modify(FiberRef.currentContext, (context) => [
          request,
          watchFetch(context, (fetch, url, init) => follow(fetch, { input: url, url, init, replay, call }, redirects))
        ])

  const answered = (response: HttpClientResponse, refused: boolean): Effect.Effect<Reply<HttpClientResponse>> =>
    Effect.succeed(call.received(replyOf(call, request, response, redirects, refused)))
  const ended = (exit: Exit.Exit<HttpClientResponse, E>): Effect.Effect<Reply<HttpClientResponse>, E | Diagnosed> => {
    controllers.delete(request)
    if (Exit.isSuccess(exit)) return answered(exit.value, false)
    const error = Option.getOrUndefined(Cause.failureOption(exit.cause))
    if (isRefusal(error)) return answered(error.response, true)
    if (!Predicate.isTagged(error, "ResponseError")) controller.abort()
    return Effect.failCause(Cause.map(exit.cause, (each) => failureOf(each, call, request, redirects)))
  }
  // The services are put back afterwards, since `watched` changes them.
  const sent = Effect.locallyWith(inner.postprocess(watched), FiberRef.currentContext, identity)
  return Effect.uninterruptibleMask((restore) =>
    Effect.flatMap(Effect.exit(restore(withRedactedSpans(sent, call))), ended)
  )
}
