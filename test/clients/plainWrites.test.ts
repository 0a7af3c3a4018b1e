// Writes that go through no policy or client of Seawall's, in work that then fails with "not applied".
import { FetchHttpClient, HttpClient } from "@effect/platform"
import axios from "axios"
import { Effect, Schedule, Schema } from "effect"
import { setImmediate } from "node:timers/promises"
import { Journal, Policy, RateLimitError } from "seawall"
import { createFetch } from "seawall/fetch"
import { PolicyClient } from "seawall/http"
import Stripe from "stripe"
import { describe, expect, it } from "vitest"
import { hang, json, refusingOrigin, type Reply, serve } from "./loopback.ts"

type Work = Effect.Effect<unknown, unknown, any>

const options = { attempts: 2, backoff: Schedule.forever, pace: false }
const tagOf = (work: Work) => Effect.match(work, { onSuccess: () => "ok", onFailure: (error: any) => error._tag })
const run = <A>(use: (policy: Policy.Policy) => Effect.Effect<A, unknown, any>) =>
  Effect.flatMap(Policy.make(options), use).pipe(
    Effect.scoped,
    Effect.provide([Journal.layerMemory(), FetchHttpClient.layer]),
    (program) => Effect.runPromise(program as Effect.Effect<A>)
  )

const send = (url: string, method = "POST"): Work =>
  Effect.flatMap(
    Effect.tryPromise((signal) => fetch(url, { method, signal })),
    (response) => (response.ok ? Effect.void : Effect.fail(response))
  )
const throttled = Effect.fail(new RateLimitError())
const deadlock = Effect.fail(Object.assign(new Error("deadlock detected"), { severity: "ERROR", code: "40P01" }))
const [made, slowDown] = [json(201), json(429)]

// The first row runs before anything has made frames visible after an `await`.
const rows: Array<[string, Array<Reply>, (url: string, policy: Policy.Policy) => Work, number]> = [
  ["two POSTs, the second throttled", [made, slowDown], (url) => Effect.zipRight(send(url), send(url)), 1],
  ["a POST and a throttled GET", [made, slowDown], (url) => Effect.zipRight(send(url), send(url, "GET")), 1],
  [
    "a POST that is cut when another is throttled",
    [hang, slowDown],
    (url) => Effect.all([send(url), send(url)], { concurrency: 2 }),
    1
  ],
  [
    "two POSTs on Effect's client",
    [made, slowDown],
    (url) =>
      Effect.flatMap(HttpClient.HttpClient, (client) => Effect.repeatN(HttpClient.filterStatusOk(client).post(url), 1)),
    1
  ],
  ["a POST and a throttled call", [made], (url, policy) => Effect.zipRight(send(url), policy.run(throttled)), 1],
  ["one throttled POST", [slowDown, made], (url) => send(url), 2],
  ["one POST that is throttled inside a 200", [json(200)], (url) => Effect.zipRight(send(url), throttled), 2],
  ["a GET and a throttled POST", [made, slowDown, made], (url) => Effect.zipRight(send(url, "GET"), send(url)), 2],
  ["a PUT and a throttled POST", [made, slowDown, made], (url) => Effect.zipRight(send(url, "PUT"), send(url)), 2],
  [
    "a login and a throttled POST",
    [made, slowDown, made],
    (url) => Effect.zipRight(send(`${url}/oauth/token`), send(url)),
    2
  ],
  [
    "a POST that is declared a read, and a throttled one",
    [made, slowDown, made],
    (url, policy) => Effect.zipRight(policy.run(send(url)), send(url)),
    2
  ],
  [
    "the same through createFetch",
    [json(503), made, slowDown, made],
    (url) => {
      const search = createFetch({ ...options, idempotent: true })
      return Effect.zipRight(
        Effect.promise(() => search(url, { method: "POST" })),
        send(url)
      )
    },
    2
  ],
  [
    "the same through PolicyClient",
    [made, slowDown, made],
    (url) =>
      Effect.zipRight(
        Effect.flatMap(PolicyClient.make({ idempotent: true }), (client) => client.post(url)),
        send(url)
      ),
    2
  ],
  [
    "two POSTs on node:http, after awaits",
    [made, slowDown],
    (url) => Effect.tryPromise(() => axios.post(url).then(() => axios.post(url))),
    1
  ]
]

const counted = (work: Work) => {
  const state = { runs: 0, work: Effect.suspend(() => (state.runs++, work)) }
  return state
}

const once = (work: Work) => tagOf(Journal.run(Effect.asVoid(work), { key: "k", schema: Schema.Void }))

/** How often the journal runs the work, when it is asked twice. */
const runsInJournal = (make: (policy: Policy.Policy) => Work) =>
  run((policy) => {
    const state = counted(make(policy))
    return Effect.map(Effect.repeatN(once(state.work), 1), () => state.runs)
  })

describe.each(rows)("%s", (_, replies, make, runs) => {
  it(`runs ${runs} times in a write`, async () => {
    const { origin } = await serve(...replies)
    const [tag, ran] = await run((policy) => {
      const state = counted(make(origin, policy))
      return Effect.map(tagOf(policy.write(state.work)), (ending) => [ending, state.runs])
    })
    expect([tag === "OutcomeUnknownError", ran]).toEqual([runs === 1, runs])
  })

  it(`runs ${runs} times in the journal`, async () => {
    const { origin } = await serve(...replies)
    expect(await runsInJournal((policy) => make(origin, policy))).toBe(runs)
  })
})

it("a POST that never left does not stop a write from going on to another host", async () => {
  const [closed, { origin }] = [await refusingOrigin(), await serve(slowDown, made)]
  expect(await run((policy) => tagOf(policy.write(Effect.orElse(send(closed), () => send(origin)))))).toBe("ok")
})

it("run is taken at its word", async () => {
  const { origin } = await serve(made, slowDown, made)
  expect(await run((policy) => tagOf(policy.run(Effect.zipRight(send(origin), send(origin)))))).toBe("ok")
})

it("a transaction whose statements are requests is run again after a deadlock", async () => {
  const { origin } = await serve(json(200))
  const state = counted(Effect.all([send(origin), send(origin), deadlock]))
  expect([await run((policy) => tagOf(policy.write(state.work))), state.runs]).toEqual(["GaveUpError", 2])
})

describe("the journal", () => {
  const insert = Effect.promise(() => setImmediate())
  const inner = Journal.run(insert, { key: "inner", schema: Schema.Void, input: 1 })

  it.each<[string, (policy: Policy.Policy) => Work, number]>([
    ["a plain write and a refused call", (policy) => Effect.zipRight(insert, policy.write(throttled)), 1],
    ["a plain write between calls", (policy) => Effect.all([policy.run(insert), insert, policy.run(throttled)]), 1],
    ["a plain write that was refused", () => Effect.zipRight(insert, throttled), 2],
    ["the same after a read", (policy) => Effect.all([policy.run(insert), insert, throttled]), 2],
    ["a read and a refused call", (policy) => Effect.zipRight(policy.run(insert), policy.write(throttled)), 2],
    ["a refused call under Effect.timeout", (policy) => Effect.timeout(policy.write(throttled), 60_000), 2],
    ["a journalled step and a refused call", (policy) => Effect.zipRight(inner, policy.write(throttled)), 2]
  ])("counts the runs of %s", async (_, make, runs) => expect(await runsInJournal(make)).toBe(runs))

  it("does not repeat a POST whose record the database refused", async () => {
    const { origin } = await serve(made)
    expect(await runsInJournal(() => Effect.zipRight(send(origin), deadlock))).toBe(1)
  })

  it.each([true, false])("frees the key of a declined card, with createFetch: %s", async (guarded) => {
    const { origin } = await serve(json(402, { error: { type: "card_error", code: "card_declined" } }))
    const httpClient = guarded ? Stripe.createFetchHttpClient(createFetch({ profile: "stripe" })) : undefined
    const address = { host: "127.0.0.1", port: new URL(origin).port, protocol: "http" } as const
    const stripe = new Stripe("sk_test_1", { ...address, ...(httpClient && { httpClient }) })
    expect(await runsInJournal(() => Effect.tryPromise(() => stripe.charges.create({ amount: 1 })))).toBe(2)
  })

  it("takes the word of notApplied", async () => {
    const runs = await run((policy) => {
      const state = counted(Effect.zipRight(insert, policy.write(throttled)))
      const ask = Journal.run(Effect.asVoid(state.work), { key: "k", schema: Schema.Void, notApplied: () => true })
      return Effect.map(Effect.repeatN(Effect.ignore(ask), 1), () => state.runs)
    })
    expect(runs).toBe(2)
  })
})
