import { execFile } from "node:child_process"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import { describe, expect, it } from "vitest"

const root = join(import.meta.dirname, "..")
const listed = readFileSync(join(root, "api.txt"), "utf8")

describe("the public API", () => {
  it("is what api.txt lists (npm run api rewrites it)", async () => {
    const { stdout } = await promisify(execFile)(join(root, "node_modules/.bin/tsx"), ["scripts/public-api.ts"], {
      cwd: root
    })
    expect(stdout).toBe(listed)
  })

  it("is all shown in the docs", () => {
    const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"))
    const words = new Set(pages.flatMap((name) => readFileSync(join(root, "docs", name), "utf8").split(/\W+/)))
    const unshown = listed
      .trim()
      .split("\n")
      .filter((line) => !words.has(/(\w+)( \(type\))?$/.exec(line)![1]!))
    expect(unshown).toEqual([])
  })
})
