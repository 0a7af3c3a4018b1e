/** Effect's HTTP client for the testing kit, which loads it only for the layers that need it. */
import type * as Platform from "effect/http"

export type { HttpClient } from "effect/http/HttpClient"

export interface Http extends Pick<typeof Platform, "FetchHttpClient" | "HttpClient" | "HttpClientResponse"> {
  readonly transportError: (
    request: Platform.HttpClientRequest.HttpClientRequest,
    cause: unknown
  ) => Platform.HttpClientError.HttpClientError
}

export const loadHttp = async (): Promise<Http> => {
  const { HttpClientError, TransportError } = await import("effect/http/HttpClientError")
  return {
    FetchHttpClient: await import("effect/http/FetchHttpClient"),
    HttpClient: await import("effect/http/HttpClient"),
    HttpClientResponse: await import("effect/http/HttpClientResponse"),
    transportError: (request, cause) => new HttpClientError({ reason: new TransportError({ request, cause }) })
  }
}
