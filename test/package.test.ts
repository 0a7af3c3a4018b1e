import { execFile } from "node:child_process"
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"
import { beforeAll, describe, expect, it } from "vitest"
import manifest from "../package.json" with { type: "json" }

const root = join(import.meta.dirname, "..")
const scratch = mkdtempSync(join(tmpdir(), "seawall-package-"))
const repository = join(scratch, "repository")
const tarball = join(scratch, `seawall-${manifest.version}.tgz`)
const timeout = 600_000

// npm tells the scripts that it runs where its project is, which would mislead an npm started from here.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name))
)

const run = (cwd: string, command: string, ...args: Array<string>) =>
  promisify(execFile)(command, args, { cwd, env }).then(
    ({ stdout }) => stdout,
    (failed) => Promise.reject(new Error(`${failed.message}\n${failed.stdout}`))
  )

const program = `
import { Effect } from "effect"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { GaveUpError, Policy } from "seawall"
import { createFetch } from "seawall/fetch"

let requests = 0
const server = createServer((_, response) => response.writeHead(++requests === 1 ? 503 : 200).end("hello"))
await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening))
const response: Response = await createFetch()(\`http://127.0.0.1:\${(server.address() as AddressInfo).port}\`)
console.log(await response.text(), requests)
server.close()

const refused = Effect.flatMap(Policy.make(), (policy) => Effect.zipRight(policy.isolate(), policy.run(Effect.succeed(1))))
const error = await Effect.runPromise(Effect.scoped(Effect.flip(refused)))
console.log(error instanceof GaveUpError && error.reason)
// @ts-expect-error the types are real
Policy.make({ retries: 3 })
`

const tryOut = async (name: string, source: string) => {
  const project = join(scratch, name)
  const { "@types/node": nodeTypes, typescript } = manifest.devDependencies
  mkdirSync(project)
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", private: true }))
  writeFileSync(join(project, "main.ts"), program)
  await run(
    project,
    "npm",
    "install",
    "--no-audit",
    "--no-fund",
    source,
    `typescript@${typescript}`,
    `@types/node@${nodeTypes}`
  )
  await run(
    project,
    "npx",
    "tsc",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--types",
    "node",
    "main.ts"
  )
  const output = await run(project, process.execPath, "main.js")
  expect(output).toContain("hello 2\n")
  expect(output).toMatch(/^circuit open$/m)
  expect(await run(project, join(project, "node_modules/.bin/seawall"), "--version")).toContain(manifest.version)
  expect(readdirSync(join(project, "node_modules"))).not.toContain("@effect")
}

beforeAll(async () => {
  const files = (await run(root, "git", "ls-files", "--cached", "--others", "--exclude-standard", "-z")).split("\0")
  for (const file of files)
    if (file !== "" && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file))
  await run(repository, "git", "init", "--quiet")
  await run(repository, "git", "add", "--all")
  await run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "--quiet",
    "--no-gpg-sign",
    "-m",
    "Copy"
  )
  await run(repository, "npm", "pack", "--pack-destination", scratch)
  return () => rmSync(scratch, { recursive: true, force: true })
}, timeout)

describe("the package", { timeout }, () => {
  it("installs from its tarball, with types, and retries a real request", () => tryOut("from-tarball", tarball))

  it("installs from a git URL, likewise", () => tryOut("from-git", `git+${pathToFileURL(repository).href}`))

  it("satisfies publint and attw", async () => {
    const bin = join(import.meta.dirname, "node_modules/.bin")
    expect(await run(scratch, join(bin, "publint"), "--strict", tarball)).toContain("All good")
    await run(scratch, join(bin, "attw"), tarball, "--profile", "esm-only")
  })
})
