/** Effect's HttpClient: its modules, its errors, and the spans that it makes. */
import type * as HttpBody from "@effect/platform/HttpBody"
import * as HttpClientError from "@effect/platform/HttpClientError"
import * as HttpClientRequest from "@effect/platform/HttpClientRequest"
import type { HttpClientResponse } from "@effect/platform/HttpClientResponse"
import * as UrlParams from "@effect/platform/UrlParams"
import type { ClientFailure, Details, RequestReason, ResponseReason } from "@seawall/kernel/ClientFailure"
import * as Context from "effect/Context"
import { liveServices } from "effect/DefaultServices"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Inspectable from "effect/Inspectable"
import * as Tracer from "effect/Tracer"

export * as FetchHttpClient from "@effect/platform/FetchHttpClient"
export * as HttpBody from "@effect/platform/HttpBody"
export * as HttpClient from "@effect/platform/HttpClient"
export type { HttpClientError } from "@effect/platform/HttpClientError"
export * as HttpClientRequest from "@effect/platform/HttpClientRequest"
export * as HttpClientResponse from "@effect/platform/HttpClientResponse"
export type { HttpMethod as Method } from "@effect/platform/HttpMethod"
export * as UrlParams from "@effect/platform/UrlParams"

type Request = HttpClientRequest.HttpClientRequest

export const urlOf = ({ hash, url, urlParams }: Request): URL | undefined =>
  Either.getOrUndefined(UrlParams.makeUrl(url, urlParams, hash))

/** It keeps the headers, where `setBody` would replace a content type that the caller set. */
export const replaceBody = (request: Request, body: HttpBody.HttpBody): Request =>
  HttpClientRequest.setHeaders(HttpClientRequest.setBody(request, body), request.headers)

/** The members that only this major's responses have. They are those of `inner`. */
export abstract class ResponseBase extends Inspectable.Class {
  protected abstract get inner(): HttpClientResponse
}

// Errors

/** What reading a response's body fails with. */
export type BodyError = HttpClientError.ResponseError

export type Failure = ClientFailure<Request, HttpClientResponse>

export const requestError = (reason: RequestReason, details: Details<Request>): HttpClientError.HttpClientError =>
  new HttpClientError.RequestError({ ...details, reason })

export const responseError = (
  reason: ResponseReason,
  response: HttpClientResponse,
  details: Details<Request>
): BodyError => new HttpClientError.ResponseError({ ...details, reason, response })

/** What an error says, if it is the client's. */
export const failureIn = (error: unknown): Failure | undefined =>
  HttpClientError.isHttpClientError(error) ? error : undefined

// Spans

const defaultTracer = Context.get(liveServices, Tracer.Tracer)

/** Shows `see` each span that `effect` starts, unless the tracer is the default one, which sends spans nowhere. */
export const watchSpans = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  see: (span: Tracer.Span) => Tracer.Span
): Effect.Effect<A, E, R> =>
  Effect.tracerWith((tracer) => {
    if (tracer === defaultTracer) return effect
    const watching = Tracer.make({
      span: (...parameters) => see(tracer.span(...parameters)),
      context: (evaluate, fiber) => tracer.context(evaluate, fiber)
    })
    return Effect.withTracer(effect, watching)
  })
