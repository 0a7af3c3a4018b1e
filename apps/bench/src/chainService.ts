// One service of the chain benchmark. Given the next one's address, it passes each request on. Given none, it is down.
import { createServer } from "node:http"
import { HttpRouter, HttpServer, HttpServerResponse } from "@effect/platform"
import { NodeHttpServer } from "@effect/platform-node"
import { Effect, Logger, LogLevel } from "effect"
import { Deadline, Problems } from "seawall/http"
import { type Way, ways } from "./chainClients.ts"

const next = process.argv[2]

const routeFor = ({ hangs, make, middleware }: Way, index: number) =>
  Effect.gen(function* () {
    if (next === undefined) {
      const answer = hangs ? Effect.never : HttpServerResponse.empty({ status: 503 })
      return HttpRouter.makeRoute(
        "GET",
        `/${index}`,
        Effect.zipRight(
          Effect.sync(() => process.send!(index)),
          answer
        )
      )
    }
    const get = yield* make(next)
    const passOn = Effect.as(
      Effect.suspend(() => get(`${next}/${index}`)),
      HttpServerResponse.empty()
    )
    return HttpRouter.makeRoute<unknown, never>(
      "GET",
      `/${index}`,
      middleware ? passOn.pipe(Problems.middleware(), Deadline.middleware()) : passOn
    )
  })

process.on("disconnect", () => process.exit())

Effect.gen(function* () {
  yield* HttpServer.serveEffect(HttpRouter.fromIterable(yield* Effect.forEach(ways, routeFor)))
  yield* HttpServer.addressFormattedWith((url) => Effect.sync(() => process.send!(url)))
  return yield* Effect.never
}).pipe(
  Effect.scoped,
  Effect.provide(NodeHttpServer.layer(createServer, { host: "127.0.0.1", port: 0 })),
  Logger.withMinimumLogLevel(LogLevel.None),
  Effect.runFork
)
