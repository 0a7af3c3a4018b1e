import { durationOf } from "#compat/duration"
import { currentClock } from "#compat/clock"
import { type ConfigError, flagConfig } from "#compat/config"
import { serviceKey } from "#compat/context"
import { unwrapLayer } from "#compat/layer"
import type { HttpClient } from "#compat/lazyHttp"
import type { AttemptError } from "@seawall/core/Errors"
import type * as Clock from "effect/Clock"
import * as Config from "effect/Config"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import { type Fault, injector, type Injector, type Rule } from "./internal/injector.ts"
import { platform } from "./internal/platform.ts"
import { playAsEffect, playAsFetch, signalOf, wait } from "./internal/play.ts"
import { answerOf, fetchFailure, type Reply, responseOf } from "./internal/replies.ts"

export type { Rule }

export interface Options {
  /** Delays add up, and the first rule that strikes with a `reply` decides it. */
  readonly rules: ReadonlyArray<Rule>
  /** By default, the configuration value `SEAWALL_FAULTS`, which is false when absent. */
  readonly enabled?: boolean | undefined
  /** Default 1. */
  readonly seed?: number | undefined
}

const Current = serviceKey<Injector>("seawall/Faults")

/** Sets the faults that `inject`, `injectHttp` and `injectFetch` apply. Without it, or unless enabled, they do nothing. */
export const layer = (options: Options): Layer.Layer<never, ConfigError> =>
  unwrapLayer(
    Effect.gen(function* () {
      const draw = injector(options.rules, options.seed ?? 1, yield* currentClock)
      if (!(options.enabled ?? (yield* Config.withDefault(flagConfig("SEAWALL_FAULTS"), false)))) return Layer.empty
      yield* Effect.logWarning("Fault injection is on.")
      return Layer.succeed(Current, draw)
    })
  )

const currentInjector: Effect.Effect<Injector | undefined> = Effect.map(
  Effect.serviceOption(Current),
  Option.getOrUndefined
)

const applying = <A, E, R, E2>(
  { delay, reply }: Fault,
  real: Effect.Effect<A, E, R>,
  play: (reply: Reply) => Effect.Effect<A, E2>,
  discard: (result: A) => Effect.Effect<unknown, unknown>
): Effect.Effect<A, E | E2, R> => {
  // A reset loses the reply to a request that was carried out.
  const before = reply === "reset" ? Effect.ignore(Effect.flatMap(real, discard)) : Effect.void
  const outcome: Effect.Effect<A, E | E2, R> = reply === undefined ? real : Effect.andThen(before, play(reply))
  return delay > 0 ? Effect.delay(outcome, delay) : outcome
}

/**
 * Subjects an effect to the faults, as Seawall's errors. Put it inside the policy.
 *
 * @example
 * policy.run(Faults.inject(query, "database"))
 */
export const inject = <A, E, R>(effect: Effect.Effect<A, E, R>, name = ""): Effect.Effect<A, E | AttemptError, R> =>
  Effect.flatMap(currentInjector, (draw) =>
    draw === undefined
      ? effect
      : applying(
          draw(name),
          effect,
          (reply) => playAsEffect(reply) as Effect.Effect<never, AttemptError>,
          Effect.succeed
        )
  )

/** Subjects the HttpClient beneath it to the faults. A rule's `target` is matched against the URL. */
export const injectHttp: Layer.Layer<HttpClient, never, HttpClient> = unwrapLayer(
  Effect.map(platform, ({ HttpClient, HttpClientResponse, transportError }) =>
    Layer.effect(
      HttpClient.HttpClient,
      Effect.zipWith(HttpClient.HttpClient, currentInjector, (client, builtWith) =>
        HttpClient.transform(client, (send, request) => {
          const play = (reply: Reply): typeof send => {
            if (reply === "hang") return Effect.never
            if (typeof reply === "string") {
              return Effect.fail(transportError(request, fetchFailure(reply)))
            }
            const answer = answerOf(reply)
            const response = Effect.sync(() => HttpClientResponse.fromWeb(request, responseOf(answer)))
            return Effect.delay(response, durationOf(answer.after ?? 0))
          }
          return Effect.flatMap(currentInjector, (draw = builtWith) =>
            draw === undefined ? send : applying(draw(request.url), send, play, (response) => response.arrayBuffer)
          )
        })
      )
    )
  )
)

const faultyFetch =
  (fetch: typeof globalThis.fetch, draw: Injector, clock: Clock.Clock): typeof globalThis.fetch =>
  async (input, init) => {
    const { delay, reply } = draw(input instanceof Request ? input.url : String(input))
    const signal = signalOf(input, init)
    await wait(clock, delay, signal)
    if (reply === undefined) return fetch(input, init)
    if (reply === "reset") await (await fetch(input, init)).body?.cancel()
    return playAsFetch(reply, clock, signal)
  }

/** Gives a `fetch` that is subject to the faults. A rule's `target` is matched against the URL. */
export const injectFetch = (fetch: typeof globalThis.fetch): Effect.Effect<typeof globalThis.fetch> =>
  Effect.zipWith(currentInjector, currentClock, (draw, clock) => (draw ? faultyFetch(fetch, draw, clock) : fetch))
