/** The function that every entry point's `createFetch` gives. */
import type { Launcher } from "#compat/fiber"
import { callersFrame, refuse, trackFramesAcrossAwaits } from "@seawall/core/adapter"
import type { Client } from "../client/Client.ts"
import { HttpCall } from "../client/HttpCall.ts"
import { noOptions, type RequestOptions } from "../client/options.ts"
import type { Fetch } from "../client/redirects.ts"
import { isRequest, fixedRequestOf } from "./request.ts"
import { run } from "./run.ts"
import { ExpectedResends, refusalOfResend } from "./sdks.ts"
import { unlessAborted } from "./signals.ts"

/** What a request is run with. */
export interface Connection {
  readonly client: Client
  readonly launcher: Launcher
}

interface Parts<Own> {
  readonly fetch: Fetch | undefined
  /** Asked for each request. */
  readonly connect: () => Connection | Promise<Connection>
  /** Turns a request's `seawall` into the options that a client takes. */
  readonly convert: (own: Own) => RequestOptions<Response>
}

type Guarded<Own> = (
  input: string | URL | Request,
  init?: (RequestInit & { readonly seawall?: Own | undefined }) | null
) => Promise<Response>

const globalFetch: Fetch = (input, init) => globalThis.fetch(input, init)

export const makeFetch = <Own>({ connect, convert, fetch = globalFetch }: Parts<Own>): Guarded<Own> => {
  if (typeof fetch !== "function") refuse("fetch", "a function", fetch)
  trackFramesAcrossAwaits()
  const resends = new ExpectedResends()

  const guarded: Guarded<Own> = async (input, init) => {
    if (isRequest(init)) return guarded(new Request(input, init))
    const { seawall, ...settings } = init ?? {}
    const own = seawall === undefined ? (noOptions as RequestOptions<Response>) : convert(seawall)
    const signal = (settings.signal === undefined && isRequest(input) ? input.signal : settings.signal) ?? undefined
    signal?.throwIfAborted()
    if (typeof input === "string" && /^(?:data|blob):/.test(input)) return fetch(input, settings)
    const frame = callersFrame()
    const fixed = fixedRequestOf(input, settings)
    const request = fixed instanceof Promise ? await fixed : fixed
    const connection = connect()
    const { client, launcher } = connection instanceof Promise ? await unlessAborted(connection, signal) : connection
    signal?.throwIfAborted()
    const shared = { fetch, call: new HttpCall(client, request, own), request, resends, signal }
    return refusalOfResend(shared) ?? run(shared, launcher, frame)
  }
  return guarded
}
