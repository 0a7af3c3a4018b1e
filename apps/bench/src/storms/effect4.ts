// Effect 4's own HTTP stack: its rate limiter, `retryTransient` and its circuit breaker.
import { durationOf } from "#compat/duration"
import type { Client, Link } from "@seawall/testing/simulator/Client"
import { type SimulatedCall, headersOf } from "@seawall/testing/simulator/exchange"
import { Duration as Duration3, Effect as Effect3 } from "effect"
import { Context, Effect, Exit, Layer, Schedule, Scheduler, Scope } from "effect4"
import { HttpClient, HttpClientResponse } from "effect4/http"
import { CircuitBreaker, RateLimiter } from "effect4/persistence"

export interface Tuning {
  readonly attempts: number
  readonly base: number
  readonly openFor: number
  /** Effect's docs put the breaker outside the retry, where it counts calls. Inside, it counts attempts. */
  readonly breaker: "outside" | "inside"
}

class CurrentCall extends Context.Service<CurrentCall, SimulatedCall>()("CurrentCall") {}

const transport = ({ send }: Link): HttpClient.HttpClient =>
  HttpClient.make((request, _url, _signal, fiber) =>
    Effect.callback((resume) => {
      const hangUp = send(Context.getUnsafe(fiber.context, CurrentCall), (answer) => {
        const response = new Response(null, { status: answer.status, headers: headersOf(answer) })
        resume(Effect.succeed(HttpClientResponse.fromWeb(request, response)))
      })
      return hangUp ? Effect.sync(hangUp) : undefined
    })
  )

const stack = Effect.fnUntraced(function* (link: Link, { attempts, base, breaker: place, openFor }: Tuning) {
  const timeout = Duration3.toMillis(durationOf(link.setup.policy.timeout ?? "1 hour"))
  const breaker = yield* CircuitBreaker.make({ tripPolicy: CircuitBreaker.consecutive(5), openDuration: openFor })
  const limited = transport(link).pipe(
    HttpClient.transformResponse(Effect.timeout(timeout)),
    // It is told no limit, and learns one from refusals. Its own retries of a 429 come on top of the attempts.
    HttpClient.withRateLimiter({
      limiter: yield* RateLimiter.RateLimiter,
      key: "api",
      limit: 1e6,
      window: 1000,
      times: 3
    })
  )
  const retry = { times: attempts - 1, schedule: Schedule.jittered(Schedule.exponential(base)) }
  return place === "outside"
    ? HttpClient.withCircuitBreaker(HttpClient.retryTransient(limited, retry), { breaker })
    : HttpClient.retryTransient(HttpClient.withCircuitBreaker(limited, { breaker }), {
        ...retry,
        while: ({ _tag }) => _tag === "CircuitBreakerError"
      })
})

/** Virtual time waits for promises, but not for the `setImmediate` of Effect's usual scheduler. */
const scheduler = new Scheduler.MixedScheduler("async", (task) => (queueMicrotask(task), () => {}))

export const withEffect4 =
  (tuning: Tuning): Client =>
  (link) =>
    Effect3.sync(() => {
      const stores = Layer.merge(
        CircuitBreaker.layerStoreMemory(),
        Layer.provide(RateLimiter.layer, RateLimiter.layerStoreMemory)
      )
      const client = stack(link, tuning).pipe(Effect.provide(stores), Scope.provide(Scope.makeUnsafe()), Effect.runSync)
      const request = Effect.withTracerEnabled(client.get("http://dependency.test/"), false)
      return (call, finish) =>
        void Effect.runFork(Effect.provideService(request, CurrentCall, call), { scheduler }).addObserver((exit) =>
          finish(Exit.isSuccess(exit) && exit.value.status === 200 ? undefined : "failed")
        )
    })
