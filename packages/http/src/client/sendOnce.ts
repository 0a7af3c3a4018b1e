/**
 * When a pooled connection drops, Deno and Bun before 1.4 send the request again by themselves, even a POST that was
 * applied. They do not on a new connection, so a request that must arrive at most once gets one.
 */
import { merged } from "./merged.ts"

const { Bun, Deno } = globalThis as {
  readonly Bun?: unknown
  readonly Deno?: { createHttpClient?(options: { readonly poolMaxIdlePerHost: number }): unknown }
}

let unpooled: unknown

export const onNewConnection = (init: RequestInit): RequestInit => {
  if (Bun !== undefined) return merged(init, { keepalive: false })
  if (Deno === undefined || "client" in init) return init
  return merged(init, { client: (unpooled ??= Deno.createHttpClient?.({ poolMaxIdlePerHost: 0 })) })
}
