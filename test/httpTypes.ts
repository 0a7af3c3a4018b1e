// Checked by the compiler in docs.test.ts, against the built declarations. It is never run.
import { type HttpClientError, type HttpClientResponse, HttpServerResponse } from "@effect/platform"
import { Data, Effect } from "effect"
import type { GaveUpError, Journal, PolicyError, ServerError } from "seawall"
import { Idempotency, type PolicyClient, Problems } from "seawall/http"
import { expectTypeOf } from "vitest"

class Closed extends Data.TaggedError("Closed")<{ readonly until: number }> {}

const errorOf = <E>(_effect: Effect.Effect<unknown, E, unknown>): E => null as E
const needsOf = <R>(_effect: Effect.Effect<unknown, unknown, R>): R => null as R

declare const client: PolicyClient.PolicyClient
expectTypeOf(client.get("/")).toEqualTypeOf<
  Effect.Effect<HttpClientResponse.HttpClientResponse, HttpClientError.HttpClientError | PolicyError>
>()
// @ts-expect-error a transient error cannot be caught, since it never arrives
export const refused = client.get("/").pipe(Effect.catchTag("RateLimitError", () => Effect.void))

// Problems takes Seawall's errors out of a handler's type, and leaves the program's own.
declare const work: Effect.Effect<void, GaveUpError | ServerError | Closed>
const handler = Problems.middleware()(Effect.as(work, HttpServerResponse.empty()))
expectTypeOf(errorOf(handler)).toEqualTypeOf<Closed>()

const once = Idempotency.middleware({ caller: Effect.succeed("ann") })(handler)
expectTypeOf(errorOf(once)).toEqualTypeOf<Closed>()
expectTypeOf(needsOf(once)).extract<Journal.Journal>().toEqualTypeOf<Journal.Journal>()
