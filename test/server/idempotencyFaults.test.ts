// Large bodies, outages, and handlers of other frameworks.
import { FetchHttpClient, HttpApp, HttpServerRequest, HttpServerResponse } from "@effect/platform"
import { describe, expect, it } from "@effect/vitest"
import { fromBase64, toBase64 } from "@seawall/core/adapter"
import { Deferred, Effect, Layer, Logger, Schedule, Stream } from "effect"
import { createHash, randomBytes } from "node:crypto"
import { AlreadyExistsError, Journal, NetworkError, Policy, ServerError } from "seawall"
import { createFetch } from "seawall/fetch"
import { Admission, Idempotency, PolicyClient, Problems } from "seawall/http"
import { serve as mock } from "../http/server.ts"
import { quietly, serve } from "./listen.ts"

const MiB = 1024 * 1024
const caller = Effect.succeed("ann")
const once = Idempotency.middleware({ caller })
const problems = Problems.middleware()
const keyed = { method: "POST", headers: { "idempotency-key": "k" } }
const sum = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex")

const test = (name: string, body: () => Generator<any, void, any>) =>
  it.scopedLive(
    name,
    () =>
      Effect.provide(quietly(Effect.gen(body)), [Journal.layerMemory(), FetchHttpClient.layer]) as Effect.Effect<void>
  )

const fetchBytes = (url: string, init: RequestInit) =>
  Effect.promise(async () => {
    const response = await fetch(url, init)
    return { status: response.status, headers: response.headers, bytes: new Uint8Array(await response.arrayBuffer()) }
  })

it("base64 is the standard one at any length", () => {
  for (const length of [0, 1, 2, 3, 12_287, 12_288, 12_289, 100_000]) {
    const bytes = randomBytes(length)
    expect(toBase64(bytes)).toBe(bytes.toString("base64"))
    expect(sum(fromBase64(bytes.toString("base64")))).toBe(sum(bytes))
  }
})

describe.each([
  ["buffered", (bytes: Uint8Array) => HttpServerResponse.uint8Array(bytes)],
  [
    "streamed",
    (bytes: Uint8Array) =>
      HttpServerResponse.stream(Stream.map(Stream.range(0, 15), (part) => bytes.subarray(part * MiB, (part + 1) * MiB)))
  ]
])("a %s reply", (_, reply) => {
  const twice = function* (size: number) {
    const bytes = randomBytes(size)
    let runs = 0
    const app = Effect.sync(() => runs++).pipe(
      Effect.as(reply(bytes).pipe(HttpServerResponse.setStatus(201), HttpServerResponse.setHeader("location", "/1")))
    )
    const { url } = yield* serve(once(app))
    const [first, second] = [yield* fetchBytes(url, keyed), yield* fetchBytes(url, keyed)]
    expect([first.status, sum(first.bytes), runs]).toEqual([201, sum(bytes), 1])
    return { url, first, second }
  }

  test("at the limit is replayed", function* () {
    const { first, second } = yield* twice(10 * MiB)
    expect([second.status, sum(second.bytes)]).toEqual([201, sum(first.bytes)])
  })

  test("over the limit reaches its first caller, and a repeat is told that it was done", function* () {
    const { second, url } = yield* twice(13 * MiB + 1)
    expect([second.status, second.headers.get("location")]).toEqual([410, "/1"])
    expect(JSON.parse(new TextDecoder().decode(second.bytes))).toMatchObject({
      code: "idempotency_response_too_large",
      detail: expect.stringContaining("was done, and was answered with status 201")
    })
    const client = yield* PolicyClient.make()
    expect((yield* Effect.flip(client.post(url, { headers: keyed.headers })))._tag).toBe("OutcomeUnknownError")
  })
})

test("an endless reply is stopped when its caller hangs up", function* () {
  const stopped = yield* Deferred.make<void>()
  const endless = Stream.ensuring(Stream.repeatValue(new Uint8Array(MiB)), Deferred.succeed(stopped, undefined))
  const { send, url } = yield* serve(once(Effect.succeed(HttpServerResponse.stream(endless))))
  yield* Effect.promise(async () => (await fetch(url, keyed)).body!.cancel())
  yield* Deferred.await(stopped)
  expect((yield* send("/", keyed)).status).toBe(410)
})

test("large uploads that differ in their last byte are told apart", function* () {
  const { send } = yield* serve(once(Effect.succeed(HttpServerResponse.text("ok"))))
  const body = new Uint8Array(9 * MiB)
  expect((yield* send("/", { ...keyed, body })).status).toBe(200)
  expect((yield* send("/", { ...keyed, body })).headers["idempotent-replayed"]).toBe("true")
  expect((yield* send("/", { ...keyed, body: body.with(-1, 1) })).status).toBe(422)
})

describe("a 'try again later'", () => {
  const busy = Effect.succeed(HttpServerResponse.empty({ status: 503 }))
  const fault = Effect.fail(new ServerError())
  /** A write that Seawall knows nothing of, with the shortest wait that I/O can have. */
  const insert = Effect.promise(() => new Promise((resolve) => setImmediate(resolve)))
  const bodyText = Effect.flatMap(HttpServerRequest.HttpServerRequest, ({ text }) => text)
  const refused = new TypeError("fetch failed", { cause: Object.assign(new Error(), { code: "ECONNREFUSED" }) })
  const unreachable = createFetch({ ...Policy.bare, fetch: () => Promise.reject(refused) })
  type First = (policy: Policy.Policy) => Effect.Effect<unknown, unknown, any>

  /** The first request meets `first`. It gives the status of a second, which would succeed if it were run. */
  const secondAfter = function* (
    first: First,
    wrap: (app: HttpApp.Default<unknown, any>) => HttpApp.Default<unknown, any>
  ) {
    const policy = yield* Policy.make({ attempts: 2, backoff: Schedule.spaced(1) })
    let runs = 0
    const app = Effect.suspend(() => (runs++ === 0 ? first(policy) : Effect.succeed(HttpServerResponse.text("ran"))))
    const { send } = yield* serve(wrap(app as HttpApp.Default<unknown, any>))
    expect((yield* send("/", keyed)).status).toBeGreaterThanOrEqual(400)
    return (yield* send("/", keyed)).status === 200
  }

  const rows: Array<[string, First, boolean]> = [
    ["a read that gave up", (policy) => policy.run(fault), true],
    ["the same as a defect", (policy) => Effect.orDie(policy.run(fault)), true],
    ["the same in the handler's words", (policy) => Effect.orElse(policy.run(fault), () => busy), true],
    [
      "a write that was never sent",
      (policy) => policy.write(Effect.fail(new NetworkError({ mayHaveApplied: false }))),
      true
    ],
    ["a write in doubt", (policy) => policy.write(fault), false],
    ["a write in doubt, in the handler's words", (policy) => Effect.orElse(policy.write(fault), () => busy), false],
    ["a write and then a read", (policy) => Effect.zipRight(policy.write(Effect.void), policy.run(fault)), false],
    [
      "an ignored write in doubt and then a read",
      (policy) => Effect.zipRight(Effect.ignore(policy.write(fault)), policy.run(fault)),
      false
    ],
    ["a plain write and then a read", (policy) => Effect.zipRight(insert, policy.run(fault)), false],
    ["a plain write between reads", (policy) => Effect.all([policy.run(insert), insert, policy.run(fault)]), false],
    ["a plain write after a read", (policy) => Effect.ensuring(policy.run(fault), insert), false],
    [
      "a plain write and then a request, in one promise",
      () => Effect.tryPromise(() => Effect.runPromise(insert).then(() => unreachable("https://api.test"))),
      false
    ],
    ["only a request, in a promise", () => Effect.tryPromise(() => unreachable("https://api.test")), true],
    ["two reads", (policy) => Effect.all([policy.run(insert), Effect.promise(async () => 1), policy.run(fault)]), true],
    ["reading the request", (policy) => Effect.zipRight(bodyText, policy.run(fault)), true],
    ["a fault outside any policy", () => fault, false],
    ["nothing that shows why", () => busy, false]
  ]
  for (const [what, first, freed] of rows) {
    test(`after ${what} ${freed ? "frees" : "keeps"} the key, with Problems inside or outside`, function* () {
      expect(yield* secondAfter(first, (app) => once(problems(app)))).toBe(freed)
      const outside = Effect.provide(
        Effect.gen(() => secondAfter(first, (app) => problems(once(app)))),
        Layer.fresh(Journal.layerMemory())
      )
      expect(yield* outside).toBe(freed)
    })
  }

  test("after a plain POST that was not awaited, or ran beside a call, keeps the key", function* () {
    const { url } = yield* Effect.promise(() => mock((response) => void response.end()))
    const send = (method: string) => () => fetch(url, { method }).catch(() => {})
    const cases: Array<[First, boolean]> = [
      [(policy) => Effect.zipRight(Effect.sync(send("POST")), policy.run(fault)), false],
      [(policy) => Effect.all([Effect.promise(send("POST")), policy.run(fault)], { concurrency: 2 }), false],
      [(policy) => Effect.zipRight(Effect.sync(send("GET")), policy.run(fault)), true]
    ]
    for (const [first, freed] of cases) {
      const second = Effect.gen(() => secondAfter(first, (app) => once(problems(app))))
      expect(yield* Effect.provide(second, Layer.fresh(Journal.layerMemory()))).toBe(freed)
    }
  })

  test("and a dependency's conflict are alike in that", function* () {
    const conflict: First = (policy) => policy.run(Effect.fail(new AlreadyExistsError()))
    const afterInsert: First = (policy) => Effect.zipRight(insert, conflict(policy))
    expect(yield* secondAfter(afterInsert, (app) => once(problems(app)))).toBe(false)
    const alone = Effect.gen(() => secondAfter(conflict, (app) => once(problems(app))))
    expect(yield* Effect.provide(alone, Layer.fresh(Journal.layerMemory()))).toBe(true)
  })

  test("is kept if notApplied says so", function* () {
    const keeping = Idempotency.middleware({ caller, notApplied: () => false })
    expect(
      yield* secondAfter(
        (policy) => policy.run(fault),
        (app) => keeping(problems(app))
      )
    ).toBe(false)
  })

  test("from Admission further in frees the key", function* () {
    const admit = yield* Admission.make({ bulkhead: 1 })
    const [entered, proceed] = [yield* Deferred.make<void>(), yield* Deferred.make<void>()]
    const slow = Effect.as(
      Effect.zipRight(Deferred.succeed(entered, undefined), Deferred.await(proceed)),
      HttpServerResponse.empty()
    )
    const { send } = yield* serve(once(admit(slow)))
    yield* Effect.fork(send())
    yield* Deferred.await(entered)
    expect((yield* send("/", keyed)).status).toBe(503)
    yield* Deferred.succeed(proceed, undefined)
    const last = yield* Effect.repeat(send("/", keyed), { while: ({ status }) => status === 503, times: 100 })
    expect(last.status).toBe(204)
  })
})

describe("an upstream's body that is cut as it is read", () => {
  const cutting = Effect.promise(() =>
    mock((response) => {
      response.writeHead(200, { "content-length": 1_000_000, "content-type": "application/octet-stream" })
      response.write(Buffer.alloc(200_000), () => response.destroy())
    })
  )
  const answerTo = function* (read: Effect.Effect<unknown, unknown>) {
    const { send } = yield* serve(once(problems(Effect.as(read, HttpServerResponse.empty()))))
    const first = yield* send("/", keyed)
    return [first.status, JSON.parse(first.text).code, "idempotent-replayed" in (yield* send("/", keyed)).headers]
  }

  test("is a problem that frees the key, after a read", function* () {
    const [{ url }, client] = [yield* cutting, yield* PolicyClient.make()]
    expect(yield* answerTo(Effect.flatMap(client.get(url), ({ text }) => text))).toEqual([
      502,
      "upstream_failed",
      false
    ])
  })

  test("is an unknown outcome, after a write", function* () {
    const [{ url }, client] = [yield* cutting, yield* PolicyClient.make()]
    expect(yield* answerTo(Effect.flatMap(client.post(url), ({ text }) => text))).toEqual([
      400,
      "outcome_unknown",
      true
    ])
  })

  test("is a problem through createFetch too", function* () {
    const [{ url }, fetch] = [yield* cutting, createFetch()]
    const read = Effect.tryPromise(async () => (await fetch(url)).text())
    expect((yield* answerTo(read)).slice(0, 2)).toEqual([502, "upstream_failed"])
  })
})

test("a web handler further in can read the body, on Node's server and behind a web handler", function* () {
  const app = once(HttpApp.fromWebHandler(async (request) => new Response(`${request.method} ${await request.text()}`)))
  const init = { ...keyed, body: "é" }
  const { send } = yield* serve(app)
  const web = HttpApp.toWebHandlerLayer(app, Layer.merge(Journal.layerMemory(), Logger.remove(Logger.defaultLogger)))
  const onWeb = Effect.promise(async () => (await web.handler(new Request("http://localhost", init))).text())
  const onNode = Effect.map(send("/", init), ({ text }) => text)
  expect(yield* Effect.all([onNode, onNode, onWeb, onWeb])).toEqual(Array(4).fill("POST é"))
  yield* Effect.promise(web.dispose)
})
