// A throwaway PostgreSQL for the benchmark and the tests. It listens only on a socket in a directory of its own.
import { PgClient } from "@effect/sql-pg"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { delimiter, join } from "node:path"

const debian = "/usr/lib/postgresql"

/** Where PostgreSQL's programs are, if it is installed. */
export const binaries: string | undefined = [
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, "bin")) : []),
  ...(process.env["PATH"] ?? "").split(delimiter)
].find((directory) => ["initdb", "postgres"].every((name) => existsSync(join(directory, name))))

export interface Postgres {
  /** The socket's directory. */
  readonly host: string
  readonly start: () => Promise<void>
  readonly stop: () => Promise<void>
  readonly remove: () => Promise<void>
}

const idOfPostgres = (flag: string): number => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }))

export const makePostgres = (programs: string): Postgres => {
  const host = mkdtempSync(join(tmpdir(), "seawall-pg-"))
  const data = join(host, "data")
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOfPostgres("-u"), gid: idOfPostgres("-g") } : undefined
  if (user) chownSync(host, user.uid, user.gid)
  const options = { ...user, cwd: host, env: { ...process.env, LC_ALL: "C" } }
  execFileSync(join(programs, "initdb"), ["-D", data, "-U", "seawall", "-A", "trust", "-E", "UTF8", "-N"], options)

  let stop = (): Promise<void> => Promise.resolve()
  return {
    host,
    start() {
      const server = spawn(join(programs, "postgres"), ["-D", data, "-k", host, "-p", "5432", "-h", ""], options)
      const exited = once(server, "exit")
      stop = async () => {
        server.kill("SIGINT")
        await exited
      }
      let log = ""
      return new Promise((resolve, reject) => {
        server.stderr.on("data", (chunk) => (log += chunk).includes("ready to accept connections") && resolve())
        exited.then(() => reject(new Error(log)), reject)
      })
    },
    stop: () => stop(),
    async remove() {
      await stop()
      rmSync(host, { recursive: true })
    }
  }
}

export const clientAt = (host: string, username = "seawall"): ReturnType<typeof PgClient.layer> =>
  PgClient.layer({ host, port: 5432, username, database: "postgres" })
