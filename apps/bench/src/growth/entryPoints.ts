// Every entry point in one of two shapes, so that a load is written once.
import { register } from "node:module"

/** Options as users write them. They have the same names at every entry point. */
export type Options = Record<string, unknown>

export interface Policy {
  run(work: () => Promise<unknown>, options: Options, signal?: AbortSignal): Promise<unknown>
  /** Reads the stream to its end. */
  drain(open: () => AsyncIterable<number>, options: Options): Promise<void>
}

export interface Policies {
  policy(options: Options): Promise<Policy>
  /** A chain of `live` and its last good value. */
  fallback(live: (key: string) => Promise<string>): Promise<(key: string) => Promise<unknown>>
  /** A handler behind admission, for which the header x-user names the caller. */
  admission(options: Options, handle: () => Promise<unknown>): Promise<(request: Request) => Promise<Response>>
}

export interface Sent {
  readonly body?: string | ReadableStream<Uint8Array>
  readonly headers?: Record<string, string>
  readonly options?: Options
  readonly signal?: AbortSignal | undefined
}

export type Transport = (url: string, init: RequestInit) => Promise<Response>

/** A client's request reads the response as a stream, and gives its size. It fails on a status from 400. */
export type Clients = (options: Options, transport: Transport) => Promise<(url: string, sent: Sent) => Promise<number>>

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
