import { Cluster, Redis, type RedisOptions } from "ioredis"
import { type ChildProcess, spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { type AddressInfo, createServer } from "node:net"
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

/** A throwaway server on a free port, which keeps nothing when it is killed. */
export const startRedis = async (...settings: ReadonlyArray<string>) => {
  const port = await freePort()
  const directory = mkdtempSync(join(tmpdir(), "seawall-redis-"))
  const clients: Array<Redis> = []
  let child: ChildProcess | undefined

  const start = async () => {
    const flags = ["--port", `${port}`, "--bind", host, "--save", "", "--dir", directory, ...settings]
    const started = (child = spawn("redis-server", flags))
    let log = ""
    await new Promise<void>((resolve, reject) => {
      started.stdout.on("data", (chunk) => (log += chunk).includes("Ready to accept connections") && resolve())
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
