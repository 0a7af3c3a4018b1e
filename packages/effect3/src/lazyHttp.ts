/** Effect's HTTP client for the testing kit, which loads it only for the layers that need it. */
import type * as Platform from "@effect/platform"

export type { HttpClient } from "@effect/platform/HttpClient"

export interface Http extends Pick<typeof Platform, "FetchHttpClient" | "HttpClient" | "HttpClientResponse"> {
  readonly transportError: (
    request: Platform.HttpClientRequest.HttpClientRequest,
    cause: unknown
  ) => Platform.HttpClientError.HttpClientError
}

export const loadHttp = async (): Promise<Http> => {
  const { RequestError } = await import("@effect/platform/HttpClientError")
  return {
    FetchHttpClient: await import("@effect/platform/FetchHttpClient"),
    HttpClient: await import("@effect/platform/HttpClient"),
    HttpClientResponse: await import("@effect/platform/HttpClientResponse"),
    transportError: (request, cause) => new RequestError({ request, reason: "Transport", cause })
  }
}
