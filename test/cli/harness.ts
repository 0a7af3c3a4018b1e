import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process"
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { createServer, type IncomingMessage, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { fileURLToPath } from "node:url"
import { test as base } from "vitest"
import manifest from "../../package.json" with { type: "json" }

export const binary = fileURLToPath(new URL(`../../${manifest.bin.seawall}`, import.meta.url))

if (!existsSync(binary)) throw new Error("These tests drive the built command. Run npm run build first.")

export const installed = (program: string) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0

export interface Ended {
  readonly code: number | null
  readonly signal: NodeJS.Signals | null
  readonly stdout: string
  readonly stderr: string
}

export interface Started {
  readonly process: ChildProcessWithoutNullStreams
  readonly ended: Promise<Ended>
  readonly output: () => string
}

export const eventually = async (holds: () => boolean) => {
  for (let waited = 0; !holds(); waited += 20) {
    if (waited > 30_000) throw new Error(`Never came true: ${holds.toString()}`)
    await pause(20)
  }
}

export const isAlive = (pid: number | string) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim())

/** A status, a status with headers and a body, or a connection that is closed without a reply. */
export type Reply = number | "drop" | readonly [status: number, headers: Record<string, string>, body?: string]

/** A directory to work in, with `seawall` and any stand-in tools on its PATH. */
export class Sandbox {
  readonly directory = mkdtempSync(join(tmpdir(), "cli-test-"))
  private readonly cleanups: Array<() => void> = []

  constructor() {
    mkdirSync(this.path("bin"))
    mkdirSync(this.path("tmp"))
    symlinkSync(binary, this.path("bin/seawall"))
  }

  path(name: string) {
    return join(this.directory, name)
  }

  lines(name: string) {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), "utf8").split("\n").slice(0, -1) : []
  }

  script(name: string, body: string) {
    writeFileSync(this.path(`bin/${name}`), `#!/bin/sh\n${body}\n`, { mode: 0o755 })
  }

  /** A program that runs one of `turns` each time, the last for ever, and logs its arguments in `<name>.calls`. */
  standIn(name: string, ...turns: ReadonlyArray<string>) {
    const cases = turns.map((turn, index) => `${index === turns.length - 1 ? "*" : index + 1}) ${turn};;`)
    this.script(name, `echo "$*" >>${name}.calls\ncase $(($(wc -l <${name}.calls))) in\n${cases.join("\n")}\nesac`)
  }

  calls(name: string) {
    return this.lines(`${name}.calls`)
  }

  /** Each start has a process group of its own, as a job in a shell does. */
  start(program: string, ...args: ReadonlyArray<string>): Started {
    const env = { PATH: `${this.path("bin")}:${process.env["PATH"]}`, HOME: this.directory, TMPDIR: this.path("tmp") }
    const child = spawn(program, args, { cwd: this.directory, env: { ...env, TERM: "xterm" }, detached: true })
    const written = { stdout: "", stderr: "" }
    child.stdout.setEncoding("utf8").on("data", (text) => (written.stdout += text))
    child.stderr.setEncoding("utf8").on("data", (text) => (written.stderr += text))
    this.cleanups.push(
      () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid!, "SIGKILL")
    )
    return {
      process: child,
      ended: new Promise((resolve) => child.on("close", (code, signal) => resolve({ code, signal, ...written }))),
      output: () => written.stdout + written.stderr
    }
  }

  /** Runs a bash line, in which `run` is `seawall run` with waits of a millisecond. */
  sh(line: string) {
    return this.start("bash", "-c", `exec </dev/null; run() { seawall run --base 1ms "$@"; }\n${line}`).ended
  }

  /** A loopback server that gives `replies` in turn, the last for ever. */
  async serve(...replies: ReadonlyArray<Reply | ((request: IncomingMessage) => Reply)>) {
    const requests: Array<{ method: string; body: string; at: number }> = []
    const server = createServer(async (request: IncomingMessage, response: ServerResponse) => {
      let body = ""
      for await (const chunk of request) body += chunk
      const next =
        replies[Math.min(requests.push({ method: request.method!, body, at: performance.now() }), replies.length) - 1]!
      const reply = typeof next === "function" ? next(request) : next
      if (reply === "drop") return void request.socket.destroy()
      const [status, headers, text] = typeof reply === "number" ? [reply, {}, "ok"] : reply
      response.writeHead(status, headers).end(text)
    })
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve))
    const close = () => server.close().closeAllConnections()
    this.cleanups.push(close)
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close }
  }

  dispose() {
    for (const cleanup of this.cleanups) cleanup()
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 })
  }
}

export const it = base.extend<{ box: Sandbox }>({
  // oxlint-disable-next-line no-empty-pattern
  box: async ({}, use) => {
    const box = new Sandbox()
    await use(box)
    box.dispose()
  }
})

/** A turn of a stand-in that writes an error and fails. */
export const failing = (message: string, exit = 1) => `cat >&2 <<'END'\n${message}\nEND\nexit ${exit}`

export const reports = (stderr: string) =>
  stderr.split("\n").flatMap((line) => (line.startsWith('{"time"') ? [JSON.parse(line)] : []))
