import {
  FetchHttpClient,
  HttpApi,
  HttpApiBuilder,
  HttpApiClient,
  HttpApiEndpoint,
  HttpApiGroup
} from "@effect/platform"
import { expect, it } from "@effect/vitest"
import { Duration, Effect, Layer, Logger, type Schema } from "effect"
import * as Seawall from "seawall"
import { Deadline, PolicyClient, Problems } from "seawall/http"
import { listen } from "./listen.ts"

const upstream = {
  url: "https://hush.internal/a",
  code: "hush_code",
  detail: "hush is unknown",
  idempotencyKey: "hush-key",
  cause: new Error("hush")
}
const last = new Seawall.ServerError({ ...upstream, status: 503 })
const ending = { policy: "hush", attempts: 5, last }
const errors = [
  new Seawall.InvalidRequestError(upstream),
  new Seawall.AuthenticationError({ ...upstream, status: 401 }),
  new Seawall.PermissionError(upstream),
  new Seawall.QuotaError(upstream),
  new Seawall.NotFoundError(upstream),
  new Seawall.AlreadyExistsError(upstream),
  new Seawall.UnusableEndpointError(upstream),
  new Seawall.StateConflictError({ ...upstream, state: "hush" }),
  new Seawall.RateLimitError({ ...upstream, retryAfter: 1500 }),
  new Seawall.TimeoutError(upstream),
  new Seawall.NetworkError(upstream),
  last,
  new Seawall.GaveUpError({ ...ending, reason: "attempts", retryAfter: "2 seconds" }),
  new Seawall.OutcomeUnknownError({ ...ending, idempotencyKey: "order-7" }),
  new Seawall.FallbackError({ message: last.message, reasons: [{ _tag: "Failed", step: "first" }] })
]

const serving = (
  error: Problems.Failure,
  middleware: Layer.Layer<never> = Layer.empty,
  annotations?: { status: number }
) =>
  Effect.gen(function* () {
    const schema = Seawall[error._tag] as unknown as Schema.Schema<Problems.Failure>
    const endpoints = HttpApiGroup.make("shop")
      .add(HttpApiEndpoint.get("declared", "/declared").addError(schema, annotations))
      .add(HttpApiEndpoint.get("died", "/died"))
    const api = HttpApi.make("api").add(endpoints)
    const handlers = HttpApiBuilder.group(api, "shop", (group) =>
      group.handle("declared", () => Effect.fail(error)).handle("died", () => Effect.die(error))
    )
    const { send, url } = yield* listen(
      HttpApiBuilder.serve().pipe(
        Layer.provide(middleware),
        Layer.provide(Layer.provide(HttpApiBuilder.api(api), handlers))
      )
    )
    return { send, url, client: yield* HttpApiClient.make(api, { baseUrl: url }) }
  }).pipe(Effect.provide(FetchHttpClient.layer))

it.scopedLive.each(errors)("a declared $_tag reaches the client, and shows nothing of the upstream", (error) =>
  Effect.gen(function* () {
    const { client, send } = yield* serving(error)
    expect(error.message).toContain("hush")
    expect(JSON.stringify([yield* send("/declared"), yield* send("/died")])).not.toContain("hush")
    const received = yield* Effect.flip(client.shop.declared())
    expect(received).toBeInstanceOf(Seawall[error._tag])
    expect((received as Problems.Failure).retryAfter).toEqual(error.retryAfter)
  })
)

it.scopedLive.each(errors)("under Problems, a declared $_tag has the status and headers of its problem", (error) =>
  Effect.gen(function* () {
    const { send } = yield* serving(error, Layer.provide(Problems.layerApi(), Deadline.layerApi({ limit: "1 minute" })))
    const head = (path: string) =>
      Effect.map(send(path), ({ headers, status }) => [status, headers["retry-after"], headers["seawall-finished"]])
    expect(yield* head("/declared")).toEqual(yield* head("/died"))
  })
)

it.scopedLive("under Problems, a declared error's own message is logged", () =>
  Effect.gen(function* () {
    const logged: Array<unknown> = []
    const logger = Logger.add(Logger.make(({ message }) => logged.push(message)))
    const { send } = yield* Effect.provide(serving(last, Problems.layerApi()), logger)
    yield* send("/declared")
    expect(logged).toEqual([[last.message]])
  })
)

it.scopedLive("a policy that reads the body as any server's finds the right wait, and a duplicate", () =>
  Effect.gen(function* () {
    const client = yield* Effect.provide(PolicyClient.make({ attempts: 1 }), FetchHttpClient.layer)
    const through = (error: Problems.Failure) =>
      Effect.flatMap(serving(error), ({ url }) => Effect.flip(client.get(`${url}/declared`)))
    expect(yield* through(new Seawall.RateLimitError({ retryAfter: 1500 }))).toMatchObject({
      last: { retryAfter: Duration.millis(1500) }
    })
    expect((yield* through(new Seawall.AlreadyExistsError()))._tag).toBe("AlreadyExistsError")
  })
)

it.scopedLive("an endpoint may choose another status", () =>
  Effect.gen(function* () {
    const { client, send } = yield* serving(new Seawall.NotFoundError(), Problems.layerApi(), { status: 410 })
    expect((yield* send("/declared")).status).toBe(410)
    expect((yield* Effect.flip(client.shop.declared()))._tag).toBe("NotFoundError")
  })
)
