import { wallMillis } from "#compat/clock"
import { unwrapLayer } from "#compat/layer"
import type { HttpClient } from "#compat/lazyHttp"
import type { AttemptError } from "@seawall/core/Errors"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { platform } from "./internal/platform.ts"
import { playAsEffect, playAsFetch, signalOf } from "./internal/play.ts"
import { describeReply, type Reply } from "./internal/replies.ts"
import { note } from "./internal/timeline.ts"

export interface Attempt {
  /** The Clock's time, in milliseconds. */
  readonly at: number
}

export interface HttpAttempt extends Attempt {
  readonly method: string
  readonly url: string
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string>>
  readonly body: string
}

export interface Recording<A extends Attempt> {
  readonly attempts: ReadonlyArray<A>
  /** The milliseconds from each attempt's start to the next one's. */
  readonly gaps: ReadonlyArray<number>
}

export interface EffectScript<A, E> extends Recording<Attempt> {
  /** Plays the next step each time that it runs. */
  readonly call: Effect.Effect<A, E>
}

export interface HttpScript extends Recording<HttpAttempt> {
  /** An HttpClient that plays the next reply to each request. */
  readonly layer: Layer.Layer<HttpClient>
  /** The same, for `createFetch` and SDKs. It keeps the time of the Clock that the script was made on. */
  readonly fetch: typeof globalThis.fetch
}

/** A reply, or an effect of your own. */
export type Step = Reply | Effect.Effect<unknown, unknown>

type SuccessOf<S> = S extends Effect.Effect<infer A, unknown> ? A : S extends { readonly body: infer B } ? B : undefined
type ErrorOf<S> = S extends Effect.Effect<unknown, infer E> ? E : AttemptError

class Tape<S extends Step, A extends Attempt> {
  readonly attempts: Array<A> = []
  readonly gaps: Array<number> = []
  private readonly steps: ReadonlyArray<S>

  constructor(steps: ReadonlyArray<S>) {
    if (steps.length === 0) throw new RangeError("A script needs at least one step.")
    this.steps = steps
  }

  /** Records an attempt and gives its step. The last step repeats. */
  next(clock: Clock.Clock, attempt: A, request = ""): S {
    const previous = this.attempts.at(-1)
    if (previous) this.gaps.push(attempt.at - previous.at)
    const number = this.attempts.push(attempt)
    const step: Step = this.steps[Math.min(number, this.steps.length) - 1]!
    note(clock, `attempt ${number}${request}${Effect.isEffect(step) ? "" : `: ${describeReply(step)}`}`)
    return step as S
  }
}

/**
 * A dependency as an effect. A failing reply becomes one of Seawall's errors, and any other succeeds with its `body`.
 *
 * @example
 * const api = yield* Script.effect([503, { status: 429, retryAfter: "2 seconds" }, Effect.succeed("done")])
 */
export const effect = <const Steps extends ReadonlyArray<Step>>(
  steps: Steps
): Effect.Effect<EffectScript<SuccessOf<Steps[number]>, ErrorOf<Steps[number]>>> =>
  Effect.sync(() => {
    const tape = new Tape<Step, Attempt>(steps)
    const call = Effect.clockWith((clock) => {
      const step = tape.next(clock, { at: wallMillis(clock) })
      return Effect.isEffect(step) ? step : playAsEffect(step)
    })
    return { attempts: tape.attempts, gaps: tape.gaps, call: call as never }
  })

/**
 * A dependency as an HttpClient and as a `fetch`.
 *
 * @example
 * const api = yield* Script.http([503, "reset", { body: { id: 7 } }])
 */
export const http = (replies: ReadonlyArray<Reply>): Effect.Effect<HttpScript> =>
  Effect.clockWith((madeOn) => {
    const tape = new Tape<Reply, HttpAttempt>(replies)

    const fetchOn =
      (clock: Clock.Clock): typeof globalThis.fetch =>
      async (input, init) => {
        const signal = signalOf(input, init)
        signal?.throwIfAborted()
        const request = new Request(input, init)
        const { method, url } = request
        const body = await request.text()
        const attempt = {
          at: wallMillis(clock),
          method,
          url,
          headers: Object.fromEntries(request.headers),
          body
        }
        return playAsFetch(tape.next(clock, attempt, `, ${method} ${new URL(url).pathname}`), clock, signal)
      }

    const layer = unwrapLayer(
      Effect.map(platform, ({ FetchHttpClient, HttpClient }) => {
        const scripted = HttpClient.transformResponse(<A, E>(send: Effect.Effect<A, E>) =>
          Effect.clockWith((clock) => Effect.provideService(send, FetchHttpClient.Fetch, fetchOn(clock)))
        )
        return Layer.effect(HttpClient.HttpClient, Effect.map(HttpClient.HttpClient, scripted)).pipe(
          Layer.provide(FetchHttpClient.layer)
        )
      })
    )

    return Effect.succeed({ attempts: tape.attempts, gaps: tape.gaps, layer, fetch: fetchOn(madeOn) })
  })
