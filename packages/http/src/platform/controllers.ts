import type { HttpClientRequest } from "@effect/platform/HttpClientRequest"
import { globalValue } from "effect/GlobalValue"

/**
 * Where `HttpClient.withScope` puts the controller that a request is to be sent with. It goes by the request's
 * identity, so a scope around the wrapper would not reach the copies that attempts send.
 */
export const controllers: WeakMap<HttpClientRequest, AbortController> = globalValue(
  "@effect/platform/HttpClient/scopedRequests",
  () => new WeakMap<HttpClientRequest, AbortController>()
)
