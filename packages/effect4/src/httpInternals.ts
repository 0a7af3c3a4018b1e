import { at } from "@seawall/kernel/classify/fields"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as FetchHttpClient from "effect/http/FetchHttpClient"
import * as HttpClient from "effect/http/HttpClient"
import type { HttpClientRequest } from "effect/http/HttpClientRequest"
import type { HttpClientResponse } from "effect/http/HttpClientResponse"
import * as References from "effect/References"
import * as Tracer from "effect/Tracer"

export const testedWith = { name: "effect", version: "4.2.3" }

export type Halves<E, R> = Pick<HttpClient.HttpClient.With<E, R>, "preprocess" | "postprocess">

/** The halves are public in Effect 4. */
export const halvesOf = <E, R>(client: HttpClient.HttpClient.With<E, R>): Halves<E, R> => client

/** `withScope` puts its scope among the services, which every attempt inherits. So there is nothing to do. */
export const shareScope =
  (_original: HttpClientRequest, _copy: HttpClientRequest): ((answered: boolean) => void) =>
  () => {}

export const nativeResponseOf = (response: HttpClientResponse): unknown =>
  at(at(response, "original") ?? response, "source")

export const beforeEachRequest = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  see: (request: HttpClientRequest) => void
): Effect.Effect<A, E, R> =>
  Effect.withFiber((fiber) => {
    const isTracing = fiber.getRef(References.TracerEnabled) && !fiber.getRef(Tracer.DisablePropagation)
    const isExempt = fiber.getRef(HttpClient.TracerDisabledWhen)
    const traced = isTracing
      ? effect
      : Effect.provideService(Effect.withTracerEnabled(effect, true), Tracer.DisablePropagation, false)
    return Effect.provideService(traced, HttpClient.TracerDisabledWhen, (request) => {
      see(request)
      return !isTracing || isExempt(request)
    })
  })

export type Around = (fetch: typeof globalThis.fetch, url: URL, init: RequestInit) => Promise<Response>

const AroundFetch = Context.Service<Around>("seawall/http/AroundFetch")

class Watching extends Map<string, unknown> {
  override get(key: string): unknown {
    const service = super.get(key)
    if (key !== FetchHttpClient.Fetch.key) return service
    const around = super.get(AroundFetch.key) as Around
    return (url: URL, init: RequestInit) => around((service ?? globalThis.fetch) as typeof fetch, url, init)
  }
}

export const sendWatched = <E, R>(
  { postprocess }: Halves<E, R>,
  request: HttpClientRequest,
  around: Around
): Effect.Effect<HttpClientResponse, E, R> => {
  const watched = Effect.withFiber((fiber) => {
    fiber.setContext(Context.makeUnsafe(new Watching(fiber.context.mapUnsafe)))
    return Effect.succeed(request)
  })
  // This also puts the services back afterwards.
  return Effect.provideService(postprocess(watched), AroundFetch, around)
}
