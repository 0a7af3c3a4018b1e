import { serviceKey } from "#compat/context"
import type { Success } from "#compat/effect"
import { withLauncher } from "#compat/fiber"
import { scopedLayer } from "#compat/layer"
import { callersFrame, checkOptions, refuse, trackFramesAcrossAwaits } from "@seawall/core/adapter"
import type { Options } from "@seawall/core/Options"
import * as Policy from "@seawall/core/Policy"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import { HttpCall } from "./client/HttpCall.ts"
import { type Client, makeClient } from "./client/Client.ts"
import { type HttpOptions, noOptions, type RequestOptions, splitOptions } from "./client/options.ts"
import type { Fetch } from "./client/redirects.ts"
import { isRequest, snapshotOf } from "./fetch/request.ts"
import { run } from "./fetch/run.ts"
import { ExpectedResends, refusalOfResend } from "./fetch/sdks.ts"
import { unlessAborted } from "./fetch/signals.ts"

export type { HttpOptions, RequestOptions }

export interface FetchOptions extends Options, HttpOptions {
  /** Sends each attempt. By default the global `fetch`, as it is at the time. */
  readonly fetch?: Fetch | undefined
  /** Services for the policy, such as a store, a tracer or a logger. It is built at first use. */
  readonly layer?: Layer.Layer<never, unknown> | undefined
}

export interface FetchInit extends RequestInit {
  /** Options for this request alone. */
  readonly seawall?: RequestOptions<Response> | undefined
}

export interface SeawallFetch {
  (input: string | URL | Request, init?: FetchInit): Promise<Response>
  /** The policy behind this client, for its snapshot, its events and its controls. */
  readonly policy: () => Promise<Policy.Policy>
  /** Releases the layer. Later calls reject. */
  readonly dispose: () => Promise<void>
}

const CurrentClient = serviceKey<Client>("seawall/fetch/Client")

const globalFetch: Fetch = (input, init) => globalThis.fetch(input, init)

/**
 * Makes a stand-in for `fetch` that sends every request through one policy.
 *
 * @example
 * ```ts
 * import { createFetch } from "seawall/fetch"
 *
 * const fetch = createFetch({ timeout: "10 seconds" })
 * export const getUser = async (id: number) => (await fetch(`https://api.example.com/users/${id}`)).json()
 * ```
 */
export const createFetch = (options: FetchOptions = {}): SeawallFetch => {
  const { fetch = globalFetch, layer = Layer.empty, ...rest } = options
  if (typeof fetch !== "function") refuse("fetch", "a function", fetch)
  if (!Layer.isLayer(layer)) refuse("layer", "an Effect Layer", layer)
  const [http, policyOptions] = splitOptions(rest)
  checkOptions(policyOptions)
  trackFramesAcrossAwaits()

  const client = Effect.map(Policy.make(policyOptions), (policy) => makeClient(policy, http))
  const managed = ManagedRuntime.make(Layer.provideMerge(scopedLayer(CurrentClient, client), layer))
  const build = Effect.all({ client: CurrentClient, launcher: withLauncher(Effect.succeed) })
  let building: Promise<Success<typeof build>> | undefined
  let built: Awaited<typeof building>
  let disposed = false
  const resends = new ExpectedResends()

  const seawallFetch = async (input: string | URL | Request, init?: FetchInit | null): Promise<Response> => {
    if (isRequest(init)) return seawallFetch(new Request(input, init))
    const { seawall: own = noOptions as RequestOptions<Response>, ...settings } = init ?? {}
    const signal = (settings.signal === undefined && isRequest(input) ? input.signal : settings.signal) ?? undefined
    signal?.throwIfAborted()
    if (typeof input === "string" && /^(?:data|blob):/.test(input)) return fetch(input, settings)
    const frame = callersFrame()
    const snapshot = snapshotOf(input, settings)
    const request = snapshot instanceof Promise ? await snapshot : snapshot
    if (disposed) throw new TypeError("This fetch has been disposed of.")
    const { client, launcher } = (built ??= await unlessAborted((building ??= managed.runPromise(build)), signal))
    signal?.throwIfAborted()
    const shared = { fetch, call: new HttpCall(client, request, own), request, resends, signal }
    return refusalOfResend(shared) ?? run(shared, launcher, frame)
  }

  return Object.assign(seawallFetch, {
    policy: () => managed.runPromise(Effect.map(CurrentClient, ({ policy }) => policy)),
    dispose: () => {
      disposed = true
      return managed.dispose()
    }
  })
}
