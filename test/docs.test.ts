import { execFile } from "node:child_process"
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { promisify } from "node:util"
import { beforeAll, describe, expect, it, vi } from "vitest"
import { major } from "./effect4/major.ts"
import { describeWithRedis, forSuite, startRedis } from "./redis/servers.ts"

const root = join(import.meta.dirname, "..")
const extracted = join(import.meta.dirname, major === 4 ? "effect4" : "", ".examples")
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`)
]
const read = (page: string) => readFileSync(join(root, page), "utf8")

/** The table that tells a user of Effect 4 how to read the examples. */
const [, table] = /^## Reading the examples\n(.*?)^## /ms.exec(read("docs/effect4.md"))!
const renamings = [...table!.matchAll(/^\| `(.+?)` +\| `(.+?)` +\|$/gm)].map(([, from, to]) => ({
  from: new RegExp(`(?<!\\w)${from!.replace(/\W/g, "\\$&")}(?!\\w)`, "g"),
  to: to!
}))

const forEffect4 = (code: string) =>
  renamings.reduce(
    (text, { from, to }) => text.replace(from, to),
    code.replace(/ from "seawall(?!\/v4|\/async)/g, "$&/v4")
  )

const translated = (code: string) => (major === 4 ? forEffect4(code) : code)

// An example is for both majors, unless its fence says "ts effect3" or "ts effect4".
const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/^```ts(?: effect([34]))?\n(.*?)^```$/gms)].flatMap(([, only, code], i) =>
    only === undefined || Number(only) === major
      ? { name: `${page.replace(/\W/g, "-")}-${i + 1}`, code: only === undefined ? translated(code!) : code! }
      : []
  )
)

beforeAll(() => {
  rmSync(extracted, { recursive: true, force: true })
  mkdirSync(extracted)
  for (const { code, name } of examples) writeFileSync(join(extracted, `${name}.ts`), code)
  for (const name of ["types.ts", "httpTypes.ts"])
    writeFileSync(join(extracted, name), translated(read(`test/${name}`)))
  writeFileSync(
    join(extracted, "tsconfig.json"),
    JSON.stringify({
      extends: join(root, major === 4 ? "tsconfig.effect4.json" : "tsconfig.base.json"),
      compilerOptions: { incremental: false, tsBuildInfoFile: null },
      include: ["*.ts"],
      exclude: []
    })
  )
  return () => rmSync(extracted, { recursive: true })
})

describe("the docs", () => {
  it("have examples that compile against the built package, as do the type tests", { timeout: 300_000 }, async () => {
    const tsc = join(root, "node_modules/typescript/bin/tsc")
    const { stdout } = await promisify(execFile)(process.execPath, [tsc, "--project", extracted]).catch(
      (failed) => failed
    )
    expect(stdout).toBe("")
  })

  const runs = async ({ name }: { name: string }) => {
    await expect(import(join(extracted, `${name}.ts`))).resolves.toBeDefined()
  }
  const needsRedis = ({ code }: { code: string }) => code.includes("process.env.REDIS_URL")

  it.each(examples.filter((example) => !needsRedis(example)))("have an example that runs: $name", runs)

  describeWithRedis("given a Redis", () => {
    const server = forSuite(() => startRedis())
    it.each(examples.filter(needsRedis))("have an example that runs: $name", (example) => {
      vi.stubEnv("REDIS_URL", server().url)
      return runs(example).finally(() => vi.unstubAllEnvs())
    })
  })

  const packed: Array<string> = ["README.md", ...JSON.parse(read("package.json")).files]
  const isPacked = (path: string) =>
    existsSync(join(root, path)) && packed.some((entry) => `${path}/`.startsWith(`${entry}/`))

  it.each(pages)("link only to what the package holds: %s", (page) => {
    const targets = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)(?:#[^)]*)?\)/g)].map(([, target]) => target!)
    expect(targets.filter((target) => !isPacked(join(dirname(page), target)))).toEqual([])
  })

  const anchorsOf = (page: string) =>
    [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
      heading!
        .toLowerCase()
        .replaceAll(/[^\w -]/g, "")
        .replaceAll(" ", "-")
    )

  it.each(pages)("link only to headings that exist: %s", (page) => {
    const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)].filter(
      ([, target, anchor]) => !anchorsOf(target ? join(dirname(page), target) : page).includes(anchor!)
    )
    expect(broken.map(([link]) => link)).toEqual([])
  })
})
