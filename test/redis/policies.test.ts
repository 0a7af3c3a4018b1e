import { HttpApp, HttpServerResponse } from "@effect/platform"
import { Cause, Effect, Exit, Layer, ManagedRuntime, Scope } from "effect"
import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { RateLimitError, ServerError } from "seawall"
import { createFetch } from "seawall/fetch"
import { Admission } from "seawall/http"
import { RedisStore } from "seawall/redis"
import { describe, expect, it, onTestFinished } from "vitest"
import { hourly, member, ownServer, pair, patient } from "./members.ts"
import { describeWithRedis, eventually, forSuite, startRedis } from "./servers.ts"

const unavailable = Effect.fail(new ServerError({ status: 503 }))

describeWithRedis("policies on one Redis", () => {
  const server = forSuite(startRedis)
  const store = () => ({ url: server().url, ...patient })

  it("share a circuit, and its closing", async () => {
    const options = { name: "circuit", patience: 0 }
    const [a, b] = await pair(store(), options)
    const c = await member(store(), options)
    for (const each of [a, b]) while (each.snapshot().healthy) await each.call(unavailable)
    await eventually(() => expect(c.snapshot().healthy).toBe(false))
    expect((await member(store(), options)).snapshot().healthy).toBe(false)
    await eventually(async () => expect(await c.call()).toBe("ok"))
    await eventually(() => expect([a.snapshot().healthy, b.snapshot().healthy]).toEqual([true, true]))
  })

  it("share a rate limit, per user too, whatever text names them", async () => {
    const rateLimit = [
      { limit: 13, per: "1 hour" },
      { limit: 2, per: "1 hour", perUser: true }
    ] as const
    const [a, b] = await pair(store(), { rateLimit, queue: 0 })
    const counts = []
    for (const user of ["{a}", "}{", "a b\r\n", "\ud800", "\ud801", "x".repeat(100_000), "last"]) {
      const both = await Promise.all([a, b].map((each) => each.admitted(3, { user, key: "{}" })))
      counts.push(both[0]! + both[1]!)
    }
    expect(counts).toEqual([2, 2, 2, 2, 2, 2, 1])
  })

  it("share a pause through createFetch, by credential, and store nothing secret or lasting", async () => {
    const sent: Array<string> = []
    const client = () => {
      const fetch = createFetch({
        name: "chat",
        layer: RedisStore.layer({ ...store(), prefix: "mine" }),
        attempts: 1,
        queue: 0,
        rateLimit: { limit: 100, per: "1 minute", perUser: true },
        fetch: async (_, init) => {
          sent.push(new Headers(init?.headers).get("authorization")!)
          return new Response("", { status: sent.length === 1 ? 429 : 200, headers: { "retry-after": "50" } })
        }
      })
      onTestFinished(fetch.dispose)
      return (key: string) =>
        fetch("https://chat.test/?token=secret", { headers: { authorization: key }, seawall: { user: "secret-user" } })
    }
    await client()("secret-1")
    const redis = server().client()
    await eventually(async () => expect(await redis.keys("mine:*:notes")).toHaveLength(1))
    const other = client()
    await expect(other("secret-1")).rejects.toMatchObject({ name: "GaveUpError" })
    await other("secret-2")
    expect(sent).toEqual(["secret-1", "secret-2"])

    const keys = await redis.keys("mine:*")
    expect(keys).toHaveLength(5)
    for (const key of keys) {
      expect(key).toMatch(/^mine:v1:chat:\{[\w-]+\}:[\w:-]+$/)
      expect(await redis.pttl(key)).toBeGreaterThan(0)
      const value = key.endsWith(":notes") ? JSON.stringify(await redis.hgetall(key)) : await redis.dump(key)
      expect(key + value).not.toContain("secret")
    }
  })

  it("tell a server's callers what the whole fleet has left", async () => {
    const server = () => {
      const options = { name: "door", rateLimit: { limit: 3, per: "1 minute" } } as const
      const middleware = Admission.make(options)
      const runtime = ManagedRuntime.make(
        Layer.provideMerge(Layer.scoped(Scope.Scope, Effect.scope), RedisStore.layer(store()))
      )
      onTestFinished(() => runtime.dispose())
      return runtime.runPromise(
        Effect.map(middleware, (admit) => HttpApp.toWebHandler(admit(Effect.succeed(HttpServerResponse.empty()))))
      )
    }
    const servers = [await server(), await server()]
    const answers = []
    for (const index of [0, 1, 0, 1]) {
      const { headers, status } = await servers[index]!(new Request("http://door.test/"))
      answers.push(`${status} ${/r=\d+/.exec(headers.get("ratelimit")!)![0]} ${headers.has("retry-after")}`)
    }
    expect(answers).toEqual(["204 r=2 false", "204 r=1 false", "204 r=0 false", "429 r=0 true"])
  })

  it("make no round trip for healthy calls", async () => {
    const { client, url } = await ownServer()
    const [a] = await pair({ url, ...patient })
    const redis = client()
    await redis.config("RESETSTAT")
    expect(await a.admitted(2000, { key: "new" })).toBe(2000)
    // Only heartbeats remain.
    expect(await redis.info("commandstats")).not.toMatch(/cmdstat_(h?get|h?set|publish):/)
  })

  it("keep apart by prefix, keyPrefix and database, and leave the user's client open", async () => {
    const clients = [{}, { keyPrefix: "app:" }, { db: 1, lazyConnect: true }].map((options) => server().client(options))
    const stores = [...clients.map((client) => ({ client })), { url: server().url, prefix: "other" }]
    const members = await Promise.all(
      stores.map((each) => member({ ...each, ...patient }, { name: "apart", ...hourly(2) }))
    )
    for (const each of members) {
      await each.joined()
      expect(await each.admitted(3)).toBe(2)
      await each.call(Effect.fail(new RateLimitError({ retryAfter: "50 seconds" })), { key: "k" })
      expect(each.snapshot()).toMatchObject({ paused: 1, store: { members: 1 } })
      await each.dispose()
    }
    expect(await Promise.all(clients.map((client) => client.ping()))).toEqual(["PONG", "PONG", "PONG"])
    await eventually(async () => expect(await clients[0]!.pubsub("CHANNELS", "*apart*")).toEqual([]))
  })

  it("go on when scripts are flushed", async () => {
    const { client, url } = await ownServer()
    const [a, b] = await pair({ url, ...patient }, hourly(4))
    expect(await a.admitted(1)).toBe(1)
    await client().script("FLUSH")
    expect(await b.admitted(5)).toBe(3)
    expect([...a.log, ...b.log]).toEqual([])
  })

  it("ignore what is damaged or newer, and write over it", async () => {
    const { client, url } = await ownServer()
    const redis = client()
    const options = { name: "damage", ...hourly(50) }
    const first = await member({ url, ...patient }, options)
    await first.call(Effect.fail(new RateLimitError({ retryAfter: "50 seconds" })))
    await first.dispose()
    const [notes] = await redis.keys("*:notes")
    const [log] = (await redis.keys("*")).filter((key) => !/notes|expiries|members|epoch/.test(key))
    const [id, stored] = Object.entries(await redis.hgetall(notes!))[0]!
    const damages: Array<() => Promise<unknown>> = [
      () =>
        redis
          .hset(notes!, id, stored.replace('"v":1', '"v":2'))
          .then(() => redis.set(log!, Buffer.of(2, 0, 0x90, 0x90))),
      () => redis.hset(notes!, id, stored.replace(/"wait":[\d.]+/, '"wait":1e300')).then(() => redis.set(log!, "junk")),
      () =>
        redis.hset(notes!, id, stored.slice(0, -9)).then(() => redis.set(log!, Buffer.of(1, 0, 0x92, 1, 0xa1, 0x78))),
      () => redis.multi().set(notes!, "junk").del(log!).rpush(log!, "junk").exec()
    ]
    for (const damage of damages) {
      await damage()
      const next = await member({ url, ...patient }, options)
      await redis.publish(((await redis.pubsub("CHANNELS")) as Array<string>)[0]!, "note \u0000 members -1")
      expect(await next.admitted(1)).toBe(1)
      await next.call(Effect.fail(new RateLimitError({ retryAfter: "50 seconds" })))
      await next.dispose()
      expect(next.log).toEqual([])
      expect(await redis.hget(notes!, id)).toMatch(/"v":1,"kind":"pause","wait":[\d.]{5,},"covers":/)
    }
  })

  it.each(["running", "stopped"])("let an idle process exit, with Redis %s", async (state) => {
    const { kill, url } = await ownServer()
    if (state === "stopped") await kill()
    const script = fileURLToPath(new URL("idleClient.mjs", import.meta.url))
    const { stdout } = await promisify(execFile)(process.execPath, [script, url], { timeout: 40_000 })
    expect(stdout).toContain("statuses 200 200 200")
  })
})

describe("options that make no sense", () => {
  const url = "redis://:hunter2@redis.invalid"
  it.each([
    [{ url: undefined }, "was given neither"],
    [url, "was given neither"],
    [{ url: "" }, 'needs a "url"'],
    [{ url: "http://:hunter2@redis.invalid" }, 'needs a "url"'],
    [{ url: "redis://:hunter2#x@redis.invalid" }, "Percent-encode"],
    [{ url: "redis://:hunter2%@redis.invalid" }, "Percent-encode"],
    [{ url: `${url}/main` }, 'needs a "url"'],
    [{ client: url }, "an ioredis Redis or Cluster"],
    [{ url, prefix: "{app}" }, "has no braces"],
    [{ url, timeout: 0 }, '"timeout" must be'],
    [{ url, password: "hunter2" }, 'no option "password"']
  ])("are named, and show no password: %j", (options, words) => {
    const exit = Effect.runSyncExit(Effect.scoped(Layer.build(RedisStore.layer(options as never))))
    const text = Exit.isFailure(exit) ? Cause.pretty(exit.cause) : ""
    expect(text).toContain(words)
    expect(text).not.toContain("hunter2")
  })
})
