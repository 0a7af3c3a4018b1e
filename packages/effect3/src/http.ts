/** What HTTP clients and servers have in common. */
import * as HttpIncomingMessage from "@effect/platform/HttpIncomingMessage"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"

export * as Cookies from "@effect/platform/Cookies"
export * as Headers from "@effect/platform/Headers"
export * as HttpIncomingMessage from "@effect/platform/HttpIncomingMessage"

/** The `MaxBodySize` in bytes, if one is set. */
export const maxBodySize: Effect.Effect<number | undefined> = Effect.map(HttpIncomingMessage.MaxBodySize, (size) =>
  Option.getOrUndefined(Option.map(size, Number))
)
