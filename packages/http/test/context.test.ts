import { Effect, Schema } from "effect"
import { AsyncLocalStorage } from "node:async_hooks"
import { setImmediate as later } from "node:timers/promises"
import { Backoff, Fallback, Journal, Policy, ServerError } from "seawall"
import { createFetch, type FetchOptions } from "seawall/fetch"
import { describe, expect, it } from "vitest"

const url = "https://api.test/charges"
const backoff = Backoff.exponential(1)

const server = (answer: (count: number, init: RequestInit) => Response | Promise<Response> = () => new Response()) => {
  const state = { count: 0 }
  const fetch = createFetch({ backoff, fetch: async (_, init) => answer(++state.count, init!) })
  return Object.assign(state, { fetch, post: () => fetch(url, { method: "POST" }) })
}

const under = <A>(options: Policy.Options, use: (policy: Policy.Policy) => Effect.Effect<A, unknown>) =>
  Effect.runPromise(Effect.scoped(Effect.flatMap(Policy.make({ backoff, ...options }), use)))

const afterAwait = <A>(task: () => Promise<A>) => Effect.tryPromise(() => later().then(task))
const tagOf = (effect: Effect.Effect<unknown, any>) =>
  Effect.match(effect, { onSuccess: () => "ok", onFailure: (error) => error._tag })

describe("a call goes on in its own caller's async context", () => {
  const tenant = new AsyncLocalStorage<string>()
  const cases: Record<string, [FetchOptions, number]> = {
    "after a bulkhead": [{ bulkhead: 1 }, 200],
    "after a rate limit": [{ rateLimit: { limit: 1, per: 5 } }, 200],
    "after a shared login": [{ authenticate: () => later({ authorization: "Bearer t" }) }, 401],
    "after a shared pause": [{ backoff }, 429],
    "when it is hedged": [{ hedge: { after: 0, extraLoad: 1 }, bulkhead: 4, backoff }, 503]
  }
  it.each(Object.entries(cases))("%s", async (_, [options, firstStatus]) => {
    const seen: Array<[unknown, unknown]> = []
    const fetch = createFetch({
      ...options,
      fetch: (address) => {
        seen.push([String(address).at(-1), tenant.getStore()])
        return later(new Response(null, { status: seen.length <= 2 ? firstStatus : 200 }))
      }
    })
    await Promise.all(["a", "b", "c", "d"].map((id) => tenant.run(id, () => fetch(`${url}?tenant=${id}`))))
    expect(seen.filter(([asked, context]) => asked !== context)).toEqual([])
  })

  it("as does a plain effect", async () => {
    const seen = await under({ bulkhead: 1 }, (policy) => {
      const call = () => Effect.runPromise(policy.run(afterAwait(async () => tenant.getStore())))
      return Effect.promise(() => Promise.all(["a", "b", "c"].map((id) => tenant.run(id, call))))
    })
    expect(seen).toEqual(["a", "b", "c"])
  })
})

describe("a request made after an await", () => {
  const fails = Effect.fail(new ServerError())

  it.each([{}, { timeout: 60_000 }, { hedge: true }])(
    "is a write that run does not repeat, with %j",
    async (options) => {
      const api = server()
      const tag = await under(options, (policy) => tagOf(policy.run(Effect.zipRight(afterAwait(api.post), fails))))
      expect([tag, api.count]).toEqual(["OutcomeUnknownError", 1])
    }
  )

  it("is seen from a fiber that another has woken", async () => {
    const api = server()
    const tags = await under({}, (policy) =>
      Effect.flatMap(Effect.makeSemaphore(1), (lock) => {
        const step = (work: Effect.Effect<unknown, unknown>) =>
          tagOf(policy.run(Effect.zipRight(lock.withPermits(1)(work), fails), { attempts: 2 }))
        return Effect.all([step(afterAwait(later)), step(afterAwait(api.post))], { concurrency: 2 })
      })
    )
    expect([tags, api.count]).toEqual([["GaveUpError", "OutcomeUnknownError"], 1])
  })

  it("is not taken for part of the call that woke its fiber", async () => {
    const api = server()
    const [, tag] = await under({ attempts: 2 }, (policy) =>
      Effect.flatMap(Effect.all([Effect.makeLatch(), Effect.makeLatch()]), ([woken, posted]) => {
        const bystander = Effect.all([woken.await, afterAwait(api.post), posted.open])
        const call = policy.run(Effect.all([afterAwait(later), woken.open, posted.await, fails]))
        return Effect.all([bystander, tagOf(call)], { concurrency: 2 })
      })
    )
    expect(tag).toBe("GaveUpError")
  })

  it("is a write that the journal does not repeat", async () => {
    const api = server()
    const step = Effect.zipRight(afterAwait(api.post), Effect.fail(new ServerError({ mayHaveApplied: false })))
    const once = Effect.ignore(Journal.run(step, { key: "k", schema: Schema.Void }))
    await Effect.runPromise(Effect.provide(Effect.repeatN(once, 2), Journal.layerMemory()))
    expect(api.count).toBe(1)
  })

  it("inherits the deadline, and none from a call that is over", async () => {
    const allowed: Array<number> = []
    const fetch = createFetch({
      sendDeadlineTo: ["https://api.test"],
      timeout: 50_000,
      fetch: async (_, init) => (
        allowed.push(Number(new Headers(init!.headers).get("seawall-timeout"))),
        new Response()
      )
    })
    const get = afterAwait(() => fetch(url))
    await under({ deadline: 20_000 }, (policy) => Effect.zipRight(policy.run(get), get))
    expect(allowed.map((millis) => millis < 20_000)).toEqual([true, false])
  })

  it("does not wait out a hint when a fallback is at hand", async () => {
    const api = server(() => new Response(null, { status: 429, headers: { "retry-after": "50" } }))
    const steps = [
      Fallback.step("first", () => afterAwait(() => api.fetch(url)), { accept: ({ ok }) => ok }),
      Fallback.step("second", () => Effect.void)
    ] as const
    const answer = await Effect.runPromise(Effect.flatMap(Fallback.make(steps), (ask) => ask()))
    expect([answer.step, api.count]).toEqual(["second", 1])
  })

  it.each([{ timeout: 5 }, { hedge: { after: 5, extraLoad: 1 } }])(
    "is not sent by an attempt that another has replaced, with %j",
    async (options) => {
      const api = server()
      let release!: () => void
      const released = new Promise<void>((resolve) => (release = resolve))
      let straggler: Promise<unknown> | undefined
      const step = Effect.tryPromise(() =>
        straggler === undefined ? (straggler = released.then(api.post)) : Promise.resolve()
      )
      await under(options, (policy) => policy.run(step))
      release()
      await expect(straggler).rejects.toThrow("did not send this write")
      expect(api.count).toBe(0)
    }
  )
})
