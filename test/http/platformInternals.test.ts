import { readFileSync } from "node:fs"
import { IncomingMessage } from "node:http"
import { Readable } from "node:stream"
import { FetchHttpClient, HttpClient, HttpClientRequest } from "@effect/platform"
import { NodeHttpClient } from "@effect/platform-node"
import { Effect, FiberRef } from "effect"
import { expect, it } from "vitest"
import { controllers, halvesOf, nativeResponseOf, watchFetch } from "../../packages/http/src/platform/internals.ts"
import { serve } from "./server.ts"

const manifest = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"))

const onFetch = <A, E>(use: (client: HttpClient.HttpClient) => Effect.Effect<A, E>) =>
  Effect.runPromise(Effect.provide(Effect.flatMap(HttpClient.HttpClient, use), FetchHttpClient.layer))

it("the peer dependency is the very version that is tested", () => {
  const { version } = manifest("../node_modules/@effect/platform/package.json")
  expect(manifest("../../package.json").peerDependencies["@effect/platform"]).toBe(version)
})

it("a client has a half that builds the request, and one that sends it as it is", async () => {
  const api = await serve(200)
  await onFetch((client) => {
    const { postprocess, preprocess } = halvesOf(HttpClient.mapRequest(client, HttpClientRequest.appendUrl("/a")))
    return postprocess(preprocess(HttpClientRequest.get(api.url)))
  })
  expect(api.seen.map(({ url }) => url)).toEqual(["/a"])
})

it("a request is sent with the controller that the table holds for it", async () => {
  const [controller, request] = [new AbortController(), HttpClientRequest.get((await serve(200)).url)]
  controllers.set(request, controller)
  controller.abort()
  expect(await onFetch((client) => Effect.flip(client.execute(request)))).toHaveProperty("cause.name", "AbortError")
})

it("a response holds the native one", async () => {
  const { url } = await serve(200)
  const natives = await Effect.runPromise(
    Effect.forEach([FetchHttpClient.layer, NodeHttpClient.layer, NodeHttpClient.layerUndici], (layer) =>
      HttpClient.get(url).pipe(
        Effect.tap(({ text }) => text),
        Effect.map(nativeResponseOf),
        Effect.provide(layer)
      )
    )
  )
  expect(natives[0]).toBeInstanceOf(Response)
  expect(natives[1]).toBeInstanceOf(IncomingMessage)
  expect((natives[2] as { body: unknown }).body).toBeInstanceOf(Readable)
})

it("the Fetch client looks its fetch up where it can be watched", async () => {
  const { url } = await serve(200)
  const watched = FiberRef.modify(FiberRef.currentContext, (context) => [
    HttpClientRequest.get(url),
    watchFetch(context, async () => new Response(null, { status: 204 }))
  ])
  expect(await onFetch((client) => halvesOf(client).postprocess(watched))).toHaveProperty("status", 204)
})
