import { HttpRouter, HttpServerRequest, HttpServerResponse } from "@effect/platform"
import { expect, it } from "@effect/vitest"
import { Cause, Deferred, Effect, Fiber, Schedule, Stream, TestClock } from "effect"
import { createFetch } from "seawall/fetch"
import { Admission } from "seawall/http"
import { serve } from "./listen.ts"

const header = (name: string) => Effect.map(HttpServerRequest.HttpServerRequest, ({ headers }) => headers[name] ?? "")
const caller = header("x-account")
const as = (account: string, tokens = 0) => ({ headers: { "x-account": account, "x-tokens": String(tokens) } })
const hello = Effect.succeed(HttpServerResponse.text("hello"))

it.scoped("limits each caller, and tells them where they stand", () =>
  Effect.gen(function* () {
    const admit = yield* Admission.make({ caller, rateLimit: { limit: 2, per: "1 minute", perUser: true } })
    const { send } = yield* serve(admit(hello))
    expect((yield* send("/", as("ann"))).headers).toMatchObject({
      "ratelimit-policy": '"caller-requests-60s";q=2;w=60',
      ratelimit: '"caller-requests-60s";r=1;t=60'
    })
    yield* TestClock.adjust("20 seconds")
    expect((yield* send("/", as("ann"))).headers["ratelimit"]).toContain("r=0;t=40")
    const refused = yield* send("/", as("ann"))
    expect(refused).toMatchObject({
      status: 429,
      headers: {
        "retry-after": "40",
        ratelimit: '"caller-requests-60s";r=0;t=40',
        "content-type": "application/problem+json"
      }
    })
    expect(refused.headers).not.toHaveProperty("seawall-finished")
    expect((yield* send("/", as("bob"))).status).toBe(200)
    yield* TestClock.adjust("40 seconds")
    expect([(yield* send("/", as("ann"))).status, (yield* send("/", as("ann"))).status]).toEqual([200, 429])
  })
)

it.scoped("takes from every limit or from none, by cost", () =>
  Effect.gen(function* () {
    const admit = yield* Admission.make({
      caller,
      cost: Effect.map(header("x-tokens"), (tokens) => ({ tokens: Number(tokens) })),
      rateLimit: [
        { limit: 5, per: "1 hour", perUser: true },
        { limit: 100, per: "1 minute", unit: "tokens" }
      ]
    })
    const { send } = yield* serve(admit(hello))
    yield* send("/", as("ann", 80))
    const refused = yield* send("/", as("ann", 30))
    expect([refused.status, refused.headers["ratelimit"]]).toEqual([
      429,
      '"caller-requests-3600s";r=4;t=3600, "all-tokens-60s";r=20;t=60'
    ])
    expect(refused.headers["ratelimit-policy"]).toContain('"all-tokens-60s";q=100;qu="tokens";w=60')
    expect((yield* send("/", as("bob", 101))).status).toBe(413)
    expect((yield* send("/", as("bob", 20))).status).toBe(200)
  })
)

it.scoped("reports a route's limit beside the app's, also when the handler fails", () =>
  Effect.gen(function* () {
    const all = yield* Admission.make({ rateLimit: { limit: 9, per: "1 second" } })
    const route = yield* Admission.make({ rateLimit: { limit: 3, per: "1 minute" } })
    const { send } = yield* serve(all(HttpRouter.get(HttpRouter.empty, "/", route(Effect.die("bug")))))
    expect(yield* send()).toMatchObject({
      status: 500,
      headers: { ratelimit: '"all-requests-1s";r=8;t=1, "all-requests-60s";r=2;t=60' }
    })
  })
)

it.scopedLive("sheds load until a streamed response ends, at no cost to the caller's limit", () =>
  Effect.gen(function* () {
    const admit = yield* Admission.make({ bulkhead: 1, rateLimit: { limit: 9, per: "1 hour" } })
    const finish = yield* Deferred.make<string>()
    const body = Stream.encodeText(Stream.concat(Stream.make("a"), Stream.fromEffect(Deferred.await(finish))))
    const { send, url } = yield* serve(admit(Effect.succeed(HttpServerResponse.stream(body))))
    const streaming = yield* Effect.promise(() => fetch(url))
    expect(yield* send()).toMatchObject({
      status: 503,
      headers: { "retry-after": "1", ratelimit: expect.stringContaining("r=8") }
    })
    yield* Deferred.succeed(finish, "b")
    expect(yield* Effect.promise(() => streaming.text())).toBe("ab")
    const next = yield* Effect.repeat(send(), { until: ({ status }) => status === 200 })
    expect(next.headers["ratelimit"]).toContain("r=7")
  })
)

it.scopedLive("frees the place of a caller who hangs up", () =>
  Effect.gen(function* () {
    const admit = yield* Admission.make({ bulkhead: 1 })
    const started = yield* Deferred.make<void>()
    const hang = Effect.zipRight(Deferred.succeed(started, undefined), Effect.never)
    const routes = HttpRouter.empty.pipe(HttpRouter.get("/hang", hang), HttpRouter.get("/", hello))
    const { send, url } = yield* serve(admit(routes))
    const request = yield* Effect.fork(Effect.promise((signal) => fetch(`${url}/hang`, { signal })))
    yield* Deferred.await(started)
    expect((yield* send()).status).toBe(503)
    yield* Fiber.interrupt(request)
    expect((yield* Effect.repeat(send(), { until: ({ status }) => status !== 503 })).text).toBe("hello")
  })
)

it.scopedLive(
  "is understood by Seawall's client, which sends a refused POST again",
  () =>
    Effect.gen(function* () {
      for (const limit of [{ bulkhead: 1 }, { rateLimit: { limit: 1, per: 500 } }]) {
        let runs = 0
        const work = Effect.zipRight(
          Effect.delay(
            Effect.sync(() => runs++),
            200
          ),
          hello
        )
        const { url } = yield* serve((yield* Admission.make(limit))(work))
        const fetch = createFetch({ backoff: Schedule.spaced(1) })
        const both = yield* Effect.promise(() => Promise.all([1, 2].map(() => fetch(url, { method: "POST" }))))
        expect([both.map(({ status }) => status), runs]).toEqual([[200, 200], 2])
      }
    }),
  30_000
)

it.scoped("names an option that would silently limit the wrong thing", () =>
  Effect.gen(function* () {
    const refusal = (options: Admission.Options<never, any>) =>
      Effect.map(Effect.flip(Effect.sandbox(Admission.make(options))), Cause.pretty)
    expect(yield* refusal({ rateLimit: { limit: 1, per: 1, perUser: true } })).toContain('"caller"')
    expect(yield* refusal({ caller, rateLimit: { limit: 1, per: 1 } })).toContain("perUser: true")
    expect(yield* refusal({ rateLimit: { limit: 1, per: 1, unit: "tokens" } })).toContain('"cost"')
    expect(yield* refusal({ bulkhead: 0 })).toContain('"bulkhead"')
    expect(yield* refusal({ attempts: 3 } as never)).toContain('no option "attempts"')
  })
)
