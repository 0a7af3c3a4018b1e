import { NodeHttpClient } from "@effect/platform-node"
import { Effect } from "effect"
import { FetchHttpClient, HttpClient, HttpClientResponse } from "effect/http"
import { Policy } from "seawall/v4"
import { PolicyClient } from "seawall/v4/http"
import { expect, it } from "vitest"
import { quick, redirect, serve } from "./server.ts"

const run = <A, E>(effect: Effect.Effect<A, E, any>, client = FetchHttpClient.layer) =>
  Effect.runPromise(Effect.provide(Effect.scoped(effect), client) as Effect.Effect<A, E>)

it("a response knows its address after a redirect, and can be piped", async () => {
  const api = await serve(redirect(307, "/moved"), (response) =>
    response.writeHead(200, { link: "<2>; rel=next" }).end()
  )
  const response = await run(Effect.flatMap(PolicyClient.make(), (client) => client.post(api.url)))
  expect(response.url).toBe(`${api.url}/moved`)
  expect(response.pipe(HttpClientResponse.links)).toMatchObject([{ target: `${api.url}/2` }])
})

it("a request to upgrade is retried, and hands its connection over", async () => {
  const api = await serve(500)
  const heads = [
    "503 Busy\r\ncontent-length: 0\r\nconnection: close",
    "101 Switching\r\nupgrade: echo\r\nconnection: upgrade"
  ]
  api.server.on("upgrade", (_, socket) => socket.end(`HTTP/1.1 ${heads.shift()}\r\n\r\n`))
  const program = Effect.gen(function* () {
    const client = yield* PolicyClient.make(quick)
    const response = yield* client.get(api.url, { headers: { upgrade: "echo", connection: "upgrade" } })
    return [response.status, yield* Effect.isSuccess(response.upgrade)]
  })
  expect(await run(program, NodeHttpClient.layerNodeHttp)).toEqual([101, true])
})

it("a write that the inner client's own timeout cuts is in doubt", async () => {
  const api = await serve(() => {})
  const program = Effect.gen(function* () {
    const inner = HttpClient.timeout(yield* HttpClient.HttpClient, 300)
    return yield* Effect.flip(PolicyClient.wrap(yield* Policy.make(quick))(inner).post(api.url))
  })
  expect(await run(program)).toMatchObject({ _tag: "OutcomeUnknownError", attempts: 1 })
})
