import { durationOf } from "#compat/duration"
import { wallMillis } from "#compat/clock"
import type { AttemptError } from "@seawall/core/Errors"
import { timersOf } from "@seawall/core/adapter"
import type * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { answerOf, errorOf, fetchFailure, type Reply, responseOf } from "./replies.ts"

/** A reply as the outcome of an effect: the body, or one of Seawall's errors. */
export const playAsEffect = (reply: Reply): Effect.Effect<unknown, AttemptError> => {
  if (reply === "hang") return Effect.never
  const answer = typeof reply === "string" ? {} : answerOf(reply)
  const outcome = Effect.clockWith((clock) => {
    const error = errorOf(typeof reply === "string" ? reply : answer, wallMillis(clock))
    return error ? Effect.fail(error) : Effect.succeed(answer.body)
  })
  return answer.after === undefined ? outcome : Effect.delay(outcome, durationOf(answer.after))
}

/** Waits on a Clock from outside Effect, and rejects as `fetch` does if the signal aborts. */
export const wait = (clock: Clock.Clock, millis: number, signal: AbortSignal | null | undefined): Promise<void> =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    if (millis === 0) return resolve()
    const timers = timersOf(clock)
    const abort = (): void => {
      timer?.cancel()
      reject(signal?.reason)
    }
    const finish = (): void => {
      signal?.removeEventListener("abort", abort)
      resolve()
    }
    const timer = millis === Infinity ? undefined : timers.at(timers.now() + millis, finish)
    signal?.addEventListener("abort", abort, { once: true })
  })

/** A reply as the outcome of a `fetch`. */
export const playAsFetch = async (
  reply: Reply,
  clock: Clock.Clock,
  signal: AbortSignal | null | undefined
): Promise<Response> => {
  if (reply === "refused" || reply === "reset") throw fetchFailure(reply)
  const answer = reply === "hang" ? { after: Infinity } : answerOf(reply)
  await wait(clock, Duration.toMillis(durationOf(answer.after ?? 0)), signal)
  return responseOf(answer)
}

/** The signal that a call of `fetch` obeys. */
export const signalOf = (input: RequestInfo | URL, init: RequestInit | undefined): AbortSignal | null | undefined =>
  init?.signal ?? (input instanceof Request ? input.signal : undefined)
