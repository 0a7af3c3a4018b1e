import { build } from "esbuild"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { onTestFinished } from "vitest"

const workerd = join(import.meta.dirname, `../node_modules/workerd-${process.arch}/bin/workerd`)

export const lacksWorkerd = !existsSync(workerd) && !process.env["CI"]

/** The worker can reach this machine only. */
const configFor = (flags: ReadonlyArray<string>) => `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      compatibilityDate = "2025-10-01",
      compatibilityFlags = ${JSON.stringify(flags)}
    )),
    (name = "internet", network = (allow = ["local"]))
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]
);`

/** Serves a worker until the test ends, and gives its origin. */
export const startWorker = async (contents: string, flags: ReadonlyArray<string> = []) => {
  const folder = mkdtempSync(join(tmpdir(), "seawall-workerd-"))
  const stdin = { contents, resolveDir: import.meta.dirname }
  await build({ stdin, bundle: true, format: "esm", logLevel: "error", outfile: join(folder, "worker.js") })
  writeFileSync(join(folder, "config.capnp"), configFor(flags))
  const child = spawn(workerd, ["serve", "config.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe", "pipe"]
  })
  let log = ""
  child.stderr!.on("data", (more) => (log += more))
  const exited = once(child, "close")
  onTestFinished(async () => {
    child.kill("SIGKILL")
    await exited
    rmSync(folder, { recursive: true })
  })
  const [report] = await Promise.race([
    once(child.stdio[3]!, "data"),
    exited.then(() => Promise.reject(new Error(log)))
  ])
  return `http://127.0.0.1:${JSON.parse(String(report)).port}`
}
