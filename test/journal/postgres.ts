import { PgClient } from "@effect/sql-pg"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { delimiter, join } from "node:path"
import { afterAll, beforeAll, describe, it } from "vitest"

const debian = "/usr/lib/postgresql"
const binaries = [
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, "bin")) : []),
  ...(process.env["PATH"] ?? "").split(delimiter)
].find((directory) => ["initdb", "postgres"].every((name) => existsSync(join(directory, name))))

const idOfPostgres = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }))

/** A throwaway server that listens only on a socket in a directory of its own. */
export const makePostgres = () => {
  const host = mkdtempSync(join(tmpdir(), "seawall-pg-"))
  const data = join(host, "data")
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOfPostgres("-u"), gid: idOfPostgres("-g") } : undefined
  if (user) chownSync(host, user.uid, user.gid)
  const options = { ...user, cwd: host }
  execFileSync(join(binaries!, "initdb"), ["-D", data, "-U", "seawall", "-A", "trust", "-E", "UTF8", "-N"], options)

  let stop = async () => {}
  const start = async () => {
    const server = spawn(join(binaries!, "postgres"), ["-D", data, "-k", host, "-p", "5432", "-h", ""], {
      ...options,
      env: { ...process.env, LC_ALL: "C" }
    })
    const exited = once(server, "exit")
    stop = async () => {
      server.kill("SIGINT")
      await exited
    }
    let log = ""
    await new Promise<void>((resolve, reject) => {
      server.stderr.on("data", (chunk) => (log += chunk).includes("ready to accept connections") && resolve())
      exited.then(() => reject(new Error(log)), reject)
    })
  }
  const remove = async () => {
    await stop()
    rmSync(host, { recursive: true })
  }
  return { host, start, stop: () => stop(), remove }
}

export const clientAt = (host: string, username = "seawall") =>
  PgClient.layer({ host, port: 5432, username, database: "postgres" })

/** A suite with its own PostgreSQL. Without one installed it is skipped, or in CI it fails. */
export const describeWithPostgres = (name: string, suite: (server: () => ReturnType<typeof makePostgres>) => void) =>
  describe(name, () => {
    if (binaries === undefined) {
      return it("needs PostgreSQL's initdb and postgres", ({ skip }) => {
        if (process.env["CI"] === "true") throw new Error("PostgreSQL is not installed, and CI must test it.")
        skip("PostgreSQL is not installed")
      })
    }
    let server: ReturnType<typeof makePostgres>
    beforeAll(() => (server = makePostgres()).start())
    afterAll(() => server?.remove())
    suite(() => server)
  })
