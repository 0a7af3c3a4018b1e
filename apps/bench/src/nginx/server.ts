import { Effect, Schedule, type Scope } from "effect"
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { type AddressInfo, createServer } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"

/** Debian keeps it in a folder that is not on a user's PATH. */
export const nginxProgram: string | undefined = ["nginx", "/usr/sbin/nginx"].find(
  (program) => spawnSync(program, ["-v"]).status === 0
)

/** Requests a second that /limited/ allows. */
export const limitRate = 50

// `empty_gif` answers, because `return` would run before `limit_req` is asked.
const configuration = (port: number): string => `
daemon off;
master_process off;
pid nginx.pid;
error_log stderr crit;
events { worker_connections 4096; }
http {
  access_log off;
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path temp;`).join(" ")}
  split_clients $request_id $refused { 20% 1; * 0; }
  limit_req_zone $server_port zone=everyone:1m rate=${limitRate}r/s;
  server {
    listen 127.0.0.1:${port} backlog=4096;
    location / { empty_gif; }
    location /shared/ { if ($refused) { return 429; } empty_gif; }
    location /broken/ { return 500; }
    location /limited/ { limit_req zone=everyone burst=20 nodelay; empty_gif; }
  }
}`

const freePort = async (): Promise<number> => {
  const server = createServer().listen(0, "127.0.0.1")
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  await once(server.close(), "close")
  return port
}

/** Starts an nginx of its own on loopback, and gives its origin. */
export const startNginx = (program: string): Effect.Effect<string, never, Scope.Scope> =>
  Effect.gen(function* () {
    const folder = yield* Effect.acquireRelease(
      Effect.sync(() => mkdtempSync(join(tmpdir(), "seawall-nginx-"))),
      (made) => Effect.sync(() => rmSync(made, { recursive: true }))
    )
    const port = yield* Effect.promise(freePort)
    writeFileSync(join(folder, "nginx.conf"), configuration(port))
    yield* Effect.acquireRelease(
      Effect.sync(() => {
        const child = spawn(program, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" })
        return { child, exited: once(child, "exit") }
      }),
      ({ child, exited }) => Effect.promise(() => (child.kill(), exited))
    )
    const origin = `http://127.0.0.1:${port}`
    yield* Effect.tryPromise(() => fetch(origin).then((response) => response.arrayBuffer())).pipe(
      Effect.retry({ schedule: Schedule.spaced("50 millis"), times: 100 }),
      Effect.orDieWith(() => new Error("nginx did not start."))
    )
    return origin
  })
