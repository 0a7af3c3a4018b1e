/** The wait before a retry, or the reason that there will be none. */
import { hintIsTooLong, waitBeforeRetry } from "@seawall/kernel/control/retry"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as ScheduleDecision from "effect/ScheduleDecision"
import * as ScheduleIntervals from "effect/ScheduleIntervals"
import type { Call } from "./call.ts"
import { giveUp, type Recovery } from "./ending.ts"
import type { Gate } from "../gate/gate.ts"
import type { Refusal } from "../gate/pass.ts"
import { distressOf, isPaused } from "../gate/refusals.ts"
import type { Fault } from "../errors/recognise.ts"
import type { Failure } from "./settle.ts"
import { sleepUntil } from "./timers.ts"

export const announceRetry = <A>(call: Call<A>, { diagnosis, error }: Fault, wait: number): void => {
  call.plan.onRetry?.(diagnosis, wait)
  call.emit({ _tag: "Retry", attempt: call.attempts, wait: Duration.millis(wait), error })
}

/** The schedule's next delay, or undefined if it has ended. It is stepped on monotonic time. */
const nextBackoff = <A>(call: Call<A>, { error }: Fault): Effect.Effect<number | undefined> =>
  Effect.clockWith((clock) => {
    const elapsed = call.timers.now() - call.startedAt
    const now = Math.round((call.wallStart ??= clock.unsafeCurrentTimeMillis() - elapsed) + elapsed)
    return Effect.map(call.settings.backoff.step(now, error, call.backoffState), ([state, , decision]) => {
      call.backoffState = state
      return ScheduleDecision.isDone(decision)
        ? undefined
        : Math.max(0, ScheduleIntervals.start(decision.intervals) - now)
    })
  })

/** Why a call with a fallback at hand does not wait for its next attempt. A plain backoff is no reason. */
const reasonToLeave = ({ at, known, pass }: Failure, backoff: number): Refusal | undefined => {
  if (pass.gate.circuit !== "closed") return distressOf(pass, at) ?? { reason: "circuit open" }
  const hint = known?.diagnosis?.retryAfter
  return isPaused(pass.pace, at) || (hint ?? 0) > backoff ? { reason: "wait too long", retryAfter: hint } : undefined
}

/** Sleeps until `time`, or until the gate's circuit opens. */
const sleepWhileClosed = (gate: Gate, time: number): Effect.Effect<void> =>
  Effect.async((resume) => {
    const sleepers = (gate.sleepers ??= new Set())
    const stop = (): void => {
      timer.cancel()
      sleepers.delete(wake)
    }
    const wake = (): void => {
      stop()
      resume(Effect.void)
    }
    const timer = gate.site.timers.at(time, wake)
    sleepers.add(wake)
    return Effect.sync(stop)
  })

export const backOff = <A>(call: Call<A>, fault: Fault, failure: Failure): Recovery<A> => {
  const { finished, retryAfter } = fault.diagnosis
  const hint = call.hintedUntil > failure.at + (retryAfter ?? 0) ? call.hintedUntil - failure.at : retryAfter
  const remaining = call.deadline - failure.at
  if (call.timers.now() >= call.deadline) return giveUp(call, "deadline", hint)
  if (finished || call.plan.replayable?.() === false) return giveUp(call, "not retryable", hint)
  if (hintIsTooLong(hint, { remaining, maxRetryAfter: call.policy.maxRetryAfter })) {
    return giveUp(call, "wait too long", hint)
  }
  if (call.attempts >= call.settings.attempts || failure.cutRetries) return giveUp(call, "attempts", hint)

  const sleep = (backoff: number, chance: number): Recovery<A> => {
    const wait = waitBeforeRetry(backoff, hint, remaining, chance)
    if (wait >= remaining) return giveUp(call, "deadline", hint)
    const refusal = call.hurried ? reasonToLeave(failure, backoff) : undefined
    if (refusal !== undefined) return giveUp(call, refusal.reason, refusal.retryAfter)
    announceRetry(call, fault, wait)
    const until = failure.at + wait
    if (until <= call.timers.now()) return Effect.succeedNone
    const slept = call.hurried ? sleepWhileClosed(failure.pass.gate, until) : sleepUntil(call.timers, until)
    return Effect.zipRight(slept, Effect.succeedNone)
  }
  return Effect.flatMap(nextBackoff(call, fault), (backoff) => {
    if (backoff === undefined) return giveUp(call, "attempts", hint)
    if (!failure.affordable) return giveUp(call, "budget", hint)
    return hint === undefined ? sleep(backoff, 0) : Effect.flatMap(Random.next, (chance) => sleep(backoff, chance))
  })
}
