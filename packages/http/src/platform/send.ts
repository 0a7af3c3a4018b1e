import * as Headers from "@effect/platform/Headers"
import type * as HttpClient from "@effect/platform/HttpClient"
import * as HttpClientError from "@effect/platform/HttpClientError"
import type { HttpClientRequest } from "@effect/platform/HttpClientRequest"
import type { HttpClientResponse } from "@effect/platform/HttpClientResponse"
import type { Diagnosed } from "@seawall/core/internal/contract"
import * as DefaultServices from "effect/DefaultServices"
import * as Effect from "effect/Effect"
import * as FiberRef from "effect/FiberRef"
import type { Call } from "../client/Call.ts"
import { closeWhenDropped, Incoming } from "../client/Incoming.ts"
import type { Reply } from "../client/inspect.ts"
import { follow, newTrail, type Trail } from "../client/redirects.ts"
import type { Replay } from "../client/Replay.ts"
import { redactedError, redactedRequest, withRedactingTracer } from "./redacted.ts"
import { PolicyResponse } from "./Response.ts"
import { transported } from "./source.ts"
import { watchFetch } from "./watchFetch.ts"

/** The two halves that `HttpClient.makeWith` builds every client from. */
export interface Halves<E, R> {
  readonly preprocess: HttpClient.HttpClient.Preprocess<E, R>
  readonly postprocess: HttpClient.HttpClient.Postprocess<E, R>
}

export interface PlatformReply extends Reply<HttpClientResponse> {
  /** Whether the inner client failed with this response, as `filterStatusOk` makes it do. */
  readonly refused: boolean
}

/** `followRedirects` gives each hop new URL parameters, where setting a header keeps them. */
const wasRedirected = (sent: HttpClientRequest, last: HttpClientRequest): boolean =>
  last.url !== sent.url || last.urlParams !== sent.urlParams

const replyOf = (
  call: Call<HttpClientResponse>,
  sent: HttpClientRequest,
  inner: HttpClientResponse,
  trail: Trail,
  refused: boolean
): PlatformReply => {
  const { redirected, sizeLimited, source } = transported(inner)
  const { headers, request, status } = inner
  const body = source && new Incoming(source, call.idleLimit)
  trail.answered ||= redirected || wasRedirected(sent, request)
  return {
    status,
    header: (name) => headers[name],
    body,
    trail,
    refused,
    present(marks) {
      const response = new PolicyResponse(
        marks === undefined
          ? { inner, request, headers, body, sizeLimited }
          : { inner, request: redactedRequest(request), headers: Headers.setAll(headers, marks), body, sizeLimited }
      )
      if (body?.touched) closeWhenDropped(response, body)
      return response
    }
  }
}

/** Makes one attempt with the inner client. */
export const send = <E, R>(
  client: Halves<E, R>,
  call: Call<HttpClientResponse>,
  request: HttpClientRequest,
  replay: Replay | undefined
): Effect.Effect<Reply<HttpClientResponse>, E | Diagnosed, R> => {
  const trail = newTrail(false)
  const { credentials } = call
  // The inner client runs this after it has merged in the services of its layer.
  const watched = FiberRef.modify(FiberRef.currentContext, (context) => [
    request,
    watchFetch(context, (fetch, url, init) => follow(fetch, { input: url, url, init, replay, credentials }, trail))
  ])
  const sent = client.postprocess(watched).pipe(
    Effect.locallyWith(FiberRef.currentContext, (context) => context),
    Effect.locallyWith(DefaultServices.currentServices, (services) => withRedactingTracer(services, call))
  )

  const onFailure = (error: E): Effect.Effect<Reply<HttpClientResponse>, E | Diagnosed> => {
    if (!HttpClientError.isHttpClientError(error)) return Effect.fail(error)
    if (error._tag === "ResponseError") {
      const failed = error.reason === "StatusCode" && error.response.status >= 400
      return failed
        ? Effect.succeed(call.received(replyOf(call, request, error.response, trail, true)))
        : Effect.fail(error)
    }
    // Of the clients, only fetch follows redirects by itself, and it fails with a TypeError.
    trail.watched ||= !(error.cause instanceof TypeError)
    trail.answered ||= wasRedirected(request, error.request)
    return Effect.fail(call.diagnose(error, trail) ?? redactedError(error, call.secrets()))
  }
  return Effect.uninterruptibleMask((restore) =>
    Effect.matchEffect(restore(sent), {
      onSuccess: (response) => Effect.succeed(call.received(replyOf(call, request, response, trail, false))),
      onFailure
    })
  )
}
