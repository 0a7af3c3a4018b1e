// The middleware as a user of Effect 4 puts it together.
import { Context, Effect, ErrorReporter, Layer, Logger, Schema } from "effect"
import { HttpRouter, HttpServer, HttpServerRequest, HttpServerResponse } from "effect/http"
import { HttpApi, HttpApiBuilder, HttpApiEndpoint, HttpApiGroup } from "effect/http-api"
import { createServer } from "node:http"
import { Journal, NotFoundError, RateLimitError } from "seawall/v4"
import { Admission, Deadline, Idempotency, Problems } from "seawall/v4/http"
import { expect, it, onTestFinished } from "vitest"
import { NodeHttpServer } from "../effect4/names/platform-node.ts"

const caller = Effect.succeed("ann")
const keyed = { method: "POST", headers: { "idempotency-key": "k" } }

const serve = (app: Layer.Layer<never, never, any>, services: Layer.Layer<never> = Layer.empty) => {
  const all = Layer.provideMerge(app, [HttpServer.layerServices, Journal.layerMemory(), Logger.layer([]), services])
  const { dispose, handler } = HttpRouter.toWebHandler(all as Layer.Layer<never>, { disableLogger: true })
  onTestFinished(dispose)
  return (path: string, init?: RequestInit) => handler(new Request(`http://localhost${path}`, init))
}

it.each(["as listed", "reversed"])("the layers take their own order, when they are merged %s", async (order) => {
  let runs = 0
  const layers = [
    Admission.layerApi({ rateLimit: { limit: 3, per: "1 hour" } }),
    Deadline.layerApi(),
    Idempotency.layerApi({ caller }),
    Problems.layerApi(),
    HttpRouter.add(
      "POST",
      "/",
      Effect.suspend(() => Effect.fail(new NotFoundError({ detail: `${++runs}` })))
    )
  ] as const
  const send = serve(Layer.mergeAll(...(order === "reversed" ? (layers.toReversed() as never) : layers)))
  const late = await send("/", { ...keyed, headers: { ...keyed.headers, "seawall-timeout": "0" } })
  const replies = [late, await send("/", keyed), await send("/", keyed), await send("/", keyed)]
  expect(replies.map(({ headers, status }) => [status, headers.has("idempotent-replayed")])).toEqual([
    [504, false],
    [404, false],
    [404, true],
    [429, false]
  ])
  expect(runs).toBe(1)
})

it("a caller comes from the program's own middleware between two of the layers", async () => {
  class Account extends Context.Service<Account, string>()("Account") {}
  const accountOf = Effect.map(HttpServerRequest.HttpServerRequest, ({ headers }) => headers["x-account"]!)
  const Authenticate = HttpRouter.middleware<{ provides: Account }>()(Effect.provideServiceEffect(Account, accountOf), {
    global: true
  })
  let runs = 0
  const send = serve(
    HttpRouter.add(
      "POST",
      "/",
      Effect.sync(() => HttpServerResponse.text(`${++runs}`))
    ).pipe(
      Layer.provide(Idempotency.layerApi({ caller: Account })),
      Layer.provide(Authenticate),
      Layer.provide(Deadline.layerApi())
    )
  )
  const as = async (account: string) =>
    (await send("/", { ...keyed, headers: { ...keyed.headers, "x-account": account } })).text()
  expect([await as("ann"), await as("bob"), await as("ann")]).toEqual(["1", "2", "1"])
})

it("a declared error gets its headers, and still reaches the program's own reporter", async () => {
  const endpoint = HttpApiEndpoint.get("busy", "/", { success: Schema.String, error: RateLimitError })
  const api = HttpApi.make("api").add(HttpApiGroup.make("shop").add(endpoint))
  const handlers = HttpApiBuilder.group(api, "shop", (group) =>
    group.handle("busy", () => Effect.fail(new RateLimitError({ retryAfter: "7 seconds" })))
  )
  let reported = 0
  const send = serve(
    HttpApiBuilder.layer(api).pipe(Layer.provide(handlers), Layer.provide(Problems.layerApi())),
    ErrorReporter.layer([ErrorReporter.make(() => reported++)])
  )
  const { headers, status } = await send("/")
  expect([status, headers.get("retry-after"), reported]).toEqual([503, "7", 1])
})

it("a body that outer middleware has read as bytes is compared exactly", async () => {
  const echo = Effect.flatMap(HttpServerRequest.HttpServerRequest, ({ arrayBuffer }) => arrayBuffer)
  const app = Effect.andThen(echo, Idempotency.middleware({ caller })(Effect.as(echo, HttpServerResponse.empty())))
  const server = HttpServer.serve(app).pipe(
    Layer.provideMerge(NodeHttpServer.layer(createServer, { host: "127.0.0.1", port: 0 })),
    Layer.provide(Journal.layerMemory())
  )
  const statuses = HttpServer.addressFormattedWith((url) =>
    Effect.forEach([0xff, 0xff, 0xfe], (byte) =>
      Effect.promise(async () => (await fetch(url, { ...keyed, body: Uint8Array.of(byte) })).status)
    )
  )
  expect(await Effect.runPromise(Effect.provide(statuses, server))).toEqual([204, 204, 422])
})
