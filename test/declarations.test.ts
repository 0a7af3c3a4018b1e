import { execFile } from "node:child_process"
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import * as core from "seawall"
import * as fetch from "seawall/fetch"
import * as file from "seawall/file"
import * as http from "seawall/http"
import * as testing from "seawall/testing"
import { expect, it, onTestFinished } from "vitest"
import { major } from "./effect4/major.ts"

const root = join(import.meta.dirname, "..")
const entries = { "": core, "/fetch": fetch, "/file": file, "/http": http, "/testing": testing }

/** The expressions for a value, for what it returns, and for each member of a namespace. */
const usesOf = (path: string, value: any): Array<string> => {
  if (value?.[Symbol.toStringTag] === "Module") {
    return Object.entries(value).flatMap(([name, member]) => usesOf(`${path}.${name}`, member))
  }
  const callable = typeof value === "function" && /\.[a-z]\w*$/.test(path)
  return callable ? [path, `${path}(...(null as never as Parameters<typeof ${path}>))`] : [path]
}

it("lets a project that emits declarations export whatever it gets from Seawall", { timeout: 300_000 }, async () => {
  const project = mkdtempSync(join(tmpdir(), "seawall-declarations-"))
  onTestFinished(() => rmSync(project, { recursive: true }))
  // A copy, since through a link TypeScript could name any file by its relative path.
  for (const name of ["dist", "package.json"]) {
    cpSync(join(root, name), join(project, "node_modules/seawall", name), { recursive: true })
  }
  symlinkSync(
    realpathSync(join(root, `packages/effect${major}/node_modules/effect`)),
    join(project, "node_modules/effect")
  )
  for (const name of ["@effect", "@types"]) {
    symlinkSync(realpathSync(join(root, "node_modules", name)), join(project, "node_modules", name))
  }
  const uses = [
    ...Object.values(entries).flatMap((entry, i) => usesOf(`entry${i}`, entry)),
    "{ run: Nova.run, write: Nova.write, stream: Nova.stream }"
  ]
  const source = [
    'import "effect"',
    major === 3 ? 'import "@effect/platform"' : 'import "effect/http"',
    ...Object.keys(entries).map((name, i) => `import * as entry${i} from "seawall${major === 4 ? "/v4" : ""}${name}"`),
    'export class Nova extends entry0.Policy.Tag("Nova")<Nova>() {}',
    ...uses.map((use, i) => `export const use${i} = ${use}`)
  ]
  writeFileSync(join(project, "main.mts"), source.join("\n"))

  const tsc = join(root, "node_modules/typescript/bin/tsc")
  const flags = "--strict --declaration --skipLibCheck --module nodenext --types node main.mts".split(" ")
  const { stdout } = await promisify(execFile)(process.execPath, [tsc, ...flags], { cwd: project }).catch(
    (failed) => failed
  )
  expect(uses.length).toBeGreaterThan(100)
  expect(stdout).toBe("")
})
