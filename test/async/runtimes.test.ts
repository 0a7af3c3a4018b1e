import { build } from "esbuild"
import { execFile } from "node:child_process"
import { once } from "node:events"
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { createServer } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import { promisify } from "node:util"
import { afterAll, describe, expect, it } from "vitest"
import { lacksChromium, openInChromium } from "../chromium.ts"
import { listen } from "../clients/loopback.ts"
import { lacksWorkerd, startWorker } from "./workerd.ts"

const root = join(import.meta.dirname, "../..")
const modules = join(root, "test/node_modules")

/** A project that has Seawall and nothing else. */
const project = mkdtempSync(join(tmpdir(), "seawall-async-"))
afterAll(() => rmSync(project, { recursive: true }))
for (const name of ["dist/async", "package.json"]) {
  cpSync(join(root, name), join(project, "node_modules/seawall", name), { recursive: true })
}
cpSync(join(import.meta.dirname, "fixtures"), project, { recursive: true })
writeFileSync(join(project, "package.json"), JSON.stringify({ private: true }))

const imports = `import * as seawall from "seawall/async"; import { check } from "./checks.mjs"`
const report = `check(seawall, process.argv.at(-1)).then((results) => console.log(JSON.stringify(results)))`
writeFileSync(join(project, "main.mjs"), `${imports}; ${report}`)
writeFileSync(
  join(project, "main.cjs"),
  `const seawall = require("seawall/async"); import("./checks.mjs").then(({ check }) => ${report})`
)

const env = { DENO_DIR: project, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1", HOME: project }
const run = (program: string, ...args: Array<string>) => promisify(execFile)(program, args, { cwd: project, env })

const expected = { fetch: "hello", write: "OutcomeUnknownError", run: "whole", stream: [1, 2], fallback: "canned" }

const upstream = async (page = "") => {
  const requests: Array<string> = []
  const server = createServer((request, response) => {
    const first = !requests.includes(request.url!)
    requests.push(request.url!)
    // Chromium itself resends a request that a reused connection drops.
    response.setHeader("connection", "close")
    if (request.url === "/") response.setHeader("content-type", "text/html").end(page)
    else if (request.url === "/flaky") response.writeHead(first ? 503 : 200).end("hello")
    else if (request.url === "/dropped") response.destroy()
    else if (request.url === "/cut-short" && first)
      response.writeHead(200, { "content-length": 9 }).write("cut", () => response.destroy())
    else if (request.url === "/results")
      void text(request).then((results) => (response.end(), server.emit("results", results)))
    else if (request.url !== "/hangs") response.end("whole")
  })
  const judge = (results: string, seesWriteAfterAwait = true) => {
    expect(JSON.parse(results)).toEqual({ ...expected, seesWriteAfterAwait })
    expect(requests.filter((url) => url === "/dropped")).toHaveLength(1)
  }
  return { judge, origin: `http://127.0.0.1:${await listen(server)}`, server }
}

const holdsOn = async (program: string, ...args: Array<string>) => {
  const { judge, origin } = await upstream()
  const { stderr, stdout } = await run(program, ...args, origin)
  expect(stderr).toBe("")
  // Node 21 never got process.getBuiltinModule, through which AsyncLocalStorage is found.
  judge(stdout, !program.includes("/node-21-"))
}

describe("seawall/async, with no other package", () => {
  it.each(["main.mjs", "main.cjs"])("runs %s on this Node", (main) => holdsOn(process.execPath, main))

  it.runIf(process.env["OTHER_NODES"]).each(["20.16.0", "21", "22", "23", "24"])("runs on Node %s", async (version) => {
    const folder = mkdtempSync(join(project, `node-${version}-`))
    writeFileSync(join(folder, "package.json"), "{}")
    const node = `node@npm:node-${process.platform}-${process.arch}@${version}`
    await promisify(execFile)("npm", ["install", "--ignore-scripts", "--prefix", folder, node], { cwd: folder })
    for (const main of ["main.mjs", "main.cjs"]) await holdsOn(join(folder, "node_modules/node/bin/node"), main)
  })

  const others = {
    "bun-1.2": ["bin/bun", "run", "--no-install"],
    "bun-1.3": ["bin/bun", "run", "--no-install"],
    "deno-2.9": ["deno", "run", "--node-modules-dir=manual", "--allow-net=127.0.0.1"]
  }
  for (const [name, [file, ...flags]] of Object.entries(others)) {
    const path = join(modules, `${name}-${process.arch}`, file!)
    it.skipIf(!existsSync(path) && !process.env["CI"])(`runs on ${name}`, () => holdsOn(path, ...flags, "main.mjs"))
  }

  it.skipIf(lacksChromium)("runs in Chromium", { timeout: 120_000 }, async () => {
    const contents = `${imports}; fetch("/results", { method: "POST", body: JSON.stringify(await check(seawall, "").catch(String)) })`
    const bundle = await build({ stdin: { contents, resolveDir: project }, bundle: true, format: "esm", write: false })
    expect(bundle.warnings).toEqual([])
    const { judge, origin, server } = await upstream(`<script type="module">${bundle.outputFiles[0]!.text}</script>`)
    await openInChromium(origin)
    judge((await once(server, "results"))[0], false)
  })

  it.skipIf(lacksWorkerd).each(["no_nodejs_compat", "nodejs_compat"])("runs on workerd with %s", async (flag) => {
    const { judge, origin } = await upstream()
    const handler = `export default { fetch: async () => Response.json(await check(seawall, "${origin}")) }`
    const worker = await startWorker(`${imports.replace("./", "./fixtures/")}; ${handler}`, [flag])
    judge(await (await fetch(worker)).text(), flag === "nodejs_compat")
  })

  it("runs under Jest with no configuration, and with its fake timers", async () => {
    const { origin } = await upstream()
    const jest = [join(modules, "jest/bin/jest.js"), "--cacheDirectory", join(project, "cache"), "--watchman=false"]
    const { stderr } = await promisify(execFile)(process.execPath, jest, {
      cwd: project,
      env: { ...env, ORIGIN: origin }
    })
    expect(stderr).toContain("2 passed, 2 total")
  })

  it("has types that name no Effect, for import and for require", async () => {
    const folder = join(root, "dist/async")
    const declarations = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /\.d\.c?ts$/.test(name)
    )
    for (const name of declarations)
      expect(readFileSync(join(folder, name), "utf8")).not.toMatch(/["']effect\b|\bEffect\b/)
    cpSync(join(project, "types.mts"), join(project, "types.cts"))
    const flags = "--noEmit --strict --skipLibCheck false --module node16 --target es2022 types.mts types.cts".split(
      " "
    )
    const { stdout } = await run(process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...flags).catch(
      (failed) => failed
    )
    expect(stdout).toBe("")
  })

  it("bundles only what is imported", async () => {
    const bundleOf = async (name: string) => {
      const stdin = { contents: `export { ${name} } from "seawall/async"`, resolveDir: project }
      return (await build({ stdin, bundle: true, minify: true, format: "esm", write: false })).outputFiles[0]!.text
    }
    const [policy, guarded] = [await bundleOf("createPolicy"), await bundleOf("createFetch")]
    const marks = { http: "sendDeadlineTo", stream: "its stream sent nothing", fallback: "No step answered" }
    const found = (bundle: string) => Object.keys(marks).filter((part) => bundle.includes(marks[part as "http"]))
    expect([found(policy), found(guarded), found(await bundleOf("createFallback"))]).toEqual([
      ["stream"],
      ["http"],
      ["fallback"]
    ])
  })
})
