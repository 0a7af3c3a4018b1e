import type { Client, Send } from "@seawall/testing/simulator/Client"
import { type SimulatedCall, headersOf } from "@seawall/testing/simulator/exchange"
import { Effect, Layer, Logger, LogLevel } from "effect"
import { createFetch } from "seawall/fetch"

/** A route is a path, or a method and a path. `{id}` in it differs for each call. */
const requestOf = ({ id, route = "/", account }: SimulatedCall, credential: string): readonly [string, RequestInit] => {
  const [path, method = "GET"] = route.split(" ").reverse()
  const url = new URL(`${path!.replace("{id}", String(id))}?call=${id}`, "https://api.test")
  const headers: Record<string, string> = {}
  if (account !== undefined) {
    if (credential.startsWith("?")) url.searchParams.set(credential.slice(1), account)
    else headers[credential] = `key=${account}`
  }
  return [url.href, { method, headers }]
}

const fetchOver =
  (send: Send, calls: ReadonlyMap<number, SimulatedCall>) =>
  (input: string | URL | Request, init?: RequestInit): Promise<Response> =>
    new Promise((resolve, reject) => {
      const { url, signal } = input instanceof Request ? input : { url: input, signal: init?.signal }
      signal?.throwIfAborted()
      const abort = (): void => {
        hangUp?.()
        reject(signal?.reason)
      }
      signal?.addEventListener("abort", abort)
      const hangUp = send(calls.get(Number(new URL(url).searchParams.get("call")))!, (answer) => {
        signal?.removeEventListener("abort", abort)
        resolve(new Response(null, { status: answer.status, headers: headersOf(answer) }))
      })
    })

/** `createFetch`, which learns of routes and accounts only from its requests. */
export const fetchClient =
  (credential: string = "authorization"): Client =>
  ({ setup, send }) =>
    Effect.gen(function* () {
      const calls = new Map<number, SimulatedCall>()
      const layer = Layer.mergeAll(
        Layer.setClock(yield* Effect.clock),
        Layer.setRandom(yield* Effect.random),
        Logger.minimumLogLevel(LogLevel.None)
      )
      const fetch = createFetch({ ...setup.policy, fetch: fetchOver(send, calls), layer })
      yield* Effect.addFinalizer(() => Effect.promise(fetch.dispose))
      return (call, finish) => {
        calls.set(call.id, call)
        void fetch(...requestOf(call, credential)).then(
          ({ ok, status }) => finish(ok ? undefined : String(status)),
          (error: Error) => finish(error.name)
        )
      }
    })
