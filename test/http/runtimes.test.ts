import { execFile } from "node:child_process"
import { existsSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { build } from "esbuild"
import { afterAll, beforeAll, expect, it } from "vitest"
import { major } from "../effect4/major.ts"
import { serve } from "./server.ts"

/** Each write follows a read, so that there is a pooled connection for it to take. */
const program = `
import { FetchHttpClient, HttpClientRequest } from "@effect/platform"
import { Effect } from "effect"
import { Policy } from "seawall"
import { createFetch } from "seawall/fetch"
import { PolicyClient } from "seawall/http"

const viaPolicyClient = (url, { method, headers }) =>
  PolicyClient.make({ attempts: 1 }).pipe(
    Effect.flatMap((client) => client.execute(HttpClientRequest.make(method)(url, { headers }))),
    Effect.scoped,
    Effect.provide(FetchHttpClient.layer),
    Effect.runPromise
  )
const clients = { bare: fetch, createFetch: createFetch({ attempts: 1 }), PolicyClient: viaPolicyClient }
const origin = process.argv.at(-1)
for (const [name, send] of Object.entries(clients)) {
  for (const method of ["POST", "PUT"]) {
    await (await fetch(origin)).text()
    await new Promise((resolve) => setTimeout(resolve, 20))
    await send(origin + "/" + name, { method, headers: { "if-match": "1" } }).catch(() => {})
  }
}
await (await fetch(origin)).text()
await new Promise((resolve) => setTimeout(resolve, 20))
const post = Effect.flatMap(Effect.promise(() => fetch(origin + "/write", { method: "POST" })), Effect.fail)
await Effect.runPromiseExit(Effect.scoped(Effect.flatMap(Policy.make({ attempts: 2 }), (policy) => policy.write(post))))
const later = () => new Promise((resolve) => setTimeout(resolve, 5))
const charge = async () => {
  await later()
  await clients.createFetch(origin + "/charge", { method: "POST" })
  throw Object.assign(new Error("no receipt"), { status: 503 })
}
const read = async () => {
  await later()
  await clients.createFetch(origin + "/read")
  throw Object.assign(new Error("no receipt"), { status: 503 })
}
const both = (policy) =>
  Effect.all([charge, read].map((step) => Effect.exit(policy.run(Effect.tryPromise(step)))), { concurrency: 2 })
await Effect.runPromise(Effect.scoped(Effect.flatMap(Policy.make({ attempts: 2 }), both)))
process.exit(0)
`

const folder = mkdtempSync(join(tmpdir(), "seawall-runtimes-"))
const outfile = join(folder, "program.mjs")

beforeAll(() => {
  const contents =
    major === 3 ? program : program.replace("@effect/platform", "effect/http").replaceAll('"seawall', '"seawall/v4')
  const project = join(import.meta.dirname, major === 3 ? ".." : "../effect4")
  // An alias is resolved from the project, so the built files get its Effect and not the workspace's.
  const where = { absWorkingDir: project, alias: { effect: "effect" } }
  return build({ stdin: { contents, resolveDir: project }, ...where, bundle: true, format: "esm", outfile })
})
afterAll(() => rmSync(folder, { recursive: true }))

const runtimes = {
  "bun-1.2": ["bin/bun", "run"],
  "bun-1.3": ["bin/bun", "run"],
  "deno-2.9": ["deno", "run", "--no-config", "--allow-net=127.0.0.1", "--allow-env"]
}

for (const [name, [file, ...flags]] of Object.entries(runtimes)) {
  const path = join(import.meta.dirname, `../node_modules/${name}-${process.arch}`, file!)

  it.skipIf(!existsSync(path) && !process.env["CI"])(
    `on ${name}, a write whose connection drops arrives once, as does one made after an await`,
    async () => {
      let writes = 0
      const { seen, url } = await serve((response, request) => {
        if (request.method === "GET" || request.url === "/charge") response.end("ok")
        else if (request.url === "/write" && ++writes > 1) response.writeHead(429).end()
        else response.destroy()
      })
      const env = { DENO_DIR: folder, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1", HOME: folder }
      await promisify(execFile)(path, [...flags, outfile, url], { cwd: folder, env })
      const methods = (client: string) => seen.filter((each) => each.url === `/${client}`).map(({ method }) => method)
      expect(methods("bare").length, "the runtime itself resends").toBeGreaterThan(2)
      expect(writes, "a 429 for the runtime's resend proves nothing").toBeLessThanOrEqual(2)
      expect([methods("charge"), methods("read")], "each run sees its own request").toEqual([["POST"], ["GET", "GET"]])
      expect([methods("createFetch"), methods("PolicyClient")]).toEqual([
        ["POST", "PUT"],
        ["POST", "PUT"]
      ])
    }
  )
}
