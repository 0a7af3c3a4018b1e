import { failureIn } from "#compat/httpClient"
import { FetchHttpClient, HttpClient } from "@effect/platform"
import { NodeHttpClient } from "@effect/platform-node"
import { describe, expect, it } from "@effect/vitest"
import { readErrorBody } from "@seawall/core/errors/errorBody"
import { Effect, Fiber, TestClock } from "effect"
import { once } from "node:events"
import { nodeIsTooOld } from "../effect4/major.ts"
import { json, serve } from "./loopback.ts"

const read = (error: unknown) => readErrorBody(error) ?? Effect.dieMessage("There is no body to read.")

/** A server whose 503 starts with `start` and never ends, and a wait for the client to hang up. */
const unending = (start: string) =>
  Effect.promise(async () => {
    let closed: Promise<unknown> | undefined
    const { origin } = await serve((response) => {
      closed = once(response, "close")
      response.writeHead(503).write(start)
    })
    return { origin, hangUp: Effect.promise(async () => closed) }
  })

it("there is nothing to read without an error response", () => {
  for (const error of [new Error("No."), "text", { response: { status: 500, data: {} } }, new Response("fine")]) {
    expect(readErrorBody(error)).toBeUndefined()
  }
})

it.effect("a thrown Response gives at most 64 KiB, and its connection is freed", () =>
  Effect.gen(function* () {
    const { hangUp, origin } = yield* unending("x".repeat(200_000))
    expect(yield* read(yield* Effect.promise(() => fetch(origin)))).toHaveLength(65_536)
    yield* hangUp
  })
)

describe.each([
  ["fetch", FetchHttpClient.layer],
  ["node:http", NodeHttpClient.layer],
  ...(nodeIsTooOld ? [] : [["undici", NodeHttpClient.layerUndici] as const])
] as const)("a ResponseError on %s", (_, layer) => {
  const failure = (url: string) =>
    Effect.flatMap(HttpClient.HttpClient, (client) => Effect.flip(HttpClient.filterStatusOk(client).get(url)))

  it.effect("keeps its body for the caller", () =>
    Effect.gen(function* () {
      const { origin } = yield* Effect.promise(() => serve(json(404, { message: "Gone" })))
      const error = yield* failure(origin)
      expect(yield* read(new Error("Wrapped", { cause: error }))).toBe('{"message":"Gone"}')
      expect(yield* failureIn(error)!.response!.json).toEqual({ message: "Gone" })
    }).pipe(Effect.provide(layer))
  )

  it.effect("is read no further than 64 KiB, and then its connection is freed", () =>
    Effect.gen(function* () {
      const { hangUp, origin } = yield* unending("x".repeat(500_000))
      expect(((yield* read(yield* failure(origin))) ?? "").length).toBeLessThanOrEqual(65_536)
      yield* hangUp
    }).pipe(Effect.provide(layer))
  )

  it.effect("keeps a body that comes in several chunks", () =>
    Effect.gen(function* () {
      const { origin } = yield* Effect.promise(() =>
        serve((response) => response.writeHead(503).write("a".repeat(30_000), () => response.end("b".repeat(30_000))))
      )
      expect(yield* read(yield* failure(origin))).toBe("a".repeat(30_000) + "b".repeat(30_000))
    }).pipe(Effect.provide(layer))
  )

  it.effect("is given a second for a body that stalls, and then its connection is freed", () =>
    Effect.gen(function* () {
      const { hangUp, origin } = yield* unending("{")
      const reading = yield* Effect.fork(read(yield* failure(origin)))
      yield* TestClock.adjust("1 second")
      yield* Fiber.join(reading)
      yield* hangUp
    }).pipe(Effect.provide(layer))
  )
})
