import { execFile, spawnSync } from "node:child_process"
import { randomUUID } from "node:crypto"
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"
import { afterAll, beforeAll, describe, expect, it } from "vitest"
import manifest from "../package.json" with { type: "json" }

const root = join(import.meta.dirname, "..")
const scratch = join(tmpdir(), `seawall-package-${randomUUID()}`)
const repository = join(scratch, "repository")
const tarball = join(scratch, `seawall-${manifest.version}.tgz`)
const timeout = 600_000

// npm tells the scripts that it runs where its project is, which would mislead an npm started from here.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name))
)

const run = (cwd: string, command: string, ...args: Array<string>) =>
  promisify(execFile)(command, args, { cwd, env }).then(
    ({ stderr, stdout }) => stdout + stderr,
    (failed) => Promise.reject(new Error(`${failed.message}\n${failed.stdout}`))
  )

const majors = {
  3: { effect: "effect@3.22.6", name: "seawall", other: "seawall/v4", subpaths: ["file"] },
  4: { effect: "effect@4.2.3", name: "seawall/v4", other: "seawall", subpaths: ["file", "http", "sql", "testing"] }
}
type Major = (typeof majors)[keyof typeof majors]

const managers = {
  npm: ["npm", "install", "--no-audit", "--no-fund", "--foreground-scripts"],
  pnpm: ["npx", "--yes", manifest.packageManager, "add"]
} as const

const programFor = ({ name, subpaths }: Major) => `
import { Effect } from "effect"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { GaveUpError, Policy, ServerError } from "${name}"
import { createFetch } from "${name}/fetch"
${subpaths.map((path) => `export * as ${path} from "${name}/${path}"`).join("\n")}

let requests = 0
const server = createServer((_, response) => response.writeHead(++requests === 1 ? 503 : 200).end("hello"))
await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening))
const response: Response = await createFetch()(\`http://127.0.0.1:\${(server.address() as AddressInfo).port}\`)
console.log(await response.text(), requests)
server.close()

const refused = Effect.gen(function* () {
  const policy = yield* Policy.make()
  yield* policy.isolate()
  const call = policy.run(Effect.fail(new ServerError()))
  // @ts-expect-error the policy has taken this error out of the type
  call.pipe(Effect.catchTag("ServerError", () => Effect.void))
  return yield* Effect.flip(call)
})
const error = await Effect.runPromise(Effect.scoped(refused))
console.log(error instanceof GaveUpError && error.reason)
// @ts-expect-error the types are real
Policy.make({ retries: 3 })
`

const tryOut = async (project: string, major: Major) => {
  writeFileSync(join(project, "main.ts"), programFor(major))
  const flags = "--strict --skipLibCheck false --module nodenext --target es2023 --types node main.ts".split(" ")
  await run(project, join(project, "node_modules/.bin/tsc"), ...flags)
  const output = await run(project, process.execPath, "main.js")
  expect(output).toContain("hello 2\n")
  expect(output).toMatch(/^circuit open$/m)
  expect(await run(project, join(project, "node_modules/.bin/seawall"), "--version")).toContain(manifest.version)
  expect(readdirSync(join(project, "node_modules"))).not.toContain("@effect")

  const wrongImport = `import("${major.other}").catch((error) => console.log(error.code))`
  const code = (await run(project, process.execPath, "--eval", wrongImport)).trim()
  expect(code).toMatch(/^ERR_/)
  expect(readFileSync(join(root, "docs/effect4.md"), "utf8")).toContain(code)
}

/** Installs Seawall beside Effect 3, and then moves the project to Effect 4. Gives what the installs printed. */
const tryOutBoth = async (manager: keyof typeof managers, source: string) => {
  const project = mkdtempSync(join(scratch, manager))
  const [command, ...args] = managers[manager]
  const { "@types/node": nodeTypes, typescript } = manifest.devDependencies
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", private: true }))
  // pnpm builds a package from git only if that very commit is allowed.
  if (source !== tarball)
    writeFileSync(join(project, "pnpm-workspace.yaml"), `onlyBuiltDependencies: ["seawall@${source}"]`)
  const tools = [`typescript@${typescript}`, `@types/node@${nodeTypes}`]
  const first = await run(project, command, ...args, majors[3].effect, source, ...tools)
  await tryOut(project, majors[3])
  const second = await run(project, command, ...args, majors[4].effect)
  await tryOut(project, majors[4])
  return first + second
}

const packCopy = async () => {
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
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }))

const inCheckout = spawnSync("git", ["ls-files", "--error-unmatch", "package.json"], { cwd: root }).status === 0

describe.runIf(inCheckout || process.env["CI"] === "true")("the package", { timeout }, () => {
  beforeAll(packCopy, timeout)

  describe.each(["npm", "pnpm"] as const)("under %s, on Effect 3 and on Effect 4", (manager) => {
    it("installs from its tarball with no script and no warning, type-checks, and retries a real request", async () => {
      expect(await tryOutBoth(manager, tarball)).not.toMatch(/warn|\bscripts?\b|prepare/i)
    })

    it("installs from a git URL, and works likewise", async () => {
      const commit = (await run(repository, "git", "rev-parse", "HEAD")).trim()
      await tryOutBoth(manager, `git+${pathToFileURL(repository).href}#${commit}`)
    })
  })

  it("leaves the checkout as it was after packing", async () => {
    expect(await run(repository, "git", "status", "--porcelain")).toBe("")
  })

  it("satisfies publint and attw", async () => {
    const bin = join(import.meta.dirname, "node_modules/.bin")
    expect(await run(scratch, join(bin, "publint"), "--strict", tarball)).toContain("All good")
    await run(scratch, join(bin, "attw"), tarball, "--profile", "esm-only")
  })
})
