import { Effect, Redacted } from "effect"
import { setTimeout as sleep } from "node:timers/promises"
import { expect, it, onTestFinished } from "vitest"
import { hourly, member, ownProxy, ownServer, pair, patient } from "./members.ts"
import { describeWithRedis, startCluster } from "./servers.ts"

const perUser = (limit: number) => ({ rateLimit: { limit, per: "1 hour", perUser: true }, queue: 0 }) as const
const strictly = (limit: number) => ({ rateLimit: { limit, per: "1 hour", strict: true }, queue: 0 }) as const

describeWithRedis("a limit holds", () => {
  it("through a stall, which is no outage", async () => {
    const server = await ownServer()
    const [a, b] = await pair({ url: server.url }, hourly(1000))
    expect(await a.admitted(995)).toBe(995)
    server.freeze()
    const pending = b.admitted(50)
    await sleep(150)
    server.thaw()
    expect([await pending, b.log]).toEqual([5, []])
  })

  it("for the times at which calls leave, when the process is held up after they are let through", async () => {
    const { url } = await ownServer()
    const [a, b] = await pair({ url }, { rateLimit: { limit: 1, per: 500 } })
    const leaveAfter = (millis: number) =>
      Effect.sync(() => {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis)
        left.push(performance.now())
      })
    const left: Array<number> = []
    await a.call(leaveAfter(100))
    await b.call(leaveAfter(0))
    expect(left[1]! - left[0]!).toBeGreaterThanOrEqual(500)
  })

  it("for short-lived members of a distant Redis", async () => {
    const proxy = await ownProxy((await ownServer()).port)
    proxy.lag = 70
    const counts = []
    for (let started = 0; started < 2; started++) {
      const worker = await member({ url: proxy.url }, hourly(10))
      counts.push(await worker.admitted(7))
      await worker.dispose()
    }
    expect(counts).toEqual([7, 3])
  })

  it("when connections are cut, and even a strict one refuses nothing for that", async () => {
    const proxy = await ownProxy((await ownServer()).port)
    const [a, b] = await pair({ url: proxy.url }, strictly(10))
    expect(await a.admitted(3)).toBe(3)
    proxy.cut()
    await sleep(5)
    expect([await b.admitted(10), b.log]).toEqual([7, []])
  })

  it.each(["an old member", "a new member"])("through a flush, for a user who comes next to %s", async (next) => {
    const { client, url } = await ownServer()
    const options = { name: "flushed", ...perUser(10) }
    const [a, b] = await pair({ url, ...patient }, options)
    // Too few for a bulletin, so only one member knows.
    expect(await a.admitted(3, { user: "ann" })).toBe(3)
    await client().flushall()
    const asked = next === "a new member" ? await member({ url, ...patient }, options) : b
    expect(await asked.admitted(10, { user: "ann" })).toBe(7)
    expect([...a.log, ...b.log]).toEqual([])
  })

  it("through a flush, after the member that used it has gone", async () => {
    const { client, url } = await ownServer()
    const [a, b] = await pair({ url, ...patient }, strictly(40))
    expect(await a.admitted(25)).toBe(25)
    await a.dispose()
    await b.joined(1)
    await client().flushall()
    expect(await b.admitted(40)).toBe(15)
  })

  it("through a flush of a cluster", async () => {
    const cluster = await startCluster()
    onTestFinished(cluster.remove)
    const [a, b] = await pair({ client: cluster.client(), ...patient }, hourly(19))
    expect([await a.admitted(4), await b.admitted(8)]).toEqual([4, 8])
    await Promise.all(cluster.admins.map((admin) => admin.flushall()))
    expect(await b.admitted(19)).toBe(7)
  })

  it("when only its own key is evicted", async () => {
    const { client, url } = await ownServer()
    const [a, b] = await pair({ url, ...patient }, hourly(10))
    expect([await a.admitted(4), await b.admitted(2)]).toEqual([4, 2])
    const redis = client()
    await redis.del((await redis.keys("*")).filter((key) => !/members|epoch/.test(key)))
    expect(await b.admitted(10)).toBe(4)
  })

  it("through a restart from an old snapshot, with nothing counted twice", async () => {
    const server = await ownServer()
    const [a, b] = await pair({ url: server.url, ...patient }, perUser(100))
    expect([await a.admitted(10, { user: "ann" }), await a.admitted(10, { user: "bob" })]).toEqual([10, 10])
    await server.client().save()
    await sleep(300)
    expect(await b.admitted(20, { user: "ann" })).toBe(20)
    await server.kill()
    await server.start()
    await Promise.all([a.joined(2), b.joined(2)])
    expect([await a.admitted(100, { user: "ann" }), await b.admitted(100, { user: "bob" })]).toEqual([70, 90])
  })

  it("while Redis is dead, for a member that never saw it used", async () => {
    const server = await ownServer()
    const rateLimit = [hourly(40).rateLimit, perUser(6).rateLimit] as never
    const [a, b] = await pair({ url: server.url }, { rateLimit, queue: 0 })
    for (const user of ["ann", "bob", "cy", "di", "ed", "flo"]) expect(await a.admitted(6, { user })).toBe(6)
    await server.kill()
    await b.cutOff()
    expect([await b.admitted(6, { user: "ann" }), await b.admitted(6, { user: "new" })]).toEqual([0, 2])
  })
})

describeWithRedis("a limit of fewer calls than members", () => {
  it("holds while Redis is dead", async () => {
    const server = await ownServer()
    const options = { name: "scarce", rateLimit: { limit: 1, per: 500 } }
    const members = [
      await member({ url: server.url }, options),
      await member({ url: server.url }, options),
      await member({ url: server.url }, options)
    ]
    for (const each of members) await each.joined(3)
    await server.kill()
    for (const each of members) await each.cutOff()
    const left: Array<number> = []
    await Promise.all(members.map((each) => each.call(Effect.sync(() => left.push(performance.now())))))
    expect(Math.min(left[1]! - left[0]!, left[2]! - left[1]!)).toBeGreaterThan(400)
  })
})

describeWithRedis("an ACL", () => {
  const commands = ["+@read", "+@write", "+@scripting", "+@pubsub", "+@connection", "+time"]
  it.each([
    [["~seawall:*", ...commands], "lacks channel rights. Add &seawall:* to its ACL"],
    [["&seawall:*", ...commands], "lacks key rights. Add ~seawall:* to its ACL"],
    [["~seawall:*", "&seawall:*", ...commands.slice(0, -1)], `lacks a command. It needs ${commands.join(" ")}`]
  ])("of %j is told what it lacks, which is all that it lacks", async (rules, words) => {
    const { client, port } = await ownServer()
    await client().call("ACL", "SETUSER", "app", "on", ">hunter2", "resetchannels", ...rules)
    const a = await member({ url: `redis://app:hunter2@127.0.0.1:${port}`, ...patient }, hourly(5))
    expect(a.log).toEqual([expect.stringContaining(words)])
    await client().call("ACL", "SETUSER", "app", "~seawall:*", "&seawall:*", ...commands)
    await a.joined()
    expect([await a.admitted(9), a.log.length]).toEqual([5, 2])
  })
})

describeWithRedis("when Redis fails", () => {
  it("a killed one fails no call, leaves each member its share of what was left, and is joined again", async () => {
    const server = await ownServer()
    const [a, b] = await pair({ url: server.url, ...patient }, hourly(100))
    expect(await a.admitted(10)).toBe(10)
    server.freeze()
    const pending = a.admitted(60)
    await server.kill()
    expect(await pending).toBe(44)
    await b.cutOff()
    await server.start()
    await Promise.all([a.joined(2), b.joined(2)])
    expect(await b.admitted(100)).toBe(46)
    expect(a.log).toEqual([expect.stringContaining("out of reach"), expect.stringContaining("is back")])
  })

  it("a frozen one is left after the timeout, and joined again", async () => {
    const server = await ownServer()
    const [a] = await pair({ url: server.url }, hourly(100))
    server.freeze()
    expect(await a.admitted(5)).toBe(5)
    expect(a.log.at(-1)).toContain("no answer within 1000 ms")
    server.thaw()
    await a.joined(2)
  })

  it("a frozen one holds up a policy without limits only for the timeout", async () => {
    const server = await ownServer()
    server.freeze()
    expect((await member({ url: server.url })).log).toEqual([expect.stringContaining("no answer within 68 ms")])
  })

  it.each(["kill", "freeze"] as const)("one that is down at the start (%s) is joined later", async (fault) => {
    const server = await ownServer()
    await server[fault]()
    const stores = [{ url: server.url }, { client: server.client() }]
    const members = await Promise.all(stores.map((store) => member(store, hourly(5))))
    for (const each of members) expect([await each.admitted(2), each.snapshot().store!.connected]).toEqual([2, false])
    await server[fault === "kill" ? "start" : "thaw"]()
    for (const each of members) await each.joined(2)
  })

  it("a strict limit refuses", async () => {
    const server = await ownServer()
    const a = await member({ url: server.url, ...patient }, { rateLimit: { limit: 9, per: "1 hour", strict: true } })
    expect(await a.call()).toBe("ok")
    await server.kill()
    expect(await a.call()).toBe("store down")
  })

  it("one that is out of memory counts as down", async () => {
    const server = await ownServer()
    const [a] = await pair({ url: server.url, ...patient }, hourly(100))
    await server.client().config("SET", "maxmemory", "1")
    expect(await a.admitted(3)).toBe(3)
    expect(a.log[0]).toContain("(OOM)")
  })

  it("the password stays out of the log", async () => {
    const guarded = await ownServer("--requirepass", "p@ss/word")
    const echoing = await ownServer("--rename-command", "AUTH", "", "--rename-command", "HELLO", "")
    const at = (port: number, password: string) =>
      member({ url: Redacted.make(` redis://:${encodeURIComponent(password)}@127.0.0.1:${port}\n`), ...patient })
    await (await at(guarded.port, "p@ss/word")).joined()
    const refused = [await at(guarded.port, "hunter2"), await at(echoing.port, "hunter2")]
    expect(refused[0]!.log).toEqual([expect.stringContaining("(WRONGPASS)")])
    expect(refused[1]!.log).toEqual([expect.stringContaining("(ERR)")])
    expect(String(refused.map(({ log }) => log))).not.toContain("hunter2")
  })
})
