/** The waits before a retry: a backoff, or until a resource has settled. Each may end the call instead. */
import { waitFor, withFiberMasked } from "#compat/fiber"
import { stepperOf } from "#compat/schedule"
import { hintIsTooLong, waitBeforeRetry } from "@seawall/kernel/control/retry"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import { type AttemptError, isSeawallError } from "../Errors.ts"
import type { Pass, Refusal } from "../gate/pass.ts"
import type { ResourceState } from "../Options.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import { stop } from "./decide.ts"
import { endWith, giveUp } from "./ending.ts"
import { type Ready, ready, type Setback, type State } from "./states.ts"
import { isCut } from "./supervise.ts"
import { sleepUntil, type Timers } from "./timers.ts"
import { longestWatch, watch } from "./watch.ts"

const announceRetry = <A>(call: Call<A>, { cause, fault, frame }: Setback, wait: number): void => {
  if (isCut(cause)) frame?.supersede()
  call.plan.onRetry?.(fault.diagnosis, wait)
  call.emit({ _tag: "Retry", attempt: call.attempts, wait: Duration.millis(wait), error: fault.error })
}

export const retryNow = <A>(call: Call<A>, setback: Setback): Ready => {
  announceRetry(call, setback, 0)
  return ready
}

/** The schedule's next delay, or undefined if it has ended. It is shown steady time, whatever the wall clock does. */
const nextBackoff = <A>(call: Call<A>, error: AttemptError): Effect.Effect<number | undefined> =>
  Effect.flatMap(Clock.currentTimeMillis, (wallNow) => {
    const elapsed = call.timers.now() - call.startedAt
    call.backoff ??= { next: stepperOf(call.settings.backoff), wallStart: wallNow - elapsed }
    return call.backoff.next(Math.round(call.backoff.wallStart + elapsed), error)
  })

/** A call that has a fallback gives up rather than wait for an open circuit or a hint. It does sit out its own backoff. */
const reasonToFallBack = ({ at, known, pass }: Setback, backoff: number): Refusal | undefined => {
  const hint = known?.diagnosis?.retryAfter
  const obstacle = pass.gate.obstacle(pass, at)
  if (obstacle !== undefined && obstacle.reason !== "wait too long") return obstacle
  return obstacle !== undefined || (hint ?? 0) > backoff ? { reason: "wait too long", retryAfter: hint } : undefined
}

/** Sleeps until `time`, or until the circuit opens. */
const sleepWhileClosed = (timers: Timers, pass: Pass, time: number): Effect.Effect<void> =>
  withFiberMasked((fiber, restore) => {
    let stopListening!: () => void
    const woken = waitFor<void>(fiber, (wake) => {
      const timer = timers.at(time, wake)
      const unwatch = pass.gate.onOpen(pass, wake)
      stopListening = () => {
        timer.cancel()
        unwatch()
      }
    })
    return Effect.ensuring(restore(woken), Effect.sync(stopListening))
  })

export const backOff = <A>(call: Call<A>, setback: Setback): Erased<State<A>> => {
  const { at, fault, frame } = setback
  const { finished, retryAfter } = fault.diagnosis
  const hint = call.hintedUntil > at + (retryAfter ?? 0) ? call.hintedUntil - at : retryAfter
  const remaining = call.deadline - at
  const refuse = (reason: Refusal["reason"]): Erased<State<A>> => Effect.succeed(giveUp(call, reason, hint))
  if (call.timers.now() >= call.deadline) return refuse("deadline")
  if (finished || call.plan.replayable?.() === false) return refuse("not retryable")
  if (hintIsTooLong(hint, { remaining, maxRetryAfter: call.policy.maxRetryAfter })) return refuse("wait too long")
  // If the attempt cut short the retries of a nested call, trying again would multiply them.
  if (call.attempts >= call.settings.attempts || frame?.cutRetries) return refuse("attempts")

  const sleep = (backoff: number, chance: number): Erased<State<A>> => {
    const wait = waitBeforeRetry(backoff, hint, remaining, chance)
    if (wait >= remaining) return refuse("deadline")
    const refusal = call.hurried ? reasonToFallBack(setback, backoff) : undefined
    if (refusal !== undefined)
      return Effect.succeed(giveUp(call, refusal.reason, refusal.retryAfter, refusal.restraint))
    announceRetry(call, setback, wait)
    const { hurried, timers } = call
    if (at + wait <= timers.now()) return Effect.succeed(ready)
    return Effect.as(hurried ? sleepWhileClosed(timers, setback.pass, at + wait) : sleepUntil(timers, at + wait), ready)
  }
  return Effect.flatMap(nextBackoff(call, fault.error), (backoff) => {
    if (backoff === undefined) return refuse("attempts")
    if (!setback.affordable) return refuse("budget")
    return hint === undefined ? sleep(backoff, 0) : Effect.flatMap(Random.next, (chance) => sleep(backoff, chance))
  })
}

/** Goes on to another endpoint at once. The one that failed is open to the call again after its backoff, if ever. */
export const moveOn = <A>(call: Call<A>, setback: Setback): Erased<State<A>> => {
  const { affordable, at, fault, pass } = setback
  const { finished, retryable, retryAfter: hint } = fault.diagnosis
  const itinerary = call.itinerary!
  const remaining = call.deadline - at
  if (call.timers.now() >= call.deadline) return Effect.succeed(giveUp(call, "deadline"))
  // A hint is for the endpoint that gave it.
  call.hintedUntil = -Infinity
  const move = (wait: number): State<A> => {
    if (wait < remaining) itinerary.defer(pass.destination!, at + wait)
    else itinerary.drop(pass.destination!)
    announceRetry(call, setback, itinerary.nextAt(at) - at)
    return ready
  }
  const isTooLong = hintIsTooLong(hint, { remaining, maxRetryAfter: call.policy.maxRetryAfter })
  if (!retryable || finished || !affordable || isTooLong) return Effect.sync(() => move(Infinity))
  return Effect.gen(function* () {
    const backoff = yield* nextBackoff(call, fault.error)
    const chance = yield* Random.next
    const mayReturn = backoff !== undefined && !(call.hurried && reasonToFallBack(setback, backoff))
    return move(mayReturn ? waitBeforeRetry(backoff, hint, remaining, chance) : Infinity)
  })
}

/** After a conflict, polls the resource's state until it has settled. */
export const awaitResource = <A>(call: Call<A>, setback: Setback, check: Erased<ResourceState>): Erased<State<A>> => {
  const { deadline, settings, timers } = call
  const { retryable } = setback.fault.diagnosis
  const backingOff: State<A> = { _tag: "BackingOff", setback }
  const until = deadline === Infinity ? timers.now() + longestWatch : deadline
  return Effect.match(
    watch(check, ({ phase }) => phase === "settled", timers, until, settings.timeout),
    {
      onSuccess: ({ reached, waited }) => {
        if (!reached) return giveUp(call, deadline === Infinity ? "wait too long" : "deadline")
        if (waited && call.hintedUntil <= timers.now()) return retryNow(call, setback)
        // The resource was never seen busy, but it may have settled just before the first look. So try once more.
        return call.firstUseOf("blind retry") || retryable ? backingOff : stop(setback)
      },
      onFailure: (error) => {
        if (isSeawallError(error) && error._tag === "StateConflictError") return endWith(Effect.fail(error))
        return retryable ? backingOff : stop(setback)
      }
    }
  )
}
