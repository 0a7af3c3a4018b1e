import { openRedis } from "@seawall/fleet/redis/store"
import { currentTimers } from "@seawall/core/adapter"
import type { Draw, Order } from "@seawall/fleet/limits/ledger"
import { fulfil, SharedLog } from "../../packages/fleet/test/ledgerModel.ts"
import { seededRandom } from "@seawall/kernel/random"
import { orderSource } from "@seawall/fleet/redis/orderScript"
import { readReceipt, writeOrder } from "@seawall/fleet/redis/wire"
import { Effect } from "effect"
import type { RedisStore } from "seawall/redis"
import { describe, expect, it } from "vitest"
import { MemoryStore } from "../../packages/fleet/test/memoryStore.ts"
import { storeContract } from "./contract.ts"
import { describeWithRedis, forSuite, startCluster, startRedis } from "./servers.ts"

const storeOf = (options: () => RedisStore.Options) =>
  Effect.acquireRelease(
    Effect.sync(() => openRedis({ timeout: "20 seconds", ...options() })),
    (store) => Effect.sync(() => store.close())
  )

describe("the memory store", () => {
  const store = new MemoryStore(Effect.runSync(currentTimers))
  storeContract(Effect.succeed({ join: (name, listener) => store.join(name, listener) }))
})

describeWithRedis("the store on Redis", () => {
  const server = forSuite(startRedis)
  storeContract(storeOf(() => ({ url: server().url })))

  it.each([1, 2, 3])("answers random orders as the kernel does (seed %i)", async (seed) => {
    const redis = server().client()
    // The test's clock stands in for Redis's, so keys must not expire by the real one.
    const timeless = orderSource.replace(/, 'PX', .*\) end/, ") end")
    const sha = (await redis.script("LOAD", `local now = tonumber(ARGV[6])${timeless}`)) as string
    const random = seededRandom(seed)
    const pick = <A>(...choices: ReadonlyArray<A>) => choices[Math.floor(random() * choices.length)]!
    const some = <A>(most: number, make: () => A) => Array.from({ length: Math.floor(random() * (most + 1)) }, make)
    const terms = { calls: [20, 1010], tokens: [8000, 3030], "u:a": [3, 500], "u:b": [3, 500] } as const
    const draw = (log: keyof typeof terms, amount: number): Draw => ({
      log,
      amount,
      limit: terms[log][0],
      span: terms[log][1]
    })
    const logs = new Map(Object.keys(terms).map((log) => [log, new SharedLog()]))

    let now = 1_800_000_000_000
    const tally = { granted: 0, refused: 0 }
    const steps = Array.from({ length: 700 }, async () => {
      now += pick(0, 1, 5, 20, 90, 400)
      const order: Order = {
        known: some(pick(0, 0, 0, 1), () => ({
          ...draw(pick("calls", "u:a"), 0),
          used: pick(1, 3),
          lastUseAt: now - pick(0, 30, 600)
        })),
        leeway: pick(1, 49),
        corrections: some(1, () => ({ ...draw("tokens", pick(-900, -40.5, 700)), takenAt: now - pick(0, 100, 4000) })),
        asks: some(2, () => ({
          own: some(1, () => draw(pick("u:a", "u:b"), 1)),
          common: [draw("calls", 1), draw("tokens", pick(0, 2.5, 300, 3000))].slice(pick(0, 0, 1)),
          count: pick(1, 2, 9),
          spare: pick(0, 4),
          backlog: pick(0, 1, 30)
        }))
      }
      const member = pick("m", "n", "o")
      const expected = fulfil(
        order,
        member,
        now,
        (log) => logs.get(log)!,
        () => {}
      )
      for (const { granted, wait } of expected.answers) tally[granted > 0 && wait === 0 ? "granted" : "refused"]++
      const { logs: names, text } = writeOrder(order)
      const keys = names.map(({ log }) => `{${seed}}:${log}`)
      return [
        readReceipt(
          await redis.evalsha(sha, keys.length, ...keys, "channel", member, "gateId", text, "", now),
          names,
          order.asks.length
        ),
        expected
      ]
    })
    for (const [actual, expected] of await Promise.all(steps)) expect(actual).toEqual(expected)
    expect(Math.min(tally.granted, tally.refused)).toBeGreaterThan(100)
  })
})

describeWithRedis("the store on Redis Cluster, through a client with a keyPrefix", () => {
  const cluster = forSuite(startCluster)
  storeContract(storeOf(() => ({ client: cluster().client("app:") })))

  it("spreads its keys over the nodes", async () => {
    const keys = await Promise.all(cluster().admins.map((admin) => admin.keys("*")))
    expect(keys.filter((onNode) => onNode.length > 0).length).toBeGreaterThan(1)
    expect(keys.flat().filter((key) => !key.startsWith("app:seawall:v1:"))).toEqual([])
  })
})
