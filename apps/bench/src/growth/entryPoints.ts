import { register } from "node:module"
import type { Clients, Policies } from "./faces.ts"

/** In this repository "effect" is Effect 3. This gives the same source Effect 4, and the build for it. */
const onEffect4 = async <A>(load: () => Promise<A>): Promise<A> => {
  const hook = `export const resolve = (specifier, context, next) => {
    const renamed = specifier
      .replace(/^effect(?=\\/|$)/, "effect4")
      .replace(/^@effect\\/platform$/, "effect4/http")
      .replace(/^seawall(?=\\/|$)/, "seawall/v4")
    return next(renamed, renamed === specifier ? context : { ...context, parentURL: ${JSON.stringify(import.meta.url)} })
  }`
  register(`data:text/javascript,${encodeURIComponent(hook)}`)
  return load()
}

const effectPolicies = async (): Promise<Policies> => (await import("./withEffect.ts")).policies
const effectClients = async (): Promise<Clients> => (await import("./withEffect.ts")).clients
const fetchClients = async (from: string): Promise<Clients> =>
  (await import("./withPromises.ts")).clientsOf((await import(from)).createFetch)

export const entryPoints = {
  "Effect 3": { kind: "policy", open: effectPolicies },
  "Effect 4": { kind: "policy", open: () => onEffect4(effectPolicies) },
  async: { kind: "policy", open: async () => (await import("./withPromises.ts")).policies() },
  "HttpClient 3": { kind: "http", open: effectClients },
  "HttpClient 4": { kind: "http", open: () => onEffect4(effectClients) },
  "seawall/fetch": { kind: "http", open: () => fetchClients("seawall/fetch") },
  "async fetch": { kind: "http", open: () => fetchClients("seawall/async") }
} as const

export type EntryPoint = keyof typeof entryPoints
