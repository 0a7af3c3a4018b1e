import { serviceKey } from "#compat/context"
import { withLauncher } from "#compat/fiber"
import { scopedLayer } from "#compat/layer"
import { checkOptions, engineOf, refuse } from "@seawall/core/adapter"
import type { Options } from "@seawall/core/Options"
import * as Policy from "@seawall/core/Policy"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import { makeClient } from "./client/Client.ts"
import { type HttpOptions, type RequestOptions, splitOptions } from "./client/options.ts"
import type { Fetch } from "./client/redirects.ts"
import { type Connection, makeFetch } from "./fetch/makeFetch.ts"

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

const CurrentPolicy = serviceKey<Policy.Policy>("seawall/fetch/Policy")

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
  const { fetch, layer = Layer.empty, ...rest } = options
  if (!Layer.isLayer(layer)) refuse("layer", "an Effect Layer", layer)
  const [http, policyOptions] = splitOptions(rest)
  checkOptions(policyOptions)

  const managed = ManagedRuntime.make(Layer.provideMerge(scopedLayer(CurrentPolicy, Policy.make(policyOptions)), layer))
  const client = Effect.map(CurrentPolicy, (policy) => makeClient(engineOf(policy), http))
  const build = Effect.all({ client, launcher: withLauncher(Effect.succeed) })
  let building: Promise<Connection> | undefined
  let built: Connection | undefined
  let disposed = false
  const seawallFetch = makeFetch({
    fetch,
    convert: (own: RequestOptions<Response>) => own,
    connect: () => {
      if (disposed) throw new TypeError("This fetch has been disposed of.")
      return built ?? (building ??= managed.runPromise(build).then((connection) => (built = connection)))
    }
  })

  return Object.assign(seawallFetch, {
    policy: () => managed.runPromise(CurrentPolicy),
    dispose: () => {
      disposed = true
      return managed.dispose()
    }
  })
}
