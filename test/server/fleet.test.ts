import { HttpServer, HttpServerResponse } from "@effect/platform"
import { expect, it } from "@effect/vitest"
import { Effect, Layer } from "effect"
import { Admission } from "seawall/http"
import { RedisStore } from "seawall/redis"
import { describeWithRedis, forSuite, startRedis } from "../redis/servers.ts"
import { listen } from "./listen.ts"

describeWithRedis("servers that share a Redis", () => {
  const redis = forSuite(startRedis)

  it.scopedLive("keep to one rate limit between them", () =>
    Effect.gen(function* () {
      const rateLimit = { limit: 6, per: "1 hour", perUser: true, strict: true } as const
      const admit = Admission.make({ name: "shop", caller: Effect.succeed("ann"), rateLimit })
      const start = () =>
        Layer.unwrapScoped(
          Effect.map(admit, (wrap) => HttpServer.serve(wrap(Effect.succeed(HttpServerResponse.empty()))))
        ).pipe(Layer.provide(RedisStore.layer({ url: redis().url, timeout: "20 seconds" })), listen)
      const servers = [yield* start(), yield* start()]
      // A strict limit answers 503 until its server has connected.
      const replies = yield* Effect.forEach([0, 1, 0, 1, 0, 1, 0, 1], (index) =>
        Effect.repeat(servers[index]!.send(), { until: ({ status }) => status !== 503 })
      )
      expect(replies.map(({ status }) => status)).toEqual([204, 204, 204, 204, 204, 204, 429, 429])
      expect(Number(replies[7]!.headers["retry-after"])).toBeGreaterThan(3000)
      expect(replies[7]!.headers["ratelimit"]).toContain(";r=0;")
    })
  )
})
