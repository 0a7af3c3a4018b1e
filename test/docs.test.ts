import { execFile } from "node:child_process"
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { promisify } from "node:util"
import { beforeAll, describe, expect, it } from "vitest"

const root = join(import.meta.dirname, "..")
const extracted = join(import.meta.dirname, ".examples")
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`)
]
const read = (page: string) => readFileSync(join(root, page), "utf8")

const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code], i) => ({
    name: `${page.replace(/\W/g, "-")}-${i + 1}`,
    code: code!
  }))
)

beforeAll(() => {
  rmSync(extracted, { recursive: true, force: true })
  mkdirSync(extracted)
  for (const { code, name } of examples) writeFileSync(join(extracted, `${name}.ts`), code)
  writeFileSync(
    join(extracted, "tsconfig.json"),
    JSON.stringify({ extends: "../../tsconfig.base.json", include: ["*.ts", "../types.ts"] })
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

  it.each(examples)("have an example that runs: $name", async ({ name }) => {
    await expect(import(join(extracted, `${name}.ts`))).resolves.toBeDefined()
  })

  it.each(pages)("link only to what exists: %s", (page) => {
    const targets = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)(?:#[^)]*)?\)/g)].map(([, target]) => target!)
    expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([])
  })
})
