/**
 * Some runtimes send a request again by themselves when a pooled connection drops. They do not on a new connection,
 * so a request that must arrive at most once gets one.
 */
import { fetchResends } from "@seawall/kernel/classify/resends"
import { merged } from "./merged.ts"

const { Deno } = globalThis as {
  readonly Deno?: { createHttpClient?(options: { readonly poolMaxIdlePerHost: number }): unknown }
}

let unpooled: unknown

export const onNewConnection = (init: RequestInit): RequestInit => {
  if (!fetchResends) return init
  if (Deno === undefined) return merged(init, { keepalive: false })
  if ("client" in init) return init
  return merged(init, { client: (unpooled ??= Deno.createHttpClient?.({ poolMaxIdlePerHost: 0 })) })
}
