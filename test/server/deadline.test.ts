import { FetchHttpClient, HttpRouter, HttpServerResponse } from "@effect/platform"
import { describe, expect, it } from "@effect/vitest"
import { Duration, Effect, Queue, Schedule, Stream } from "effect"
import OpenAI from "openai"
import { Policy, ServerError } from "seawall"
import { createFetch, type FetchOptions } from "seawall/fetch"
import { Deadline, PolicyClient, Problems } from "seawall/http"
import { redirect, serve as mock } from "../http/server.ts"
import { serve } from "./listen.ts"

const within = (millis: number | string) => ({ headers: { "seawall-timeout": String(millis) } })
const tell = Effect.map(Deadline.remaining, (left) => HttpServerResponse.text(String(Duration.toMillis(left))))

describe("incoming", () => {
  it.scoped("lets a caller shorten the limit, and never lengthen it", () =>
    Effect.gen(function* () {
      const { send } = yield* serve(Deadline.middleware({ limit: "10 seconds" })(tell))
      expect((yield* send()).text).toBe("10000")
      for (const [header, left] of [
        [2500, "2500"],
        [99_999, "10000"],
        ["9".repeat(400), "10000"],
        ["700, 300", "300"]
      ]) {
        expect((yield* send("/", within(header!))).text).toBe(left)
      }
      expect((yield* (yield* serve(Deadline.middleware()(tell))).send()).text).toBe("Infinity")
    })
  )

  it.scoped("runs nothing for an expired or malformed header", () =>
    Effect.gen(function* () {
      const { send } = yield* serve(Deadline.middleware()(Effect.die("ran")))
      expect((yield* send("/", within(0))).status).toBe(504)
      for (const header of ["", "-5", "5s", "1e3", "NaN", "5,"]) {
        expect(yield* send("/", within(header))).toMatchObject({
          status: 400,
          text: expect.stringContaining("seawall-timeout")
        })
      }
    })
  )

  it.scopedLive("interrupts expired work, and leaves a handler that was only slow open to a retry", () =>
    Effect.gen(function* () {
      let stopped = false
      const app = Effect.onInterrupt(Effect.never, () => Effect.sync(() => (stopped = true)))
      const reply = yield* (yield* serve(Deadline.middleware()(app))).send("/", within(20))
      expect([reply.status, stopped, reply.headers["seawall-finished"]]).toEqual([504, true, undefined])
    })
  )

  it.scopedLive("lets a client's disconnect interrupt the handler", () =>
    Effect.gen(function* () {
      const [started, stopped] = [yield* Effect.makeLatch(), yield* Effect.makeLatch()]
      const handler = Effect.onInterrupt(Effect.zipRight(started.open, Effect.never), () => stopped.open)
      const routes = HttpRouter.get(HttpRouter.empty, "/", handler)
      const { url } = yield* serve(Deadline.middleware({ limit: "20 seconds" })(routes))
      yield* Effect.race(
        Effect.tryPromise((signal) => fetch(url, { signal })),
        started.await
      )
      expect(yield* Effect.isSuccess(Effect.timeout(stopped.await, "4 seconds"))).toBe(true)
    })
  )

  it.scopedLive("ends the calls inside, without blaming their dependency", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ timeout: "1 minute" })
      const { send } = yield* serve(policy.run(Effect.never).pipe(Problems.middleware(), Deadline.middleware()))
      for (let request = 0; request < 20; request++) expect((yield* send("/", within(5))).status).toBe(504)
      expect(yield* policy.snapshot).toMatchObject({ healthy: true, troubled: [], inFlight: 0 })
    })
  )

  it.scopedLive("says so when it cuts a write, or a call that was retrying", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ backoff: Schedule.spaced(1), attempts: 1000, breaker: false })
      const cases = {
        OutcomeUnknownError: policy.write(Effect.never),
        GaveUpError: policy.run(Effect.fail(new ServerError()))
      }
      for (const [mark, call] of Object.entries(cases)) {
        const { send } = yield* serve(Deadline.middleware()(Effect.zipRight(Effect.ignore(call), Effect.never)))
        expect(yield* send("/", within(300))).toMatchObject({ status: 504, headers: { "seawall-finished": mark } })
      }
    })
  )

  it.scopedLive("does not stop what feeds a streamed body", () =>
    Effect.gen(function* () {
      const app = Effect.gen(function* () {
        const queue = yield* Queue.unbounded<string>()
        yield* Effect.fork(Effect.forEach(["a", "b"], (part) => Effect.delay(Queue.offer(queue, part), 20)))
        return HttpServerResponse.stream(Stream.encodeText(Stream.take(Stream.fromQueue(queue), 2)))
      })
      expect((yield* (yield* serve(Deadline.middleware()(app))).send("/", within(5000))).text).toBe("ab")
    })
  )
})

const clients: Record<string, (options: FetchOptions, url: string) => Effect.Effect<unknown, unknown>> = {
  createFetch: (options, url) => Effect.tryPromise(() => createFetch(options)(url)),
  PolicyClient: (options, url) =>
    Effect.flatMap(PolicyClient.make(options), (client) => client.get(url)).pipe(
      Effect.scoped,
      Effect.provide(FetchHttpClient.layer)
    )
}

for (const [name, get] of Object.entries(clients)) {
  describe(`outgoing, from ${name}`, () => {
    const told = ({ seen }: Awaited<ReturnType<typeof mock>>) => seen.map(({ headers }) => headers["seawall-timeout"])

    it.live("goes only to the origins named, even through a redirect", () =>
      Effect.gen(function* () {
        const other = yield* Effect.promise(() => mock(200))
        const own = yield* Effect.promise(() => mock(redirect(302, "/next"), redirect(302, other.url)))
        const options = { sendDeadlineTo: [`${own.url.toUpperCase()}/`], timeout: 20_000 }
        yield* Effect.all([get(options, own.url), get(options, other.url), get({}, other.url)])
        expect([told(own), told(other)]).toEqual([
          ["19750", "19750"],
          [undefined, undefined, undefined]
        ])
      })
    )

    it.scopedLive("carries what is left of an incoming deadline, anew for each attempt", () =>
      Effect.gen(function* () {
        const next = yield* Effect.promise(() => mock(503, 200))
        const call = get({ sendDeadlineTo: [next.url], backoff: Schedule.spaced(20) }, next.url)
        const { send } = yield* serve(Deadline.middleware()(Effect.as(call, HttpServerResponse.empty())))
        yield* send("/", within(30_000))
        const [first, second] = told(next).map(Number)
        expect(first).toBeLessThanOrEqual(29_750)
        expect(second).toBeLessThan(first!)
      })
    )
  })
}

it.scopedLive("an SDK passes the deadline on to createFetch in its fetchOptions", () =>
  Effect.gen(function* () {
    const next = yield* Effect.promise(() => mock(200))
    const openai = new OpenAI({ apiKey: "key", baseURL: next.url, fetch: createFetch({ sendDeadlineTo: [next.url] }) })
    const call = Effect.flatMap(Deadline.remaining, (deadline) => {
      const fetchOptions: object = { seawall: { deadline } }
      return Effect.tryPromise((signal) => openai.get("/models", { signal, fetchOptions }))
    })
    yield* (yield* serve(Deadline.middleware()(Effect.as(call, HttpServerResponse.empty())))).send("/", within(30_000))
    expect(Number(next.seen[0]!.headers["seawall-timeout"])).toBeLessThanOrEqual(29_750)
  })
)

it("refuses what is not a list of origins", () => {
  for (const sendDeadlineTo of [
    "http://orders",
    ["orders:8080"],
    ["http://orders/api"],
    ["https://*.corp"],
    ["http://a:pw@b"]
  ]) {
    expect(() => createFetch({ sendDeadlineTo } as never)).toThrow(/^(?!.*pw@).*"sendDeadlineTo/)
  }
})
