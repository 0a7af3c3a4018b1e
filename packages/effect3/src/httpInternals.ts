/**
 * All that Seawall assumes about the inside of Effect's HttpClient, whose public API cannot do these things.
 * http/src/platform/assumptions.ts checks them when a program first wraps a client.
 */
import * as FetchHttpClient from "@effect/platform/FetchHttpClient"
import * as HttpClient from "@effect/platform/HttpClient"
import type { HttpClientRequest } from "@effect/platform/HttpClientRequest"
import type { HttpClientResponse } from "@effect/platform/HttpClientResponse"
import { at } from "@seawall/kernel/classify/fields"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as FiberRef from "effect/FiberRef"
import { identity } from "effect/Function"
import { globalValue } from "effect/GlobalValue"

export const testedWith = { name: "@effect/platform", version: "0.97.2" }

/** The steps that change a request, such as `prependUrl`, and the rest, which sends it. */
export interface Halves<E, R> {
  readonly preprocess: HttpClient.HttpClient.Preprocess<E, R>
  readonly postprocess: HttpClient.HttpClient.Postprocess<E, R>
}

/** Every client keeps the halves that `makeWith` was given. With them a request is built once and sent many times. */
export const halvesOf = <E, R>(client: HttpClient.HttpClient.With<E, R>): Halves<E, R> =>
  client as unknown as Halves<E, R>

/** Where `HttpClient.withScope` puts the controller that a request is to be sent with, by the request's identity. */
const controllers = globalValue(
  "@effect/platform/HttpClient/scopedRequests",
  () => new WeakMap<HttpClientRequest, AbortController>()
)

/**
 * Makes a `withScope` around `original` abort `copy` too. The function that it gives is called once `copy` has been
 * sent, and aborts it if there is no response to read.
 */
export const shareScope = (original: HttpClientRequest, copy: HttpClientRequest): ((answered: boolean) => void) => {
  const controller = new AbortController()
  controllers.get(original)?.signal.addEventListener("abort", () => controller.abort())
  controllers.set(copy, controller)
  return (answered) => {
    controllers.delete(copy)
    if (!answered) controller.abort()
  }
}

/** What the Fetch, Node or Undici client received: a `Response`, an `IncomingMessage` or undici's response data. */
export const nativeResponseOf = (response: HttpClientResponse): unknown =>
  at(at(response, "original") ?? response, "source")

/**
 * Shows `see` each request that is about to be sent in `effect`, such as the hops of a `followRedirects`. Every client
 * asks just then whether to trace the request, provided that tracing is on.
 */
export const beforeEachRequest = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  see: (request: HttpClientRequest) => void
): Effect.Effect<A, E, R> =>
  FiberRef.getWith(FiberRef.currentTracerEnabled, (isTracing) =>
    Effect.locallyWith(
      isTracing ? effect : Effect.withTracerEnabled(effect, true),
      HttpClient.currentTracerDisabledWhen,
      (isExempt) => (request) => {
        see(request)
        return !isTracing || isExempt(request)
      }
    )
  )

export type Around = (fetch: typeof globalThis.fetch, url: URL, init: RequestInit) => Promise<Response>

const aroundKey = "seawall/http/AroundFetch"

/**
 * Services that answer for `Fetch` without holding it. A client's layer may bring a fetch of its own, which is
 * merged in later and which an entry would override. This answer is lost in a merge, so it never hides that fetch.
 */
class Watching extends Map<string, unknown> {
  override get(key: string): unknown {
    const service = super.get(key)
    if (key !== FetchHttpClient.Fetch.key) return service
    const around = super.get(aroundKey) as Around
    return (url: URL, init: RequestInit) => around((service ?? globalThis.fetch) as typeof fetch, url, init)
  }
}

/** Sends a request with the second half of a client. If that is the Fetch client, it fetches through `around`. */
export const sendWatched = <E, R>(
  { postprocess }: Halves<E, R>,
  request: HttpClientRequest,
  around: Around
): Effect.Effect<HttpClientResponse, E, R> => {
  // The client runs this after it has merged in the services of its layer.
  const watched = FiberRef.modify(FiberRef.currentContext, ({ unsafeMap }) => [
    request,
    Context.unsafeMake(new Watching(unsafeMap).set(aroundKey, around))
  ])
  // This puts the services back afterwards.
  return Effect.locallyWith(postprocess(watched), FiberRef.currentContext, identity)
}
