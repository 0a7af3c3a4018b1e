import {
  FetchHttpClient,
  HttpApi,
  HttpApiBuilder,
  HttpApiEndpoint,
  HttpApiError,
  HttpApiGroup,
  HttpApiSchema,
  HttpClient,
  HttpServerRequest,
  HttpServerResponse
} from "@effect/platform"
import { describe, expect, it } from "@effect/vitest"
import { Data, Effect, Layer, Schedule, Schema, type Scope } from "effect"
import { Fallback, GaveUpError, Journal, NetworkError, Policy, ServerError } from "seawall"
import { createFetch } from "seawall/fetch"
import { Admission, Deadline, Idempotency, PolicyClient, Problems } from "seawall/http"
import { major } from "../effect4/major.ts"
import { drop, json, serve as mock } from "../http/server.ts"
import { listen, quietly, serve } from "./listen.ts"

const problems = Problems.middleware()
const quick = { backoff: Schedule.spaced(1) }
const wrapper = Effect.provide(PolicyClient.make(quick), FetchHttpClient.layer)
const done = HttpServerResponse.text("done")

describe("an upstream's failure", () => {
  const rows = [
    [400, 502, "InvalidRequestError"],
    [401, 502, "AuthenticationError"],
    [402, 502, "QuotaError"],
    [403, 502, "PermissionError"],
    [404, 404, undefined],
    [409, 409, undefined],
    [408, 504, "GaveUpError"],
    [500, 503, "GaveUpError"],
    [504, 504, "GaveUpError"]
  ] as const
  for (const [upstream, status, mark] of rows) {
    it.scopedLive(`${upstream} becomes ${status}, and shows nothing of the upstream`, () =>
      Effect.gen(function* () {
        const secret = { error: { code: "tenant_hunter2", message: "hunter2 is unknown" } }
        const next = yield* Effect.promise(() => mock(json(upstream, secret, { "www-authenticate": "hunter2" })))
        const client = yield* wrapper
        const reply = yield* (yield* serve(problems(Effect.as(client.get(`${next.url}/hunter2`), done)))).send()
        expect([reply.status, reply.headers["seawall-finished"]]).toEqual([status, mark])
        expect(reply.headers["content-type"]).toBe("application/problem+json")
        expect(JSON.parse(reply.text)).toMatchObject({ status, title: expect.any(String) })
        expect(JSON.stringify(reply)).not.toMatch(/hunter2|127\.0\.0\.1/)
      })
    )
  }

  it.scopedLive("does not invite a retry once the handler has made a write", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ attempts: 1 })
      const app = Effect.zipRight(policy.write(Effect.void), policy.run(Effect.fail(new ServerError())))
      const { headers, status, text } = yield* (yield* serve(problems(app))).send()
      expect([status, headers["seawall-finished"]]).toEqual([400, "OutcomeUnknownError"])
      expect(JSON.parse(text).code).toBe("outcome_unknown")
    })
  )

  it.scopedLive("keeps its kind and its wait for Seawall's client", () =>
    Effect.gen(function* () {
      const through = (step: Parameters<typeof mock>[0]) =>
        Effect.gen(function* () {
          const next = yield* Effect.promise(() => mock(step))
          const { url } = yield* serve(problems(Effect.as((yield* wrapper).get(next.url), done)))
          return yield* Effect.flip((yield* wrapper).get(url))
        })
      expect((yield* through(json(409, { message: "It already exists" })))._tag).toBe("AlreadyExistsError")
      expect((yield* through(409))._tag).toBe("StateConflictError")
      expect(yield* through(json(429, {}, { "retry-after": "600" }))).toMatchObject({
        _tag: "GaveUpError",
        attempts: 1,
        message: expect.stringContaining("Try again in 10 min"),
        last: { status: 503 }
      })
    })
  )
})

describe("other errors", () => {
  const replyTo = (app: Effect.Effect<unknown, unknown>, options?: Problems.Options) =>
    Effect.flatMap(serve(Problems.middleware(options)(Effect.as(app, done))), ({ send }) =>
      Effect.map(send(), ({ headers, status }) => [status, headers["seawall-finished"]])
    )
  const gaveUp = new GaveUpError({ reason: "attempts", attempts: 5 })
  class Own extends Data.TaggedError("Own")<{ cause?: unknown }> {}

  it.scopedLive("are answered if they are Seawall's, in whatever form", () =>
    Effect.gen(function* () {
      const chain = yield* Fallback.make([Fallback.step("only", () => Effect.fail("no"))])
      expect(yield* replyTo(chain())).toEqual([503, "GaveUpError"])
      expect(yield* replyTo(Effect.die(gaveUp))).toEqual([503, "GaveUpError"])
      expect(yield* replyTo(Effect.tryPromise(() => Promise.reject(gaveUp)))).toEqual([503, "GaveUpError"])
      expect(yield* replyTo(Effect.fail(new ServerError()))).toEqual([502, undefined])
      expect(yield* replyTo(Effect.fail(gaveUp), { status: () => 500 })).toEqual([500, "GaveUpError"])
    })
  )

  it.scopedLive("are otherwise left to the server", () =>
    Effect.gen(function* () {
      expect(yield* replyTo(Effect.die("bug"))).toEqual([500, undefined])
      expect(yield* replyTo(Effect.fail(new Own({})))).toEqual([500, undefined])
      expect(yield* replyTo(Effect.fail(new Own({ cause: gaveUp })))).toEqual([500, "GaveUpError"])
      expect(yield* replyTo(Effect.fail(HttpServerResponse.empty({ status: 401 })))).toEqual([401, undefined])
    })
  )

  it.scopedLive("leave no mark on a success", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ attempts: 1 })
      expect(yield* replyTo(Effect.ignore(policy.run(Effect.fail(new NetworkError()))))).toEqual([200, undefined])
    })
  )
})

describe("a chain of services", () => {
  type Handler = Effect.Effect<HttpServerResponse.HttpServerResponse, unknown>
  const failed = HttpServerResponse.empty({ status: 500 })
  const standIn = Effect.map(Layer.build(Layer.provide(PolicyClient.layer(quick), FetchHttpClient.layer)), (context) =>
    Effect.provide(HttpClient.HttpClient, context)
  ).pipe(Effect.flatten)

  const links: Record<string, (url: string, method: "get" | "post") => Effect.Effect<Handler, never, Scope.Scope>> = {
    "the wrapper": (url, method) => Effect.map(wrapper, (client) => Effect.as(client[method](url), done)),
    "the stand-in, with filterStatusOk": (url, method) =>
      Effect.map(standIn, (client) => Effect.as(HttpClient.filterStatusOk(client)[method](url), done)),
    "createFetch, with the handler's own 500": (url, method) => {
      const fetch = createFetch(quick)
      return Effect.succeed(
        Effect.map(
          Effect.tryPromise(() => fetch(url, { method })),
          ({ ok }) => (ok ? done : failed)
        )
      )
    },
    "createFetch behind other promises, which throw the response": (url, method) => {
      const fetch = createFetch(quick)
      const sdk = async () => {
        await Promise.resolve()
        const response = await fetch(url, { method })
        if (!response.ok) throw Object.assign(new Error("failed"), { response })
        return done
      }
      return Effect.succeed(Effect.tryPromise(sdk))
    }
  }

  const chainTo = (last: string, method: "get" | "post", names: ReadonlyArray<string>) =>
    Effect.reduce(names, last, (url, name) =>
      Effect.flatMap(links[name]!(url, method), (handler) => Effect.map(serve(problems(handler)), (next) => next.url))
    )

  const chains = [
    ...Object.keys(links).map((name) => [name, name, name]),
    [...Object.keys(links), ...Object.keys(links)]
  ]
  for (const names of chains) {
    const title = new Set(names).size === 1 ? names[0] : "every kind in turn"
    it.scopedLive(`makes five attempts in all, through ${title}`, () =>
      Effect.gen(function* () {
        const down = yield* Effect.promise(() => mock(503))
        const error = yield* Effect.flip((yield* wrapper).get(yield* chainTo(down.url, "get", names)))
        expect(error).toMatchObject({ _tag: "GaveUpError", attempts: 1 })
        expect(down.seen).toHaveLength(5)
      }).pipe(quietly)
    )

    it.scopedLive(`keeps a write's doubt, through ${title}`, () =>
      Effect.gen(function* () {
        const lossy = yield* Effect.promise(() => mock(drop))
        const client = yield* Effect.provide(PolicyClient.make({ ...quick, idempotent: true }), FetchHttpClient.layer)
        const error = yield* Effect.flip(client.post(yield* chainTo(lossy.url, "post", names)))
        expect(error).toMatchObject({ _tag: "OutcomeUnknownError", attempts: 1 })
        expect(lossy.seen).toHaveLength(1)
      }).pipe(quietly)
    )
  }
})

it.scopedLive("all four work together on an HttpApi", () =>
  Effect.gen(function* () {
    class Closed extends Schema.TaggedError<Closed>()("Closed", {}, HttpApiSchema.annotations({ status: 503 })) {}
    const endpoints = HttpApiGroup.make("shop")
      .add(HttpApiEndpoint.get("died", "/died"))
      .add(HttpApiEndpoint.get("handled", "/handled").addSuccess(Schema.String))
      .add(HttpApiEndpoint.get("declared", "/declared").addError(Closed))
      .add(HttpApiEndpoint.get("crossing", "/crossing").addError(GaveUpError, { status: 503 }))
      .add(HttpApiEndpoint.get("slow", "/slow"))
      .add(HttpApiEndpoint.post("order", "/order").addSuccess(Schema.Number))
    const described = HttpApi.make("api").add(endpoints)
    // An API of Effect 4 has no errors of its own, and this one is its own response there.
    const api = major === 3 ? described.addError(HttpApiError.Unauthorized) : described
    const down = (yield* Policy.make({ attempts: 1 })).run(Effect.fail(new ServerError()))
    let orders = 0
    const handlers = HttpApiBuilder.group(api, "shop", (group) =>
      group
        .handle("died", () => Effect.orDie(down))
        .handle("handled", () => problems(Effect.as(down, "fine")))
        .handle("declared", () => Effect.mapError(down, () => new Closed()))
        .handle("crossing", () => Effect.mapError(down, (error) => error as GaveUpError))
        .handle("slow", () => Effect.never)
        .handle("order", () => Effect.sync(() => ++orders))
    )
    const caller = Effect.flatMap(HttpServerRequest.HttpServerRequest, ({ headers }) =>
      headers["x-stranger"] ? Effect.fail(new HttpApiError.Unauthorized()) : Effect.succeed("ann")
    )
    const { send } = yield* listen(
      HttpApiBuilder.serve().pipe(
        Layer.provide(
          Admission.layerApi({ caller, bulkhead: 2, rateLimit: { limit: 7, per: "1 hour", perUser: true } })
        ),
        Layer.provide(Deadline.layerApi()),
        Layer.provide(Idempotency.layerApi({ caller })),
        Layer.provide(Problems.layerApi()),
        Layer.provide([Layer.provide(HttpApiBuilder.api(api), handlers), Journal.layerMemory()])
      )
    )
    const marked = { status: 503, headers: { "seawall-finished": "GaveUpError" } }
    expect(yield* send("/died")).toMatchObject({ ...marked, text: expect.stringContaining("upstream_unavailable") })
    expect(yield* send("/handled")).toMatchObject(marked)
    expect(yield* send("/declared")).toMatchObject({ ...marked, text: '{"_tag":"Closed"}' })
    expect(yield* send("/crossing")).toMatchObject({ ...marked, text: expect.stringContaining('"_tag":"GaveUpError"') })
    expect((yield* send("/slow", { headers: { "seawall-timeout": "10" } })).status).toBe(504)
    expect((yield* send("/died", { headers: { "x-stranger": "yes" } })).status).toBe(401)
    const order = send("/order", { method: "POST", headers: { "idempotency-key": "k" } })
    expect((yield* Effect.all([order, order, order])).map(({ status }) => status)).toEqual([200, 200, 429])
    expect(orders).toBe(1)
  })
)
