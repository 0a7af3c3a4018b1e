import { currentTimers, sleepUntil, type Timers } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { once } from "node:events"
import { Agent, createServer, get, type RequestListener } from "node:http"
import type { AddressInfo } from "node:net"
import type { Client, Send } from "./Client.ts"
import { headersOf } from "./exchange.ts"
import { launch, type Result, resultOf } from "./fleet.ts"
import type { Setup } from "./Scenario.ts"
import { Storm } from "./Storm.ts"

const host = "127.0.0.1"

/** Timers that read 0 now, and run nothing once the scope has closed. */
const runTimers: Effect.Effect<Timers, never, Scope> = Effect.gen(function* () {
  const timers = yield* currentTimers
  const origin = timers.now()
  let isClosed = false
  yield* Effect.addFinalizer(() => Effect.sync(() => (isClosed = true)))
  return {
    now: () => timers.now() - origin,
    at: (time, task) => timers.at(origin + time, () => isClosed || task())
  }
})

const listen = (listener: RequestListener): Effect.Effect<number, never, Scope> =>
  Effect.acquireRelease(
    Effect.promise(async () => {
      const server = createServer(listener).listen({ host, port: 0, backlog: 4096 })
      await once(server, "listening")
      return server
    }),
    (server) => Effect.sync(() => server.close().closeAllConnections())
  ).pipe(Effect.map((server) => (server.address() as AddressInfo).port))

const sendTo =
  (port: number, agent: Agent): Send =>
  (call, respond) => {
    const request = get({ host, port, agent, path: `/${encodeURIComponent(JSON.stringify(call))}` }, (response) => {
      const retryAfter = response.headers["retry-after"]
      const status = response.statusCode!
      response
        .on("end", () => respond({ status, retryAfter: retryAfter ? 1000 * Number(retryAfter) : undefined }))
        .resume()
    })
    request.on("error", () => respond({ status: 503 }))
    return () => void request.destroy()
  }

/**
 * Plays a scenario in real time, with HTTP on loopback between the clients and the dependency. It ends with the last
 * call, so the scenario's policy needs a timeout or a deadline. Headers that advertise a limit are not sent.
 */
export const onLoopback = (setup: Setup, client: Client): Effect.Effect<Result> =>
  Effect.scoped(
    Effect.gen(function* () {
      const port = yield* listen((request, response) =>
        storm.send(JSON.parse(decodeURIComponent(request.url!.slice(1))), (answer) =>
          response.writeHead(answer.status, headersOf(answer)).end()
        )
      )
      const agent = yield* Effect.acquireRelease(
        Effect.sync(() => new Agent({ keepAlive: true })),
        (opened) => Effect.sync(() => opened.destroy())
      )
      const timers = yield* runTimers
      const storm: Storm = new Storm(setup, timers)
      yield* launch(setup, client, storm, timers, sendTo(port, agent))
      while (!storm.isOver) yield* sleepUntil(timers, timers.now() + 50)
      return resultOf(setup, storm, storm.lastChange)
    })
  )
