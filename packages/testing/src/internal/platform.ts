import type * as Platform from "@effect/platform"
import * as Effect from "effect/Effect"
import { holdTime } from "./drive.ts"

type Modules = Pick<typeof Platform, "FetchHttpClient" | "HttpClient" | "HttpClientError" | "HttpClientResponse">

/** @effect/platform is an optional peer, so it is loaded only by the layers that need it. */
export const platform: Effect.Effect<Modules> = holdTime(
  Effect.promise(async () => ({
    FetchHttpClient: await import("@effect/platform/FetchHttpClient"),
    HttpClient: await import("@effect/platform/HttpClient"),
    HttpClientError: await import("@effect/platform/HttpClientError"),
    HttpClientResponse: await import("@effect/platform/HttpClientResponse")
  }))
)
