import { Effect, Layer, Logger, ManagedRuntime } from "effect"
import { Policy } from "seawall"
import { RedisStore } from "seawall/redis"
import { expect, onTestFinished } from "vitest"
import { eventually, startProxy, startRedis } from "./servers.ts"

class Api extends Policy.Tag("Api")<Api>() {}

export const patient = { timeout: "20 seconds" } as const
export const hourly = (limit: number): Policy.Options => ({ rateLimit: { limit, per: "1 hour" }, queue: 0 })
let names = 0

export const member = async (store: RedisStore.Options, options: Policy.Options = {}) => {
  const log: Array<string> = []
  const logger = Logger.replace(
    Logger.defaultLogger,
    Logger.make(({ message }) => void log.push(String(message)))
  )
  const runtime = ManagedRuntime.make(
    Api.layer({ attempts: 1, ...options }).pipe(Layer.provide(RedisStore.layer(store)), Layer.provideMerge(logger))
  )
  onTestFinished(() => runtime.dispose())
  const policy = await runtime.runPromise(Api)
  const snapshot = () => Effect.runSync(policy.snapshot)
  const call = (effect: Effect.Effect<unknown, unknown> = Effect.void, callOptions: Policy.CallOptions = {}) =>
    runtime.runPromise(
      Effect.match(policy.run(effect, callOptions), { onSuccess: () => "ok", onFailure: (error: any) => error.reason })
    )
  const admitted = async (count: number, callOptions?: Policy.CallOptions) => {
    const results = await Promise.all(Array.from({ length: count }, () => call(Effect.void, callOptions)))
    return results.filter((result) => result === "ok").length
  }
  const joined = (members = 1) => eventually(() => expect(snapshot().store).toEqual({ connected: true, members }))
  const cutOff = () => eventually(() => expect(snapshot().store!.connected).toBe(false))
  return { log, snapshot, call, admitted, joined, cutOff, dispose: () => runtime.dispose() }
}

export const pair = async (store: RedisStore.Options, options: Policy.Options = {}) => {
  const named = { name: `api ${names++}`, ...options }
  const both = [await member(store, named), await member(store, named)] as const
  for (const each of both) await each.joined(2)
  return both
}

export const ownServer = async (...settings: ReadonlyArray<string>) => {
  const server = await startRedis(...settings)
  onTestFinished(server.remove)
  return server
}

export const ownProxy = async (port: number) => {
  const proxy = await startProxy(port)
  onTestFinished(proxy.remove)
  return proxy
}
