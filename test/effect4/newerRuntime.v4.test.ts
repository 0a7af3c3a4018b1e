import { execFile } from "node:child_process"
import { existsSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, it, onTestFinished } from "vitest"
import { nodeIsTooOld } from "./major.ts"

const root = join(import.meta.dirname, "../..")
const deno = join(root, `test/node_modules/deno-2.9-${process.arch}/deno`)

it.runIf(nodeIsTooOld && (existsSync(deno) || process.env["CI"] === "true"))(
  "the Undici client and the SQLite driver, which this Node cannot load, pass their tests on Deno",
  { timeout: 300_000 },
  async () => {
    const cache = mkdtempSync(join(tmpdir(), "seawall-deno-"))
    onTestFinished(() => rmSync(cache, { recursive: true }))
    const vitest = "run -A --no-config --no-lock --node-modules-dir=manual node_modules/vitest/vitest.mjs run"
    const tests =
      "--project effect4 test/journal/sqliteNode test/http/clients.test -t Undici|sqlite-node --maxWorkers=1"
    const env = { PATH: process.env["PATH"], DENO_DIR: cache, DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1" }
    const { stdout } = await promisify(execFile)(deno, `${vitest} ${tests}`.split(" "), { cwd: root, env })
    expect(stdout).toMatch(/Test Files +2 passed \(2\)/)
  }
)
