import { execFile, spawnSync } from "node:child_process"
import { existsSync, readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { expect, it } from "vitest"

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const hasClient = spawnSync("sh", ["-c", "command -v openstack"]).status === 0

it.runIf(hasClient || process.env["CI"] === "true")(
  "the shell example is killed halfway, up and down, and leaves nothing doubled or behind",
  { timeout: 300_000 },
  async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [
      "--import",
      "tsx",
      near("../src/examples/stack.ts")
    ])
    expect(stdout.match(/ended .*/g)).toEqual([
      "ended by SIGKILL. The cloud holds networks: 1, servers: 1.",
      "ended with 0. The cloud holds networks: 1, servers: 1.",
      "ended by SIGKILL. The cloud holds networks: 1, servers: 1.",
      "ended with 0. The cloud holds networks: 0, servers: 0."
    ])
    expect(stdout.match(/POST .*/g)).toEqual([
      "POST /network/v2.0/networks 504 Gateway Timeout",
      "POST /compute/v2.1/servers 202"
    ])
    expect(stdout).toMatch(/^[\da-f-]{36}$/m)
  }
)

it("the guide shows only commands that the example runs, and links only to what exists", () => {
  const guide = readFileSync(near("../../../docs/guides/provision.md"), "utf8")
  const scripts = ["up", "down"].map((name) => readFileSync(near(`../src/examples/stack/${name}.sh`), "utf8")).join("")
  const blocks = Array.from(guide.matchAll(/^```sh\n(.*?)^```$/gms), ([, code]) => code!)
  expect(blocks.length).toBeGreaterThan(3)
  expect(blocks.filter((block) => !scripts.includes(block))).toEqual([])
  const links = Array.from(guide.matchAll(/\]\(([^)#]+)/g), ([, target]) => near(`../../../docs/guides/${target}`))
  expect(links.filter((path) => !existsSync(path))).toEqual([])
})
