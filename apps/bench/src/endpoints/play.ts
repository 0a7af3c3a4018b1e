import { currentTimers } from "@seawall/core/adapter"
import { seeded } from "@seawall/testing/internal/chance"
import { Effect, Layer, Logger, LogLevel } from "effect"
import { createFetch, type FetchOptions } from "seawall/fetch"
import { fastForward } from "seawall/testing"
import { addressOf, provider, type Send, type Server } from "./provider.ts"
import { shuffle } from "./shuffle.ts"

export interface World {
  readonly servers: ReadonlyArray<Server>
  /** For how many milliseconds new calls are made. */
  readonly lasts: number
  /** Calls a second, at random times. */
  readonly people?: number
  /** Workers that each make one call after another. */
  readonly workers?: number
  readonly background?: boolean
  readonly options?: FetchOptions
}

export interface Figures {
  readonly calls: number
  readonly lost: number
  /** Requests that were answered 429. */
  readonly refused: number
  /** The calls that succeeded while new ones were being made, and their share of what the limits allowed by then. */
  readonly inTime: number
  readonly used: number
  /** How long each of the people's calls took, shortest first. */
  readonly times: ReadonlyArray<number>
}

const request = { method: "POST", body: JSON.stringify({ model: "large", messages: [] }) }

/** The client is Seawall, or shuffling with so many retries. */
export const play = (
  world: World,
  client: "seawall" | { readonly retries: number },
  seed: number
): Promise<Figures> => {
  const { background, lasts, options, people = 0, servers, workers = 0 } = world
  const program = Effect.gen(function* () {
    const timers = yield* currentTimers
    const tally = { calls: 0, lost: 0, inTime: 0, refused: 0 }
    const served = provider(servers, timers, seeded(seed, "servers"))
    const send: Send = async (input, init) => {
      const response = await served(input, init)
      tally.refused += Number(response.status === 429)
      return response
    }
    const layer = Layer.mergeAll(
      Layer.setClock(yield* Effect.clock),
      Layer.setRandom(yield* Effect.random),
      Logger.minimumLogLevel(LogLevel.None)
    )
    const endpoints = servers.length > 1 ? servers.map((_, index) => ({ url: addressOf(index) })) : undefined
    const fetch = createFetch({ ...options, profile: "openai", endpoints, fetch: send, layer })
    const call =
      client === "seawall"
        ? async (priority: "normal" | "background") =>
            (await fetch(`${addressOf(0)}/chat/completions`, { ...request, seawall: { priority } })).ok
        : shuffle(servers.length, client.retries, send, timers, seeded(seed, "shuffle"))

    const end = timers.now() + lasts
    const timed = async (priority: "normal" | "background"): Promise<number> => {
      const began = timers.now()
      const ok = await call(priority)
      tally.calls++
      tally.lost += Number(!ok)
      tally.inTime += Number(ok && timers.now() <= end)
      return timers.now() - began
    }
    const work = async (): Promise<void> => {
      while (timers.now() < end) await timed(background ? "background" : "normal")
    }
    const arrivals = seeded(seed, "arrivals")
    const calls: Array<Promise<number>> = []
    for (let time = timers.now(); people > 0 && time < end; time -= (1000 / people) * Math.log(1 - arrivals())) {
      calls.push(new Promise<void>((resolve) => timers.at(time, resolve)).then(() => timed("normal")))
    }
    const [times] = yield* Effect.promise(() =>
      Promise.all([Promise.all(calls), ...Array.from({ length: workers }, work)])
    )
    yield* Effect.promise(fetch.dispose)
    const allowed = servers.reduce(
      (sum, { burst = 1, rate = Infinity, window }) => sum + rate * (lasts / 1000 + (window ? 0 : burst)),
      0
    )
    return { ...tally, used: tally.inTime / allowed, times: times.sort((one, other) => one - other) }
  })
  return Effect.runPromise(
    Effect.map(fastForward(program, { seed, wakeUps: 1e7, stall: "1 minute" }), ({ value }) => value)
  )
}
