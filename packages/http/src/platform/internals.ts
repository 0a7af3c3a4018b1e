/**
 * All that Seawall assumes about the inside of @effect/platform, whose public API cannot do these four things.
 * The peer dependency names one exact version for that reason. Before it is widened, test/http/clients.test.ts and
 * test/http/platformInternals.test.ts must pass on the new one.
 */
import * as FetchHttpClient from "@effect/platform/FetchHttpClient"
import type * as HttpClient from "@effect/platform/HttpClient"
import type { HttpClientRequest } from "@effect/platform/HttpClientRequest"
import type { HttpClientResponse } from "@effect/platform/HttpClientResponse"
import { at } from "@seawall/kernel/classify/fields"
import * as Context from "effect/Context"
import { globalValue } from "effect/GlobalValue"
import type { Fetch } from "../client/redirects.ts"

/** The steps that change a request, such as `prependUrl`, and the rest, which sends it. */
export interface Halves<E, R> {
  readonly preprocess: HttpClient.HttpClient.Preprocess<E, R>
  readonly postprocess: HttpClient.HttpClient.Postprocess<E, R>
}

/** Every client keeps the halves that `makeWith` was given. With them a request is built once and sent many times. */
export const halvesOf = <E, R>(client: HttpClient.HttpClient.With<E, R>): Halves<E, R> =>
  client as unknown as Halves<E, R>

/**
 * Where `HttpClient.withScope` puts the controller that a request is to be sent with. It goes by the request's
 * identity, so a scope around the wrapper would not reach the copies that attempts send.
 */
export const controllers: WeakMap<HttpClientRequest, AbortController> = globalValue(
  "@effect/platform/HttpClient/scopedRequests",
  () => new WeakMap<HttpClientRequest, AbortController>()
)

/** What the Fetch, Node or Undici client received: a `Response`, an `IncomingMessage` or undici's response data. */
export const nativeResponseOf = (response: HttpClientResponse): unknown =>
  at(at(response, "original") ?? response, "source")

type Around = (fetch: Fetch, url: URL, init: RequestInit) => Promise<Response>

const fetchKey = FetchHttpClient.Fetch.key
const aroundKey = "seawall/http/Around"

/**
 * Services that answer for `Fetch` without holding it. A client's layer may bring a fetch of its own, which is
 * merged in later and which an entry would override. This answer is lost in a merge, so it never hides that fetch.
 */
class Watching extends Map<string, unknown> {
  override get(key: string): unknown {
    const service = super.get(key)
    if (key !== fetchKey) return service
    const around = super.get(aroundKey) as Around
    return (url: URL, init: RequestInit) => around((service as Fetch | undefined) ?? globalThis.fetch, url, init)
  }
}

/** The same context, in which the Fetch client calls its fetch through `around`. */
export const watchFetch = (context: Context.Context<never>, around: Around): Context.Context<never> =>
  Context.unsafeMake(new Watching(context.unsafeMap).set(aroundKey, around))
