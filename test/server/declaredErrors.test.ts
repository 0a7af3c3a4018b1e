import {
  FetchHttpClient,
  HttpApi,
  HttpApiBuilder,
  HttpApiClient,
  HttpApiEndpoint,
  HttpApiGroup
} from "@effect/platform"
import { expect, it } from "@effect/vitest"
import { Effect, Layer, Schema } from "effect"
import * as Seawall from "seawall"
import { Problems } from "seawall/http"
import { listen } from "./listen.ts"

const last = new Seawall.ServerError({ status: 503 })
const errors = [
  new Seawall.InvalidRequestError(),
  new Seawall.AuthenticationError({ status: 401 }),
  new Seawall.PermissionError(),
  new Seawall.QuotaError(),
  new Seawall.NotFoundError(),
  new Seawall.AlreadyExistsError(),
  new Seawall.UnusableEndpointError(),
  new Seawall.StateConflictError(),
  new Seawall.RateLimitError(),
  new Seawall.TimeoutError(),
  new Seawall.NetworkError(),
  last,
  new Seawall.GaveUpError({ reason: "attempts", attempts: 5, last }),
  new Seawall.OutcomeUnknownError({ attempts: 1, last })
]

const serving = (error: Seawall.SeawallError, annotations?: { status: number }) =>
  Effect.gen(function* () {
    const schema = Seawall[error._tag] as unknown as Schema.Schema<Seawall.SeawallError>
    const endpoints = HttpApiGroup.make("shop")
      .add(HttpApiEndpoint.get("declared", "/declared").addError(schema, annotations))
      .add(HttpApiEndpoint.get("died", "/died"))
    const api = HttpApi.make("api").add(endpoints)
    const handlers = HttpApiBuilder.group(api, "shop", (group) =>
      group.handle("declared", () => Effect.fail(error)).handle("died", () => Effect.die(error))
    )
    const { send, url } = yield* listen(
      HttpApiBuilder.serve().pipe(
        Layer.provide(Problems.layerApi()),
        Layer.provide(Layer.provide(HttpApiBuilder.api(api), handlers))
      )
    )
    return { send, client: yield* HttpApiClient.make(api, { baseUrl: url }) }
  }).pipe(Effect.provide(FetchHttpClient.layer))

it.scopedLive.each(errors)("a declared $_tag has the status of its problem, and reaches the client", (error) =>
  Effect.gen(function* () {
    const { client, send } = yield* serving(error)
    expect((yield* send("/declared")).status).toBe((yield* send("/died")).status)
    const received = yield* Effect.flip(client.shop.declared())
    expect(received).toBeInstanceOf(Seawall[error._tag])
    expect(received.message).toBe(error.message)
  })
)

it.scopedLive("an endpoint may choose another status", () =>
  Effect.gen(function* () {
    const { client, send } = yield* serving(new Seawall.NotFoundError(), { status: 410 })
    expect((yield* send("/declared")).status).toBe(410)
    expect((yield* Effect.flip(client.shop.declared()))._tag).toBe("NotFoundError")
  })
)
