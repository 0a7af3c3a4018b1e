import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { onTestFinished } from "vitest"

const chromium = process.env["CHROMIUM"] ?? "chromium"

export const lacksChromium = spawnSync(chromium, ["--version"]).error !== undefined && !process.env["CI"]

/** Opens a page until the test ends. The browser can reach this machine only. */
export const openInChromium = async (url: string) => {
  const profile = mkdtempSync(join(tmpdir(), "seawall-chromium-"))
  const quiet = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run"
  ]
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : []
  const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
  const flags = ["--headless", "--disable-gpu", `--user-data-dir=${profile}`, loopbackOnly, ...quiet, ...sandbox]
  const browser = spawn(chromium, [...flags, url], { stdio: "ignore", detached: true })
  await once(browser, "spawn")
  const exited = once(browser, "exit")
  onTestFinished(async () => {
    process.kill(-browser.pid!, "SIGKILL")
    await exited
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  })
}
