import { cpSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import pg from "pg"
import { type CallOptions, createPolicy } from "seawall/async"
import { createFileJournal } from "seawall/async/file"
import type { Journal } from "seawall/async/journal"
import { createPostgresJournal } from "seawall/async/postgres"
import { createRedisStore } from "seawall/async/redis"
import { createMiddleware } from "seawall/async/web"
import { expect, it, onTestFinished } from "vitest"
import { firstAnswer, fixtures, order, statements } from "../journal/format1.ts"
import { plainInputs } from "../journal/format1Inputs.ts"
import { describeWithPostgres } from "../journal/postgres.ts"
import { loadKeys, rateLimit } from "../redis/format1.ts"
import { describeWithRedis, forSuite, startRedis } from "../redis/servers.ts"

const never = () => Promise.reject(new Error("It ran."))

const copyOf = (folder: string) => {
  const directory = mkdtempSync(join(tmpdir(), "seawall-async-"))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  cpSync(new URL(folder, fixtures), directory, { recursive: true })
  return createFileJournal({ directory })
}

const readsFormat1 = async (journal: Journal) => {
  const { entries, unreadable } = await journal.list()
  expect([Object.fromEntries(entries.map(({ key, state }) => [key, state])), unreadable]).toEqual([
    { "server/wéb-1": "done", "volume/data": "unknown", killed: "unknown" },
    []
  ])
  const input = { tags: new Set(["b", "a"]), name: "wéb-1", disks: [20n, 0.5, null], key: Uint8Array.of(1, 2) }
  expect(await journal.run(never, { key: "server/wéb-1", input })).toEqual({
    id: "s-1",
    created: "1970-01-01T00:00:00.000Z"
  })
  await expect(journal.run(never, { key: "volume/data" })).rejects.toMatchObject({
    _tag: "OutcomeUnknownError",
    idempotencyKey: "abc"
  })
  expect([await journal.resolve("killed", { applied: false }), await journal.expire()]).toEqual([true, 1])
}

it("opens files of format 1", () => readsFormat1(copyOf("files")))

describeWithPostgres("on PostgreSQL", (server) => {
  it("opens rows of format 1", async () => {
    const pool = new pg.Pool({ host: server().host, user: "seawall", database: "postgres" })
    onTestFinished(() => pool.end())
    for (const statement of statements) await pool.query(statement)
    await readsFormat1(createPostgresJournal({ pool }))
  })
})

describeWithRedis("on Redis", () => {
  const server = forSuite(startRedis)

  it("reads keys of format 1", async () => {
    await loadKeys(server().client())
    const store = createRedisStore({ url: server().url, timeout: "20s" })
    const policy = createPolicy({ name: "old api", store, attempts: 1, queue: 0, patience: 0, rateLimit })
    onTestFinished(() => policy.dispose().then(() => store.close()))
    const call = (options: CallOptions) => policy.run(() => "ok", options).catch((error) => error.reason)
    expect([await call({ key: "paused" }), await call({ key: "banned" })]).toEqual(["overloaded", "wait too long"])
    // Ann has used up her limit, and Bob has one call left.
    const results = []
    for (const user of ["ann", "bob", "bob"]) results.push(await call({ key: "used", user }))
    expect(results).toEqual(["overloaded", "ok", "overloaded"])
  })
})

it.each(Object.entries(plainInputs))("matches %s in an input of format 1", async (key, input) =>
  expect(await copyOf("inputs").run(never, { key, input })).toBe(key)
)

it("replays responses of format 1", async () => {
  const handler = createMiddleware({ idempotency: { journal: copyOf("http"), caller: () => "ann" } })(never)
  const send = async ({ init, path }: ReturnType<typeof order>) => {
    const response = await handler(new Request(`http://shop.test${path}`, init))
    return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() }
  }
  expect(await send(order("made"))).toMatchObject(firstAnswer)
  expect((await send(order("crashed"))).text).toContain("idempotency_outcome_unknown")
})
