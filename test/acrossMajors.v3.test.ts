// Both builds in one process, each with its own Effect, as in a project that is half way through an upgrade.
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, describe, expect, it, onTestFinished } from "vitest"
import { describeWithRedis, eventually, forSuite, startRedis } from "./redis/servers.ts"

const root = join(import.meta.dirname, "..")
const scratch = mkdtempSync(join(tmpdir(), "seawall-majors-"))
afterAll(() => rmSync(scratch, { recursive: true }))

const install = async (major: 3 | 4): Promise<any> => {
  const modules = join(scratch, String(major), "node_modules")
  const name = major === 3 ? "seawall" : "seawall/v4"
  mkdirSync(modules, { recursive: true })
  for (const file of ["dist", "package.json"])
    cpSync(join(root, file), join(modules, "seawall", file), { recursive: true })
  symlinkSync(realpathSync(join(root, `packages/effect${major}/node_modules/effect`)), join(modules, "effect"))
  symlinkSync(realpathSync(join(root, "node_modules/ioredis")), join(modules, "ioredis"))
  const exports = ["effect", name, `${name}/file`, `${name}/redis`].map((path) => `export * from "${path}"`)
  writeFileSync(join(modules, "all.mjs"), exports.join("\n"))
  return { major, ...(await import(join(modules, "all.mjs"))) }
}

const [three, four] = [await install(3), await install(4)]

describe.each([
  { from: three, to: four, name: "from Effect 3 to Effect 4" },
  { from: four, to: three, name: "from Effect 4 to Effect 3" }
])("$name", ({ from, to }) => {
  const { Duration, Effect, Policy, Schema } = to
  const failureOf = (error: unknown, options: object) => {
    let sent = 0
    const work = Effect.tryPromise(() => (sent++, Promise.reject(error)))
    const call = Effect.flatMap(Policy.make(options), (policy: any) => Effect.flip(policy.run(work)))
    return Effect.runPromise(Effect.scoped(Effect.map(call, (failure: unknown) => ({ failure, sent }))))
  }

  it("an error keeps its meaning and its hint", async () => {
    const throttled = new from.RateLimitError({ status: 429, retryAfter: "2 hours" })
    expect(to.isSeawallError(throttled)).toBe(true)
    const { failure, sent } = await failureOf(throttled, {})
    expect([sent, failure.reason, Duration.toMillis(failure.retryAfter)]).toEqual([1, "wait too long", 7_200_000])
    expect(failure.last).toBeInstanceOf(to.RateLimitError)
    expect(Schema.encodeSync(to.GaveUpError)(failure).last).toMatchObject({ status: 429, retryAfter: 7200 })
  })

  it("a write in doubt is not sent again", async () => {
    const doubt = new from.OutcomeUnknownError({ attempts: 1, idempotencyKey: "k", last: new from.NetworkError() })
    const { failure, sent } = await failureOf(doubt, {})
    expect(failure).toBeInstanceOf(to.OutcomeUnknownError)
    expect([sent, failure.idempotencyKey, failure.message]).toEqual([1, "k", doubt.message])
  })

  it("a journal replays its results and keeps its doubts", async () => {
    const directory = mkdtempSync(join(scratch, "journal-"))
    const run = (on: any, key: string, operation: unknown) => {
      class Order extends on.Schema.Class("Order")({ id: on.Schema.String }) {}
      const input = [
        on.Option.some(1),
        on.Option.none(),
        on.major === 3 ? on.Either.left("no") : on.Result.fail("no"),
        on.major === 3 ? on.Either.right("yes") : on.Result.succeed("yes"),
        on.Chunk.make(1, 2),
        on.HashMap.make(["a", 1]),
        on.HashSet.make("a"),
        on.Redacted.make("secret"),
        on.Duration.seconds(3),
        on.Duration.nanos(1500n),
        on.Duration.infinity,
        on.major === 3 ? on.DateTime.unsafeMake(0) : on.DateTime.makeUnsafe(0),
        on.BigDecimal.make(15n, 1),
        new (Order as any)({ id: "o" })
      ]
      const call = on.Journal.run(operation, { key, input, schema: on.Schema.Struct({ id: on.Schema.String }) })
      const ended = on.Effect.match(call, { onSuccess: ({ id }: any) => id, onFailure: ({ _tag }: any) => _tag })
      return on.Effect.runPromise(on.Effect.provide(ended, on.FileJournal.layer({ directory })))
    }
    expect(await run(from, "done", from.Effect.succeed({ id: "first" }))).toBe("first")
    expect(await run(from, "lost", from.Effect.fail(new from.NetworkError()))).toBe("NetworkError")
    expect(await run(to, "done", Effect.succeed({ id: "second" }))).toBe("first")
    expect(await run(to, "lost", Effect.succeed({ id: "second" }))).toBe("OutcomeUnknownError")
  })
})

describeWithRedis("members on both majors", () => {
  const server = forSuite(startRedis)

  const member = async (on: any, options: object) => {
    const { Effect, Layer, ManagedRuntime, Policy, RedisStore } = on
    const Api = Policy.Tag("Api")()
    const store = RedisStore.layer({ url: server().url, timeout: "20 seconds" })
    const runtime = ManagedRuntime.make(Layer.provide(Api.layer({ attempts: 1, ...options }), store))
    onTestFinished(() => runtime.dispose())
    const policy = await runtime.runPromise(Api)
    const call = (work: unknown = Effect.void) => runtime.runPromise(Effect.isSuccess(policy.run(work)))
    const fail = () => call(Effect.fail(new on.ServerError({ status: 503 })))
    return { call, fail, snapshot: () => Effect.runSync(policy.snapshot) }
  }

  const fleet = async (majors: ReadonlyArray<unknown>, options: object) => {
    const members = await Promise.all(majors.map((on) => member(on, options)))
    for (const { snapshot } of members) await eventually(() => expect(snapshot().store.members).toBe(majors.length))
    return members
  }

  it("share a rate limit", async () => {
    const members = await fleet([three, four], { name: "limit", rateLimit: { limit: 13, per: "1 hour" }, queue: 0 })
    const calls = await Promise.all(members.flatMap(({ call }) => Array.from({ length: 10 }, () => call())))
    expect(calls.filter(Boolean)).toHaveLength(13)
  })

  it.each([
    ["3", [three, three, four]],
    ["4", [four, four, three]]
  ])("share a circuit that opened on Effect %s", async (name, majors) => {
    const [one, another, bystander] = await fleet(majors, { name, patience: 0 })
    for (const each of [one!, another!]) while (each.snapshot().healthy) await each.fail()
    await eventually(() => expect(bystander!.snapshot().healthy).toBe(false))
  })
})
