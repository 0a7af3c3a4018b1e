import { expect, it, onTestFinished } from "vitest"
import { hourly, member, ownProxy, ownServer, pair, patient } from "./members.ts"
import { describeWithRedis, eventually, startSentinel } from "./servers.ts"

const replicated = async () => {
  const primary = await ownServer("--repl-diskless-sync-delay", "0")
  const replica = await ownServer("--repl-diskless-sync-delay", "0", "--replicaof", "127.0.0.1", `${primary.port}`)
  const admin = replica.client()
  await eventually(async () => expect(await admin.info("replication")).toContain("master_link_status:up"))
  return { primary, replica }
}

const hasMembers = (server: Awaited<ReturnType<typeof ownServer>>, count: number) => {
  const redis = server.client()
  return eventually(async () => {
    const [key] = await redis.keys("*:members")
    const [channel] = (await redis.pubsub("CHANNELS", "seawall:*")) as Array<string>
    expect([await redis.zcard(key!), (await redis.pubsub("NUMSUB", channel!))[1]]).toEqual([count, count])
  })
}

describeWithRedis("after a failover", () => {
  it.each(["url", "client"])("members given a %s leave the old primary, and restore what it alone had", async (way) => {
    const { primary, replica } = await replicated()
    // Like a managed Redis's address: new connections reach the new primary, and old ones stay where they are.
    const address = await ownProxy(primary.port)
    const store = way === "url" ? { url: address.url } : { client: primary.client({ port: address.port }) }
    const [a, b] = await pair({ ...store, ...patient }, hourly(19))
    expect(await a.admitted(5)).toBe(5)
    await primary.client().wait(1, 5000)
    await replica.client().replicaof("NO", "ONE")
    expect(await a.admitted(7)).toBe(7)
    address.target = replica.port
    await primary.client().replicaof("127.0.0.1", replica.port)
    await hasMembers(replica, 2)
    await Promise.all([a.joined(2), b.joined(2)])
    expect(await b.admitted(19)).toBe(7)
  })

  it("an address that still leads to a replica is named as the cause", async () => {
    const { replica } = await replicated()
    const a = await member({ url: replica.url, ...patient })
    expect(a.log).toEqual([expect.stringContaining("the address leads to a replica")])
  })

  it.each(["asked for", "after a crash"])("by Sentinel, %s, members follow it", async (kind) => {
    const { primary, replica } = await replicated()
    const sentinel = await startSentinel(primary.port)
    onTestFinished(sentinel.remove)
    const admin = sentinel.client()
    await eventually(async () =>
      expect(String(await admin.call("SENTINEL", "REPLICAS", "main"))).toContain("master-link-status,ok")
    )
    const client = primary.client({ sentinels: [{ host: "127.0.0.1", port: sentinel.port }], name: "main" })
    const [a, b] = await pair({ client, ...patient }, hourly(19))
    expect(await a.admitted(12)).toBe(12)
    if (kind === "asked for") await admin.call("SENTINEL", "FAILOVER", "main")
    else await primary.kill()
    await hasMembers(replica, 2)
    await Promise.all([a.joined(2), b.joined(2)])
    expect(await b.admitted(19)).toBe(7)
  })
})
