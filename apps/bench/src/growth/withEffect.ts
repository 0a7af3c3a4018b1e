// It uses only names that both majors of Effect have, but for the web handler's module.
import * as Platform from "@effect/platform"
import { Effect, Scope, Stream } from "effect"
import { Fallback, Policy } from "seawall"
import { Admission, PolicyClient } from "seawall/http"
import type { Clients, Policies } from "./faces.ts"

const { FetchHttpClient, HttpBody, HttpServerRequest, HttpServerResponse } = Platform
const { toWebHandler } = Platform.HttpApp ?? (Reflect.get(Platform, "HttpEffect") as typeof Platform.HttpApp)

const same = <A>(value: A): A => value
const attempt = <A>(work: () => Promise<A>): Effect.Effect<A, unknown> => Effect.tryPromise({ try: work, catch: same })

/** The scope lasts as long as the process. */
const open = <A>(effect: Effect.Effect<A, never, Scope.Scope>): Promise<A> =>
  Effect.runPromise(Effect.flatMap(Scope.make(), (scope) => Effect.provideService(effect, Scope.Scope, scope)))

export const policies: Policies = {
  async policy(options) {
    const policy = await open(Policy.make(options))
    return {
      run: (work, given, signal) => Effect.runPromise(policy.run(attempt(work), given), signal && { signal }),
      drain(source, given) {
        const stream = Stream.suspend(() => Stream.fromAsyncIterable(source(), same))
        return Effect.runPromise(Stream.runDrain(policy.stream(stream, given)))
      }
    }
  },

  async fallback(live) {
    const chain = await open(
      Fallback.make([
        Fallback.step("live", (key: string) => attempt(() => live(key))),
        Fallback.lastGood({ maxAge: "1 hour", key: (key: string) => key, user: "everyone" })
      ])
    )
    return (key) => Effect.runPromise(chain(key))
  },

  async admission(options, handle) {
    const caller = Effect.map(HttpServerRequest.HttpServerRequest, ({ headers }) => headers["x-user"]!)
    const admit = await open(Admission.make({ ...options, caller }))
    return toWebHandler(admit(Effect.as(Effect.promise(handle), HttpServerResponse.empty())))
  }
}

export const clients: Clients = async (options, transport) => {
  const client = await open(Effect.provide(PolicyClient.make(options), FetchHttpClient.layer))
  const send = ((url: URL, init: RequestInit) => transport(String(url), init)) as typeof fetch
  return (url, { body, headers = {}, options: given = {}, signal }) => {
    const content =
      typeof body === "string"
        ? HttpBody.text(body, "application/json")
        : body && HttpBody.stream(Stream.fromReadableStream({ evaluate: () => body, onError: same }))
    let size = 0
    return (content ? client.post(url, { headers, body: content }) : client.get(url, { headers })).pipe(
      Effect.flatMap(({ status, stream }) =>
        status === 204 ? Effect.void : Stream.runForEach(stream, ({ length }) => Effect.sync(() => (size += length)))
      ),
      Effect.map(() => size),
      PolicyClient.withOptions(given),
      Effect.provideService(FetchHttpClient.Fetch, send),
      (request) => Effect.runPromise(request, signal && { signal })
    )
  }
}
