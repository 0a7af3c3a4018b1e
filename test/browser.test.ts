import { build } from "esbuild"
import { once } from "node:events"
import { createServer } from "node:http"
import { text } from "node:stream/consumers"
import { expect, it } from "vitest"
import { lacksChromium, openInChromium } from "./chromium.ts"
import { listen } from "./clients/loopback.ts"

const page = `
import * as Effect from "effect/Effect"
import { Policy } from "seawall"
import { createFetch } from "seawall/fetch"

const results = {}
try {
  const guarded = createFetch()
  const response = await guarded("/flaky")
  results.fetch = [response.status, await response.text()]
  results.write = await guarded("/dropped", { method: "POST", body: "once" }).catch((error) => error.name)
  const read = Effect.tryPromise(async () => (await fetch("/cut-short")).text())
  results.policy = await Effect.runPromise(Effect.scoped(Effect.flatMap(Policy.make(), (policy) => policy.run(read))))
} catch (error) {
  results.error = String(error)
}
await fetch("/results", { method: "POST", body: JSON.stringify(results) })
`

it.skipIf(lacksChromium)("bundles for a browser, and retries in Chromium", { timeout: 120_000 }, async () => {
  const { outputFiles, warnings } = await build({
    stdin: { contents: page, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "browser",
    format: "esm",
    write: false
  })
  expect(warnings).toEqual([])
  const requests: Array<string> = []
  const server = createServer((request, response) => {
    const first = !requests.includes(request.url!)
    requests.push(request.url!)
    // Chromium itself resends a request that a reused connection drops.
    response.setHeader("connection", "close")
    if (request.url === "/")
      response.setHeader("content-type", "text/html").end('<script type="module" src="/page.js"></script>')
    else if (request.url === "/page.js") response.setHeader("content-type", "text/javascript").end(outputFiles[0]!.text)
    else if (request.url === "/flaky") response.writeHead(first ? 503 : 200).end("hello")
    else if (request.url === "/dropped") response.destroy()
    else if (request.url === "/cut-short" && first)
      response.writeHead(200, { "content-length": 9 }).write("cut", () => response.destroy())
    else if (request.url === "/results")
      void text(request).then((results) => (response.end(), server.emit("results", results)))
    else response.end("whole")
  })
  const port = await listen(server)

  await openInChromium(`http://127.0.0.1:${port}/`)
  const [results] = await once(server, "results")
  expect(JSON.parse(results)).toEqual({ fetch: [200, "hello"], write: "OutcomeUnknownError", policy: "whole" })
  expect(requests.filter((url) => url === "/dropped")).toHaveLength(1)
})
