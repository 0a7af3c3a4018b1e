import { Effect, Layer, Logger, LogLevel } from "effect"
import { Policy, ServerError } from "seawall"
import { RedisStore } from "seawall/redis"
import { expect, it } from "vitest"
import { openScope } from "./contract.ts"
import { fixture, loadKeys, rateLimit } from "./format1.ts"
import { describeWithRedis, eventually, forSuite, startRedis } from "./servers.ts"

describeWithRedis("format 1 in Redis", () => {
  const server = forSuite(startRedis)

  const join = async () => {
    const { run } = openScope()
    const store = await run(Layer.build(RedisStore.layer({ url: server().url, timeout: "20 seconds" })))
    const options = { name: "old api", attempts: 1, queue: 0, patience: 0, rateLimit }
    const policy = await run(
      Policy.make(options).pipe(Effect.provide(store), Logger.withMinimumLogLevel(LogLevel.None))
    )
    const call = (callOptions: Policy.CallOptions, effect: Effect.Effect<void, ServerError> = Effect.void) =>
      run(
        Effect.match(policy.run(effect, callOptions), {
          onSuccess: () => "ok",
          onFailure: (error) => (error._tag === "GaveUpError" ? error.reason : error._tag)
        }).pipe(Logger.withMinimumLogLevel(LogLevel.None))
      )
    const snapshot = () => Effect.runSync(policy.snapshot)
    const heedsNotes = async () => {
      expect([await call({ key: "paused" }), await call({ key: "banned" })]).toEqual(["overloaded", "wait too long"])
      await call({ key: "down" }, Effect.fail(new ServerError()))
      expect(snapshot().troubled).toMatchObject([{ key: "down", circuit: "open" }])
    }
    return { call, snapshot, heedsNotes }
  }

  it("reads its keys", async () => {
    await loadKeys(server().client())
    const { call, heedsNotes, snapshot } = await join()
    expect(snapshot().store).toEqual({ connected: true, members: 6 })
    await heedsNotes()
    // Ann has made two calls, with 30.5 tokens, and Bob one.
    const results = []
    for (const [user, tokens] of [
      ["ann", 0],
      ["cy", 70],
      ["bob", 69.5],
      ["bob", 0],
      ["cy", 0],
      ["di", 0]
    ] as const) {
      results.push(await call({ key: "used", user, cost: { tokens } }))
    }
    expect(results).toEqual(["overloaded", "overloaded", "ok", "overloaded", "ok", "overloaded"])
    // 40 tokens are free, but another member stands in line for them.
    expect(await call({ key: "claimed", user: "cy", cost: { tokens: 1 } })).toBe("overloaded")
  })

  it("hears its messages", async () => {
    const redis = server().client()
    await redis.flushall()
    const { call, heedsNotes, snapshot } = await join()
    await call({ key: "down" }, Effect.fail(new ServerError()))
    for (const message of fixture.messages) expect(await redis.publish(fixture.channel, message)).toBe(1)
    await eventually(() => expect(snapshot().healthy).toBe(false))
    await heedsNotes()
  })
})
