import { expect, it } from "@effect/vitest"
import { Fleet } from "@seawall/core/adapter"
import { Effect, Layer } from "effect"
import { createFetch } from "seawall/fetch"
import { fleetOn } from "../src/service.ts"
import { inWorld } from "./support.ts"

it.effect("a fleet keeps to each endpoint's rate limit, and uses them all", () =>
  inWorld(function* ({ now, store }) {
    const layer = Layer.merge(
      Layer.setClock(yield* Effect.clock),
      Layer.succeed(Fleet, fleetOn({ join: (name, listener) => store.join(name, listener, 1) }))
    )
    const sent: Record<string, Array<number>> = { "east.test": [], "west.test": [] }
    const members = [1, 2].map(() =>
      createFetch({
        name: "api",
        layer,
        rateLimit: { limit: 10, per: "1 second" },
        endpoints: [{ url: "https://east.test" }, { url: "https://west.test" }],
        fetch: async (url) => (sent[new URL(url as string).host]!.push(now()), new Response())
      })
    )
    const began = now()
    const calls = members.flatMap((fetch) => Array.from({ length: 100 }, () => fetch("https://east.test/things")))
    yield* Effect.promise(() => Promise.all(calls))
    expect(now() - began).toBeLessThan(11_000)
    for (const times of Object.values(sent)) {
      expect(Math.min(...times.slice(10).map((time, index) => time - times[index]!))).toBeGreaterThan(950)
    }
    yield* Effect.promise(() => Promise.all(members.map((fetch) => fetch.dispose())))
  })
)
