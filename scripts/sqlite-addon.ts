// Gives better-sqlite3, which @effect/sql-sqlite-node runs on, its native addon. Setup runs no install scripts, so
// that the project needs no compiler. Without the addon, the tests on that driver are skipped, except in CI.
// Compiling takes over a minute, so the result is kept in the user's cache directory for every checkout to use.
import { execFileSync } from "node:child_process"
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs"
import { createRequire } from "node:module"
import { homedir } from "node:os"
import { dirname, join } from "node:path"

const driver = createRequire(new URL("../test/", import.meta.url)).resolve("@effect/sql-sqlite-node/package.json")
const require = createRequire(driver)
const source = dirname(require.resolve("better-sqlite3/package.json"))
const { version } = require("better-sqlite3/package.json") as { readonly version: string }

const addon = join("build", "Release", "better_sqlite3.node")
const cache = join(process.env["XDG_CACHE_HOME"] || join(homedir(), ".cache"), "seawall")
const cached = join(cache, `better-sqlite3-${version}-${process.versions.modules}-${process.platform}-${process.arch}`)

if (!existsSync(cached)) {
  mkdirSync(cache, { recursive: true })
  const scratch = mkdtempSync(`${cached}.`)
  // Most installations of Node have its headers. node-gyp downloads them for the others.
  const nodedir = dirname(dirname(process.execPath))
  const headers = existsSync(join(nodedir, "include", "node", "node.h")) ? [`--nodedir=${nodedir}`] : []
  try {
    cpSync(source, scratch, { recursive: true })
    execFileSync("npm", ["run", "-s", "build-release", "--", "--jobs=2", ...headers], { cwd: scratch, stdio: "pipe" })
    renameSync(join(scratch, addon), cached)
  } finally {
    rmSync(scratch, { recursive: true })
  }
}
cpSync(cached, join(source, addon))
