import { isSeawallError } from "@seawall/core/Errors"
import { checkOptions } from "@seawall/core/internal/engine"
import { refuse } from "@seawall/core/internal/validate"
import type { Options } from "@seawall/core/Options"
import * as Policy from "@seawall/core/Policy"
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as FiberId from "effect/FiberId"
import * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import { Call, type Client, marksOf } from "./client/Call.ts"
import { errorResponse } from "./fetch/errorResponse.ts"
import { makeClient } from "./client/makeClient.ts"
import { type HttpOptions, type RequestOptions, splitOptions } from "./client/options.ts"
import type { Fetch } from "./client/redirects.ts"
import { replayLimitFor } from "./client/Replay.ts"
import { isRequest, type Snapshot, snapshotOf } from "./fetch/request.ts"
import { send, Thrown } from "./fetch/send.ts"
import { onAbort } from "./fetch/signals.ts"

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

const CurrentClient = Context.GenericTag<Client>("seawall/fetch/Client")

const globalFetch: Fetch = (input, init) => globalThis.fetch(input, init)

/** The response that a failed call resolves with, if there is one. */
const responseFor = (error: unknown, call: Call<Response> | undefined): Response | undefined => {
  if (call === undefined || !isSeawallError(error)) return undefined
  // The SDKs that profiles serve send the request again after any rejection, even a write that may have been applied.
  return call.last?.present(marksOf(error)) ?? (call.terms.profile && errorResponse(error))
}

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

  const client = Effect.map(Policy.make(policyOptions), (policy) => makeClient(policy, http))
  const runtime = ManagedRuntime.make(Layer.provideMerge(Layer.scoped(CurrentClient, client), layer))

  const run = (request: Snapshot, own: RequestOptions<Response>, signal: AbortSignal | undefined): Promise<Response> =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      let call: Call<Response> | undefined
      const fiber = runtime.runFork(
        Effect.flatMap(CurrentClient, (client) => {
          const started = (call = new Call(client, request, own))
          return started.run((attempt) => send(fetch, started, request, signal, attempt), true)
        })
      )
      const interrupt = (): void => fiber.unsafeInterruptAsFork(FiberId.none)
      const unwatch = signal && onAbort(signal, interrupt)
      if (signal?.aborted) interrupt()
      fiber.addObserver((exit) => {
        unwatch?.()
        if (exit._tag === "Success") return resolve(exit.value)
        if (signal?.aborted) {
          call?.last?.body?.close(signal.reason)
          return reject(signal.reason)
        }
        const error = Cause.originalError(Cause.squash(exit.cause))
        const response = responseFor(error, call)
        if (response === undefined) reject(error instanceof Thrown ? error.error : error)
        else resolve(response)
      })
    })

  const standIn = async (input: string | URL | Request, init?: FetchInit | null): Promise<Response> => {
    if (isRequest(init)) return standIn(new Request(input, init))
    const { seawall: own = {}, ...settings } = init ?? {}
    const signal = (settings.signal === undefined && isRequest(input) ? input.signal : settings.signal) ?? undefined
    signal?.throwIfAborted()
    if (typeof input === "string" && /^(?:data|blob):/.test(input)) return fetch(input, settings)
    const request = snapshotOf(input, settings, replayLimitFor(own.attempts ?? options.attempts))
    return run(request instanceof Promise ? await request : request, own, signal)
  }

  return Object.assign(standIn, {
    policy: () => runtime.runPromise(Effect.map(CurrentClient, ({ policy }) => policy)),
    dispose: () => runtime.dispose()
  })
}
