import { errorsOf } from "#compat/cause"
import { Headers } from "#compat/http"
import { failureIn, HttpClientRequest, type HttpClientResponse } from "#compat/httpClient"
import { beforeEachRequest, type Halves, sendWatched, shareScope } from "#compat/httpInternals"
import type { Attempt, Diagnosed } from "@seawall/core/adapter"
import { isSecretName } from "@seawall/kernel/redact"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { type HttpCall, legOf } from "../client/HttpCall.ts"
import type { Reply } from "../client/inspect.ts"
import { parseUrl } from "../client/Outgoing.ts"
import { follow, noRedirectsYet, type Redirects } from "../client/redirects.ts"
import type { Replay } from "../client/Replay.ts"
import { closeWhenDropped, ResponseBody } from "../client/ResponseBody.ts"
import { nativeBodyOf } from "./nativeBody.ts"
import { PolicyResponse } from "./PolicyResponse.ts"
import { redactedError, redactedRequest, withRedactedSpans } from "./redacted.ts"
import { addressedTo, copyOf } from "./request.ts"

type Request = HttpClientRequest.HttpClientRequest
type Response = HttpClientResponse.HttpClientResponse

export interface PlatformReply extends Reply<Response> {
  /** Whether the inner client failed with this response, as `filterStatusOk` makes it do. */
  readonly refused: boolean
}

/** `followRedirects` gives each hop another address, method or object of URL parameters. Setting a header keeps them. */
const wasRedirected = (sent: Request, last: Request): boolean =>
  last.url !== sent.url || last.method !== sent.method || last.urlParams !== sent.urlParams

const replyOf = (
  call: HttpCall<Response>,
  sent: Request,
  inner: Response,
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
  readonly call: HttpCall<Response>
  readonly replay: Replay | undefined
  /** The request as it was given, by which an enclosing `HttpClient.withScope` knows it. */
  readonly original: Request
}

const failureOf = <E>(error: E, call: HttpCall<Response>, sent: Request, redirects: Redirects): E | Diagnosed => {
  const failure = failureIn(error)
  if (failure === undefined || failure.response !== undefined) return error
  // Of the clients, only fetch follows redirects by itself, and it fails with a TypeError.
  redirects.watched ||= !(failure.cause instanceof TypeError)
  redirects.answered ||= wasRedirected(sent, failure.request)
  return call.classify(error, redirects) ?? redactedError(error, call.secrets())
}

/** A read's redirects prove nothing, and fetch itself keeps `authorization` from other origins. */
const isSafeToFollow = ({ headers, method }: Request): boolean =>
  method === "GET" && Object.keys(headers).every((name) => name === "authorization" || !isSecretName(name))

/**
 * A `followRedirects` in the inner client would take the login, or an endpoint's headers, to any origin. Each hop has its headers from the one
 * before, and the first from this attempt's own copy, so they can be dropped in place, and then stay off.
 */
const keepLoginHome =
  (call: HttpCall<Response>, attempt: Attempt, sent: Request) =>
  ({ headers, url }: Request): void => {
    if (url === sent.url) return
    const target = parseUrl(url)
    const site = legOf(attempt)?.site
    const strays = {
      ...(target?.origin !== site?.base.origin && site?.headers),
      ...(!call.login?.covers(target) && call.credentials(attempt))
    }
    for (const [name, value] of Object.entries(strays)) {
      if (headers[name] === value) Reflect.deleteProperty(headers, name)
    }
  }

/** Makes one attempt with the inner client. */
export const send = <E, R>(
  { call, inner, original, replay }: PlatformCall<E, R>,
  prepared: Request,
  attempt: Attempt
): Effect.Effect<Reply<Response>, E | Diagnosed, R> => {
  const added = call.addedHeaders(attempt)
  const leg = legOf(attempt)
  const addressed = addressedTo(prepared, leg)
  const confined = leg?.site.headers
  // Always a copy, since an attempt may be aborted by its request's identity.
  const request = added ? HttpClientRequest.setHeaders(addressed, added) : copyOf(addressed)
  const redirects = noRedirectsYet()
  const sendingEnded = shareScope(original, request)
  const watched =
    (added ?? leg) === undefined && isSafeToFollow(request)
      ? inner.postprocess(Effect.succeed(request))
      : sendWatched(inner, request, (fetch, url, init) =>
          follow(fetch, { input: url, url, init, replay, confined, call }, redirects)
        )
  const sent =
    (call.credentials(attempt) ?? leg) === undefined
      ? watched
      : beforeEachRequest(watched, keepLoginHome(call, attempt, request))

  const answered = (response: Response, refused: boolean): Effect.Effect<Reply<Response>> =>
    Effect.succeed(call.received(replyOf(call, request, response, redirects, refused)))
  const ended = (exit: Exit.Exit<Response, E>): Effect.Effect<Reply<Response>, E | Diagnosed> => {
    const failure = Exit.isSuccess(exit) ? undefined : failureIn(errorsOf(exit.cause)[0])
    sendingEnded(Exit.isSuccess(exit) || failure?.response !== undefined)
    if (Exit.isSuccess(exit)) return answered(exit.value, false)
    if (failure?.reason === "StatusCode" && failure.response.status >= 400) return answered(failure.response, true)
    return Effect.failCause(Cause.map(exit.cause, (each) => failureOf(each, call, request, redirects)))
  }
  return Effect.uninterruptibleMask((restore) =>
    Effect.flatMap(Effect.exit(restore(withRedactedSpans(sent, call))), ended)
  )
}
