import * as Effect from "effect/Effect"
import * as HttpIncomingMessage from "effect/http/HttpIncomingMessage"

export * as Cookies from "effect/http/Cookies"
export * as Headers from "effect/http/Headers"
export * as HttpIncomingMessage from "effect/http/HttpIncomingMessage"

export const maxBodySize: Effect.Effect<number | undefined> = Effect.map(HttpIncomingMessage.MaxBodySize, (size) =>
  size === undefined ? undefined : Number(size)
)
