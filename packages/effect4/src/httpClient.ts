import type { ClientFailure, Details, RequestReason, ResponseReason } from "@seawall/kernel/ClientFailure"
import * as Effect from "effect/Effect"
import type * as HttpBody from "effect/http/HttpBody"
import * as Errors from "effect/http/HttpClientError"
import * as HttpClientRequest from "effect/http/HttpClientRequest"
import type { HttpClientResponse } from "effect/http/HttpClientResponse"
import * as Inspectable from "effect/Inspectable"
import * as Option from "effect/Option"
import { pipeArguments } from "effect/Pipeable"
import * as Tracer from "effect/Tracer"

export * as FetchHttpClient from "effect/http/FetchHttpClient"
export * as HttpBody from "effect/http/HttpBody"
export * as HttpClient from "effect/http/HttpClient"
export type { HttpClientError } from "effect/http/HttpClientError"
export * as HttpClientRequest from "effect/http/HttpClientRequest"
export * as HttpClientResponse from "effect/http/HttpClientResponse"
export type { HttpMethod as Method } from "effect/http/HttpMethod"
export * as UrlParams from "effect/http/UrlParams"

type Request = HttpClientRequest.HttpClientRequest

export const urlOf = (request: Request): URL | undefined => Option.getOrUndefined(HttpClientRequest.toUrl(request))

export const replaceBody = ({ hash, headers, method, url, urlParams }: Request, body: HttpBody.HttpBody): Request =>
  HttpClientRequest.makeWith(method, url, urlParams, hash, headers, body)

export abstract class ResponseBase extends Inspectable.Class {
  protected abstract get inner(): HttpClientResponse

  get url(): string {
    return this.inner.url
  }

  get upgrade(): HttpClientResponse["upgrade"] {
    return this.inner.upgrade
  }

  pipe(): unknown {
    return pipeArguments(this, arguments)
  }
}

// Errors

export type BodyError = Errors.HttpClientError

export type Failure = ClientFailure<Request, HttpClientResponse>

const reasons = {
  Transport: Errors.TransportError,
  Encode: Errors.EncodeError,
  InvalidUrl: Errors.InvalidUrlError,
  StatusCode: Errors.StatusCodeError,
  Decode: Errors.DecodeError,
  EmptyBody: Errors.EmptyBodyError
}

export const requestError = (reason: RequestReason, details: Details<Request>): Errors.HttpClientError =>
  new Errors.HttpClientError({ reason: new reasons[reason](details) })

export const responseError = (
  reason: ResponseReason,
  response: HttpClientResponse,
  details: Details<Request>
): BodyError => new Errors.HttpClientError({ reason: new reasons[reason]({ ...details, response }) })

export const failureIn = (error: unknown): Failure | undefined => {
  if (!Errors.isHttpClientError(error)) return undefined
  const { _tag, cause, description, request } = error.reason
  return { reason: _tag.replace(/Error$/, ""), request, response: error.response, cause, description } as Failure
}

// Spans

export const watchSpans = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  see: (span: Tracer.Span) => Tracer.Span
): Effect.Effect<A, E, R> =>
  Effect.withFiber((fiber) => {
    const tracer = fiber.getRef(Tracer.Tracer)
    if (tracer === Tracer.nativeTracer) return effect
    const context = tracer.context?.bind(tracer)
    return Effect.withTracer(effect, Tracer.make({ span: (details) => see(tracer.span(details)), context }))
  })
