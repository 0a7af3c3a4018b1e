import { Cluster, Redis, type RedisOptions } from "ioredis"
import { type ChildProcess, spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { type AddressInfo, connect, createServer, type Socket } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest"

const host = "127.0.0.1"
const installed = spawnSync("redis-server", ["--version"]).status === 0

const freePort = async () => {
  const server = createServer().listen(0, host)
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  await new Promise((resolve) => server.close(resolve))
  return port
}

export const eventually = <A>(check: () => A | Promise<A>) => vi.waitFor(check, { timeout: 20_000, interval: 10 })

const startServer = async (flagsIn: (directory: string) => ReadonlyArray<string>, ready: string) => {
  const port = await freePort()
  const directory = mkdtempSync(join(tmpdir(), "seawall-redis-"))
  const clients: Array<Redis> = []
  let child: ChildProcess | undefined

  const start = async () => {
    const flags = [...flagsIn(directory), "--port", `${port}`, "--bind", host, "--dir", directory]
    const started = (child = spawn("redis-server", flags))
    let log = ""
    await new Promise<void>((resolve, reject) => {
      started.stdout.on("data", (chunk) => (log += chunk).includes(ready) && resolve())
      started.once("exit", () => reject(new Error(log)))
    })
  }
  const kill = async () => {
    if (child?.kill("SIGKILL")) await once(child, "exit")
    child = undefined
  }
  const client = (options: RedisOptions = {}) => {
    const made = new Redis({ host, port, disconnectTimeout: 1, ...options }).on("error", () => {})
    clients.push(made)
    return made
  }
  const remove = async () => {
    for (const each of clients) each.disconnect()
    await kill()
    rmSync(directory, { recursive: true })
  }
  await start()
  const freeze = () => child!.kill("SIGSTOP")
  const thaw = () => child!.kill("SIGCONT")
  return { port, url: `redis://${host}:${port}`, start, kill, freeze, thaw, client, remove }
}

/** A throwaway server on a free port, which keeps nothing when it is killed. */
export const startRedis = (...settings: ReadonlyArray<string>) =>
  startServer(() => ["--save", "", ...settings], "Ready to accept connections")

/** One Sentinel, which watches the server on `port` as "main". */
export const startSentinel = (port: number) =>
  startServer((directory) => {
    const file = join(directory, "sentinel.conf")
    writeFileSync(file, `sentinel monitor main ${host} ${port} 1\nsentinel down-after-milliseconds main 1000\n`)
    return [file, "--sentinel"]
  }, "+monitor")

/** New connections go to `target`, and replies take `lag` milliseconds longer. */
export const startProxy = async (target: number) => {
  const sockets = new Set<Socket>()
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host, port: proxy.target, noDelay: true })
    near.pipe(far)
    far.on("data", (chunk) => (proxy.lag === 0 ? near.write(chunk) : setTimeout(() => near.write(chunk), proxy.lag)))
    for (const each of [near, far]) {
      sockets.add(each)
      each.on("error", () => {}).on("close", () => (near.destroy(), far.destroy()))
    }
  }).listen(0, host)
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  const cut = () => sockets.forEach((each) => each.destroy())
  const proxy = { port, url: `redis://${host}:${port}`, target, lag: 0, cut, remove: () => (server.close(), cut()) }
  return proxy
}

export type Server = Awaited<ReturnType<typeof startRedis>>

export const startCluster = async () => {
  const buses = [await freePort(), await freePort(), await freePort()]
  const nodes = await Promise.all(
    buses.map((bus) => startRedis("--cluster-enabled", "yes", "--cluster-port", `${bus}`))
  )
  const admins = nodes.map((node) => node.client())
  for (const [index, admin] of admins.entries()) {
    const [first, next] = [index, index + 1].map((part) => Math.floor((16_384 * part) / 3))
    await admin.call("CLUSTER", "ADDSLOTSRANGE", first!, next! - 1)
    await admin.call("CLUSTER", "SET-CONFIG-EPOCH", index + 1)
  }
  for (const index of [1, 2]) await admins[0]!.call("CLUSTER", "MEET", host, nodes[index]!.port, buses[index]!)
  for (const admin of admins) await eventually(async () => expect(await admin.cluster("INFO")).toContain("state:ok"))

  const clients: Array<Cluster> = []
  const client = (keyPrefix = "") => {
    clients.push(new Cluster([{ host, port: nodes[0]!.port }], { keyPrefix }).on("error", () => {}))
    return clients.at(-1)!
  }
  const remove = async () => {
    for (const each of clients) each.disconnect()
    await Promise.all(nodes.map((node) => node.remove()))
  }
  return { admins, client, remove }
}

/** A suite that starts servers of its own. Without Redis installed it is skipped, or in CI it fails. */
export const describeWithRedis = (name: string, suite: () => void) =>
  describe(name, () => {
    if (installed) return suite()
    it("needs redis-server", ({ skip }) => {
      if (process.env["CI"] === "true") throw new Error("redis-server is not installed, and CI must test it.")
      skip("redis-server is not installed")
    })
  })

/** Something that lasts as long as the suite. */
export const forSuite = <A extends { remove(): Promise<void> }>(start: () => Promise<A>) => {
  let started: A
  beforeAll(async () => void (started = await start()))
  afterAll(() => started?.remove())
  return () => started
}
