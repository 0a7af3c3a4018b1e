import { Effect, Layer, ManagedRuntime } from "effect"
import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { Policy, RateLimitError } from "seawall"
import { createFetch, createPolicy, type PolicyOptions } from "seawall/async"
import { createRedisStore } from "seawall/async/redis"
import { createMiddleware } from "seawall/async/web"
import { RedisStore } from "seawall/redis"
import { expect, it, onTestFinished } from "vitest"
import { describeWithRedis, eventually, forSuite, startRedis } from "../redis/servers.ts"

describeWithRedis("an async member and an Effect member", () => {
  const redis = forSuite(startRedis)

  const pair = async (options: PolicyOptions & { name: string }) => {
    const store = createRedisStore({ client: redis().client(), timeout: "20s" })
    const plain = createPolicy({ ...options, store })
    class Member extends Policy.Tag(options.name)<Member>() {}
    const fleet = RedisStore.layer({ url: redis().url, timeout: "20 seconds" })
    const runtime = ManagedRuntime.make(Layer.provide(Member.layer(options as never), fleet))
    onTestFinished(async () => {
      await Promise.all([plain.dispose(), runtime.dispose()])
      await store.close()
    })
    const onEffect = <A, E>(work: Effect.Effect<A, E>) => runtime.runPromise(Effect.merge(Member.run(work)))
    await runtime.runPromise(Effect.void)
    return { plain, onEffect }
  }

  it("keep to one rate limit", async () => {
    const { onEffect, plain } = await pair({ name: "limit", rateLimit: { limit: 6, per: "1 hour" }, queue: 0 })
    let sent = 0
    for (let round = 0; round < 6; round++) {
      await plain.run(() => sent++).catch(() => {})
      await onEffect(Effect.sync(() => sent++))
    }
    expect(sent).toBe(6)
  })

  it("share a pause", async () => {
    const { onEffect, plain } = await pair({ name: "pause", attempts: 1 })
    await plain.run(() => 1)
    await onEffect(Effect.fail(new RateLimitError({ retryAfter: "10 minutes" })))
    await eventually(() => expect(plain.run(() => 1)).rejects.toMatchObject({ _tag: "GaveUpError", attempts: 0 }))
  })

  it("keep to one limit on admission, and through createFetch", async () => {
    const shared = () => {
      const store = createRedisStore({ url: redis().url, timeout: "20s" })
      onTestFinished(() => store.close())
      return { store, rateLimit: { limit: 3, per: "1h" } as const }
    }
    const server = () => createMiddleware({ admission: { name: "door", ...shared() } })(() => new Response())
    const client = () => createFetch({ name: "out", queue: 0, fetch: async () => new Response(), ...shared() })
    for (const members of [
      [server(), server()],
      [client(), client()]
    ]) {
      let served = 0
      for (let i = 0; i < 6; i++) {
        const response = await members[i % 2]!(new Request("http://localhost/")).catch(() => undefined)
        if (response?.ok) served++
      }
      expect(served).toBe(3)
    }
  })

  it("lets an idle process end", async () => {
    const program = `
      const { createPolicy } = require("seawall/async")
      const store = require("seawall/async/redis").createRedisStore({ url: process.argv[1], timeout: "20s" })
      const policy = createPolicy({ name: "idle", store, rateLimit: { limit: 5, per: "1s" } })
      policy.run(() => 1).then(() => console.log(policy.snapshot().store.connected))`
    const { stdout } = await promisify(execFile)(process.execPath, ["-e", program, redis().url], {
      cwd: import.meta.dirname
    })
    expect(stdout.trim()).toBe("true")
  })
})
