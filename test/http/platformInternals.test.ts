import { readFileSync } from "node:fs"
import { IncomingMessage } from "node:http"
import { Readable } from "node:stream"
import { FetchHttpClient, HttpClient, HttpClientRequest } from "@effect/platform"
import { NodeHttpClient } from "@effect/platform-node"
import { Effect } from "effect"
import { afterEach, expect, it, vi } from "vitest"
import { major, nodeIsTooOld } from "../effect4/major.ts"
import { serve } from "./server.ts"

const path = `../../packages/effect${major}/src/httpInternals.ts`
const internals: typeof import("../../packages/effect3/src/httpInternals.ts") = await import(path)
const { halvesOf, nativeResponseOf, testedWith } = internals

const manifest = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"))

afterEach(() => vi.doUnmock(path))

it("the peers accept any version, and the one that errors name is the one that is tested", () => {
  expect(manifest("../../package.json").peerDependencies).toMatchObject({ "@effect/platform": "*", "@effect/sql": "*" })
  const installed = manifest(`../../packages/effect${major}/node_modules/${testedWith.name}/package.json`)
  expect(testedWith.version).toBe(installed.version)
})

it("a client has a half that builds the request, and one that sends it as it is", async () => {
  const api = await serve(200)
  const program = Effect.flatMap(HttpClient.HttpClient, (client) => {
    const { postprocess, preprocess } = halvesOf(HttpClient.mapRequest(client, HttpClientRequest.appendUrl("/a")))
    return postprocess(preprocess(HttpClientRequest.get(api.url)))
  })
  await Effect.runPromise(Effect.provide(program, FetchHttpClient.layer))
  expect(api.seen.map(({ url }) => url)).toEqual(["/a"])
})

it.each([
  ["Fetch", FetchHttpClient.layer, expect.any(Response)],
  ["Node", NodeHttpClient.layer, expect.any(IncomingMessage)],
  ...(nodeIsTooOld
    ? []
    : [["Undici", NodeHttpClient.layerUndici, expect.objectContaining({ body: expect.any(Readable) })] as const])
] as const)("a response of the %s client holds the native one", async (_, layer, native) => {
  const read = Effect.tap(HttpClient.get((await serve(200)).url), ({ text }) => text)
  expect(nativeResponseOf(await Effect.runPromise(Effect.provide(read, layer)))).toEqual(native)
})

/** The check at first use, on a version of Effect with which these parts have stopped working. */
const checkWith = async (broken: Partial<typeof internals>) => {
  vi.resetModules()
  vi.doMock(path, () => ({ ...internals, ...broken }))
  return (await import("../../packages/http/src/platform/assumptions.ts")).checkAssumptions
}

const unwatched: typeof internals.sendWatched = (halves, request) => halves.postprocess(Effect.succeed(request))

it.each<[string, Partial<typeof internals>]>([
  ["see a request's redirects", { halvesOf: () => ({}) as never }],
  ["see a request's redirects", { sendWatched: unwatched }],
  [
    "abort a request",
    {
      sendWatched: (halves, request, around) =>
        internals.sendWatched(halves, request, (fetch, url) =>
          around(fetch, url, { signal: new AbortController().signal })
        )
    }
  ],
  ["tell a whole body from a broken one", { nativeResponseOf: () => undefined }]
])("a version with which it cannot %s is refused, each time and with no request", async (lost, broken) => {
  const fetched = vi.spyOn(globalThis, "fetch")
  const check = await checkWith(broken)
  const message = `cannot ${lost} with the installed version of ${testedWith.name}. Install ${testedWith.name}@`
  expect(check).toThrow(message)
  expect(check).toThrow(message)
  expect(fetched).not.toHaveBeenCalled()
})

it("the installed version passes", async () => {
  expect(await checkWith({})).not.toThrow()
})
