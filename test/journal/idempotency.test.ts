import {
  HttpApi,
  HttpApiBuilder,
  HttpApiEndpoint,
  HttpApiGroup,
  HttpApiMiddleware,
  HttpApiSchema,
  HttpApp,
  HttpRouter,
  HttpServer,
  HttpServerRequest,
  HttpServerResponse
} from "@effect/platform"
import { NodeHttpServer } from "@effect/platform-node"
import { expect, it } from "@effect/vitest"
import { makeMemoryStore } from "@seawall/core/journal/memoryStore"
import { Context, Deferred, Effect, Layer, Logger, Option, Schema, Stream } from "effect"
import { createServer } from "node:http"
import { Journal, JournalStoreError } from "seawall"
import { Idempotency } from "seawall/http"
import { major } from "../effect4/major.ts"

const caller = Effect.map(HttpServerRequest.HttpServerRequest, ({ headers }) => headers["x-account"] ?? "anna")
const once = Idempotency.middleware({ caller })

const listen = (server: Layer.Layer<never, never, any>, journal = Journal.layerMemory()) =>
  Effect.gen(function* () {
    const context = yield* Layer.build(
      server.pipe(
        Layer.provideMerge(NodeHttpServer.layer(createServer, { host: "127.0.0.1", port: 0 })),
        Layer.provide([journal, Logger.remove(Logger.defaultLogger)])
      ) as Layer.Layer<HttpServer.HttpServer>
    )
    const { port } = Context.get(context, HttpServer.HttpServer).address as HttpServer.TcpAddress
    return (key: string | undefined, { headers, path = "/", ...init }: RequestInit & { path?: string } = {}) =>
      Effect.promise(async () => {
        const response = await fetch(`http://127.0.0.1:${port}${path}`, {
          method: "POST",
          headers: { ...(key !== undefined && { "idempotency-key": key }), ...(headers as object) },
          ...init
        })
        const replayed = response.headers.has("idempotent-replayed")
        return { status: response.status, text: await response.text(), replayed, headers: response.headers }
      })
  })

const serve = (app: HttpApp.Default<unknown, any>, journal?: Layer.Layer<Journal.Journal>) =>
  listen(HttpServer.serve(app), journal)

const counting = () => {
  let runs = 0
  return Effect.map(
    Effect.flatMap(HttpServerRequest.HttpServerRequest, (request) => request.text),
    (text) => HttpServerResponse.text(`${++runs}${text}`, { status: 201 })
  )
}

it.scopedLive("replays status, headers, cookies and body", () =>
  Effect.gen(function* () {
    const send = yield* serve(
      counting().pipe(
        Effect.map(HttpServerResponse.setHeader("location", "/orders/1")),
        Effect.flatMap(HttpServerResponse.setCookie("a", "1 2", { httpOnly: true })),
        Effect.flatMap(HttpServerResponse.setCookie("b", "3")),
        once
      )
    )
    const replies = [yield* send('"k"', { body: "é" }), yield* send("k", { body: "é" })]
    expect(replies.map(({ replayed }) => replayed)).toEqual([false, true])
    for (const reply of replies) {
      expect(reply).toMatchObject({ status: 201, text: "1é" })
      expect(reply.headers.get("location")).toBe("/orders/1")
      expect(reply.headers.get("content-type")).toBe("text/plain")
      expect(reply.headers.getSetCookie()).toEqual(["a=1%202; HttpOnly", "b=3"])
    }
  })
)

it.scopedLive("answers 422 to another body, address or method", () =>
  Effect.gen(function* () {
    const send = yield* serve(once(counting()))
    yield* send("k", { body: "a" })
    for (const change of [{ body: "b" }, { path: "/?x=1" }, { method: "PATCH" }]) {
      const reply = yield* send("k", { body: "a", ...change })
      expect([reply.status, reply.headers.get("content-type")]).toEqual([422, "application/problem+json"])
    }
  })
)

it.scopedLive("keeps callers apart, and leaves other requests alone", () =>
  Effect.gen(function* () {
    const send = yield* serve(once(counting()))
    const replies = yield* Effect.all([
      send("k"),
      send("k", { headers: { "x-account": "ben" } }),
      send(undefined),
      send(undefined),
      send("k", { method: "PUT" }),
      send("k")
    ])
    expect(replies.map(({ text }) => text)).toEqual(["1", "2", "3", "4", "5", "1"])
  })
)

it.scopedLive("refuses a missing, malformed or repeated key without running", () =>
  Effect.gen(function* () {
    const send = yield* serve(Idempotency.middleware({ caller, required: true })(counting()))
    for (const key of [undefined, "", '""', '"a', "a, b", '"a", "b"', "é", "x".repeat(256)]) {
      expect((yield* send(key)).status).toBe(400)
    }
    expect((yield* send(String.raw`"a \"b\", c"`)).text).toBe("1")
  })
)

it.scopedLive("answers 409 while the first runs, and finishes it although its client hung up", () =>
  Effect.gen(function* () {
    const [started, proceed, closed] = [yield* Deferred.make(), yield* Deferred.make(), yield* Deferred.make()]
    const slow = Effect.gen(function* () {
      const { socket } = (yield* HttpServerRequest.HttpServerRequest).source as any
      socket.once("close", () => Deferred.unsafeDone(closed, Effect.void))
      yield* Deferred.succeed(started, undefined)
      yield* Deferred.await(proceed)
    })
    const send = yield* serve(once(HttpRouter.empty.pipe(HttpRouter.post("/", Effect.zipRight(slow, counting())))))
    const controller = new AbortController()
    yield* Effect.fork(Effect.exit(send("k", { signal: controller.signal })))
    yield* Deferred.await(started)
    controller.abort()
    yield* Deferred.await(closed)
    const busy = yield* send("k")
    expect([busy.status, JSON.parse(busy.text).code]).toEqual([409, "idempotency_key_in_use"])
    yield* Deferred.succeed(proceed, undefined)
    const reply = yield* Effect.repeat(send("k"), { while: ({ status }) => status === 409 })
    expect(reply).toMatchObject({ status: 201, text: "1", replayed: true })
  })
)

it.scopedLive("replays an error response, and lets a refused request try again", () =>
  Effect.gen(function* () {
    const statuses = [401, 429, 500, 200]
    const send = yield* serve(once(Effect.sync(() => HttpServerResponse.empty({ status: statuses.shift()! }))))
    const replies = yield* Effect.replicateEffect(send("k"), 4)
    expect(replies.map(({ status }) => status)).toEqual([401, 429, 500, 500])
  })
)

it.scopedLive("hands a crash on, and does not run the request again", () =>
  Effect.gen(function* () {
    let runs = 0
    const crash = Effect.suspend(() => Effect.fail(`crash ${++runs}`))
    const send = yield* serve(
      Effect.catchAll(once(crash), (text) => Effect.succeed(HttpServerResponse.text(text, { status: 502 })))
    )
    expect(yield* send("k")).toMatchObject({ status: 502, text: "crash 1" })
    const again = yield* send("k")
    expect([again.status, JSON.parse(again.text).code, runs]).toEqual([500, "idempotency_outcome_unknown", 1])
  })
)

it.scopedLive("spends no key on an unknown route, and replays a rejected body", () =>
  Effect.gen(function* () {
    const parse = Effect.zipRight(HttpServerRequest.schemaBodyJson(Schema.Number), counting())
    const send = yield* serve(once(HttpRouter.empty.pipe(HttpRouter.post("/", parse))))
    expect((yield* send("k", { path: "/nowhere" })).status).toBe(404)
    expect((yield* send("k", { body: "7" })).text).toBe("17")
    yield* send("bad", { body: "{}" })
    expect(yield* send("bad", { body: "{}" })).toMatchObject({ status: 400, replayed: true })
  })
)

it.scopedLive("leaves the body readable in every form, under a mounted router too", () =>
  Effect.gen(function* () {
    const echo = Effect.gen(function* () {
      const request = yield* HttpServerRequest.HttpServerRequest
      const sizes = [
        (yield* request.arrayBuffer).byteLength,
        (yield* Stream.runHead(request.stream)).pipe(Option.getOrThrow).length
      ]
      const { name } = yield* request.multipart
      return HttpServerResponse.stream(Stream.encodeText(Stream.make(name as string, `:${sizes[0] === sizes[1]}`)))
    })
    const inner = HttpRouter.empty.pipe(HttpRouter.post("/form", echo))
    const send = yield* serve(once(HttpRouter.empty.pipe(HttpRouter.mount("/v1", inner))))
    const form = {
      path: "/v1/form",
      headers: { "content-type": "multipart/form-data; boundary=b" },
      body: '--b\r\nContent-Disposition: form-data; name="name"\r\n\r\nweb\r\n--b--\r\n'
    }
    expect(yield* send("k", form)).toMatchObject({ text: "web:true", replayed: false })
    expect(yield* send("k", form)).toMatchObject({ text: "web:true", replayed: true })
  })
)

it.scopedLive("compares a body that outer middleware has read", () =>
  Effect.gen(function* () {
    const read = Effect.flatMap(HttpServerRequest.HttpServerRequest, (request) => request.text)
    const send = yield* serve(Effect.zipRight(read, once(counting())))
    expect((yield* send("k", { body: "a" })).text).toBe("1a")
    expect((yield* send("k", { body: "b" })).status).toBe(422)
  })
)

it.scopedLive("refuses a body over the server's limit", () =>
  Effect.gen(function* () {
    const send = yield* serve(HttpServerRequest.withMaxBodySize(once(counting()), Option.some(4)))
    expect((yield* send("k", { body: "12345" })).status).toBe(413)
    expect((yield* send("k", { body: "abcd" })).text).toBe("1abcd")
  })
)

it.scopedLive("runs nothing while the store is down, and still answers if it fails afterwards", () =>
  Effect.gen(function* () {
    const store = makeMemoryStore(10)
    let writes = 0
    const swap: Journal.Store["swap"] = (...change) =>
      ++writes === 2 ? store.swap(...change) : Effect.fail(new JournalStoreError({ message: "down" }))
    const journal = Layer.scoped(Journal.Journal, Journal.make({ ...store, swap }, { lease: "300 millis" }))
    const send = yield* serve(once(counting()), journal)
    expect((yield* send("k")).status).toBe(503)
    expect(yield* send("k")).toMatchObject({ status: 201, text: "1" })
  })
)

it("works behind a web handler, with or without a body", async () => {
  const { dispose, handler } = HttpApp.toWebHandlerLayer(once(counting()), Journal.layerMemory())
  const send = async (key: string, body: string | null) =>
    (
      await handler(new Request("http://localhost", { method: "POST", headers: { "idempotency-key": key }, body }))
    ).text()
  expect([await send("a", null), await send("b", "x"), await send("a", null)]).toEqual(["1", "2x", "1"])
  await dispose()
})

it.scopedLive("covers an HttpApi, its declared errors included", () =>
  Effect.gen(function* () {
    class Declined extends Schema.TaggedError<Declined>()("Declined", {}, HttpApiSchema.annotations({ status: 402 })) {}
    class Audit extends HttpApiMiddleware.Tag<Audit>()("Audit") {}
    const charge = HttpApiEndpoint.post("charge", "/")
      .setPayload(Schema.Struct({ amount: Schema.Number }))
      .addSuccess(Schema.Number)
      .addError(Declined)
    const api = HttpApi.make("shop").add(HttpApiGroup.make("charges").add(charge)).middleware(Audit)
    let [runs, audits] = [0, 0]
    const audit = Effect.sync(() => audits++)
    const handlers = HttpApiBuilder.group(api, "charges", (group) =>
      group.handle("charge", ({ payload }) =>
        ++runs && payload.amount > 9 ? Effect.fail(new Declined()) : Effect.succeed(runs)
      )
    )
    const send = yield* listen(
      HttpApiBuilder.serve().pipe(
        Layer.provide(Idempotency.layerApi({ caller })),
        Layer.provide(HttpApiBuilder.api(api)),
        Layer.provide(handlers),
        Layer.provide(
          Layer.succeed(
            Audit,
            (major === 3 ? audit : (app: Effect.Effect<unknown>) => Effect.zipRight(audit, app)) as never
          )
        )
      )
    )
    const pay = (key: string, amount: unknown) =>
      send(key, { headers: { "content-type": "application/json" }, body: JSON.stringify({ amount }) })
    for (const replayed of [false, true]) {
      expect(yield* pay("a", 5)).toMatchObject({ status: 200, text: "1", replayed })
      expect(yield* pay("b", 50)).toMatchObject({ status: 402, text: '{"_tag":"Declined"}', replayed })
      expect(yield* pay("c", "five")).toMatchObject({ status: 400, replayed })
    }
    expect((yield* send("d", { path: "/nowhere" })).status).toBe(404)
    expect((yield* pay("d", 1)).status).toBe(200)
    // Effect 4 runs an API's middleware only for its own endpoints.
    expect([runs, audits]).toEqual([3, major === 3 ? 5 : 4])
  })
)
