// Several copies of Seawall in one process, whose calls are nested in each other's.
import { Effect, Schedule, Schema } from "effect"
import { createRequire } from "node:module"
import { setImmediate as later } from "node:timers/promises"
import { Journal, Policy, RateLimitError, ServerError } from "seawall"
import * as esm from "seawall/async"
import { createJournal } from "seawall/async/journal"
import { describe, expect, it } from "vitest"
import { json, serve } from "../clients/loopback.ts"

const cjs: typeof esm = createRequire(import.meta.url)("../../dist/async/index.cjs")

type Work = () => Promise<unknown>
type Options = { timeout?: number; deadline?: number; hedge?: { after: number; extraLoad: number } }
type Copy = (method: "run" | "write", work: Work, options?: Options) => Promise<unknown>

const onPromises =
  ({ createPolicy }: typeof esm): Copy =>
  (method, work, options) =>
    createPolicy({ attempts: 2, backoff: () => 0 })[method](work, options)

const onEffect: Copy = async (method, work, options) => {
  const attempt = Effect.tryPromise({ try: work, catch: (error) => error })
  const program = Effect.gen(function* () {
    const policy = yield* Policy.make({ attempts: 2, backoff: Schedule.forever })
    yield* Effect.promise(() => later())
    return yield* Effect.all([policy[method](attempt, options), Effect.yieldNow()], { concurrency: 2 })
  })
  const ended = await Effect.runPromise(Effect.either(Effect.scoped(program)))
  if (ended._tag === "Left") throw ended.left
}

const copies = { Effect: onEffect, ESM: onPromises(esm), CommonJS: onPromises(cjs) }
const pairs = Object.entries(copies).flatMap(([outerName, outer]) =>
  Object.entries(copies).map(([innerName, inner]) => [innerName, outerName, inner, outer] as const)
)

const tagOf = (call: Promise<unknown>) => call.then(() => "ok").catch(({ _tag }) => _tag)
const fail = () => Promise.reject(new ServerError())
const never = () => new Promise(() => {})

describe.each(pairs)("a call on %s inside one on %s", (_inner, _outer, inner, outer) => {
  it.each([true, false])("is a write that is not repeated, after an await: %s", async (waits) => {
    let writes = 0
    const write = () => inner("write", async () => writes++)
    const tag = await tagOf(outer("run", () => (waits ? later().then(write) : write()).then(fail)))
    expect([tag, writes]).toEqual(["OutcomeUnknownError", 1])
  })

  it("inherits the deadline", async () => {
    let ending!: Promise<unknown>
    await tagOf(outer("run", () => (ending = inner("run", never)), { deadline: 300 }))
    await expect(ending).rejects.toMatchObject({ reason: "deadline" })
  })

  it("is a write that only one copy of a hedge makes", async () => {
    let [copiesBegun, writes] = [0, 0]
    let release!: () => void
    const bothBegun = new Promise<void>((resolve) => (release = resolve))
    const work = () => (++copiesBegun === 2 && release(), bothBegun.then(() => inner("write", async () => writes++)))
    expect([await tagOf(outer("run", work, { hedge: { after: 1, extraLoad: 1 } })), writes]).toEqual(["ok", 1])
  })

  it("is not taken for part of a call that runs beside it", async () => {
    const write = () => inner("write", async () => {})
    const read = () => tagOf(outer("run", () => inner("run", later).then(fail)))
    const [tag] = await Promise.all([read(), write(), write(), later().then(write)])
    expect(tag).toBe("GaveUpError")
  })
})

it("a plain POST is counted once, though every copy hears of it", async () => {
  const { origin, received } = await serve(json(200))
  const throttledInside = () => fetch(origin, { method: "POST" }).then(() => Promise.reject(new RateLimitError()))
  for (const copy of Object.values(copies)) expect(await tagOf(copy("write", throttledInside))).toBe("GaveUpError")
  expect(received).toHaveLength(6)
})

it.each(Object.entries(copies))("a write on %s is not repeated after the first of its POSTs", async (_, copy) => {
  const { origin, received } = await serve(json(201), json(429))
  const post = () => fetch(origin, { method: "POST" }).then((response) => response.ok || Promise.reject(response))
  expect([await tagOf(copy("write", () => post().then(post))), received.length]).toEqual(["OutcomeUnknownError", 2])
})

it("a journal sees another copy's write", async () => {
  let writes = 0
  const refused = () => Promise.reject(new ServerError({ mayHaveApplied: false }))
  const work = (inner: Copy) => () => inner("write", async () => writes++).then(refused)
  const journal = createJournal()
  for (const _ of [1, 2]) await tagOf(journal.run(work(onEffect), { key: "k" }))
  const once = Effect.ignore(Journal.run(Effect.tryPromise(work(copies.ESM)), { key: "k", schema: Schema.Void }))
  await Effect.runPromise(Effect.provide(Effect.repeatN(once, 1), Journal.layerMemory()))
  expect(writes).toBe(2)
})
