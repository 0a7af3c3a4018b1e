/** What the gate is told when an attempt ends. */
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Outcome } from "@seawall/kernel/control/Health"
import { healthOutcome, leavesDoubt } from "@seawall/kernel/control/retry"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Record from "effect/Record"
import type { Call, Step } from "./call.ts"
import { diagnosisOf } from "../errors/diagnose.ts"
import { examine, withoutTransients } from "../errors/examine.ts"
import type { Pass } from "../gate/pass.ts"
import type { Recognised } from "../errors/recognise.ts"
import { isCut } from "./supervise.ts"

/** A failed attempt, after the gate has heard of it. */
export interface Failure {
  readonly cause: Cause.Cause<unknown>
  readonly known: Recognised | undefined
  readonly pass: Pass
  readonly at: number
  /** Whether the retry budget allows another attempt. */
  readonly affordable: boolean
  /** Whether a write nested in it was applied, or may have been. */
  readonly nestedWrite: boolean
  /** Whether it cut short the retries of a nested call. Trying again would multiply them. */
  readonly cutRetries: boolean
}

/** A mistake in `usage` must not lose the result, so the estimate then stands. */
export const usedBy = <A>(usage: (result: A) => Cost | undefined, result: A): Cost => {
  try {
    return { ...usage(result) }
  } catch {
    return {}
  }
}

const outcomeOf = <A>(call: Call<A>, pass: Pass, known: Recognised | undefined, cut: boolean, now: number): Outcome => {
  // An attempt that was left little of its usual time says nothing about the dependency.
  if (cut && now - pass.admittedAt < Math.min(call.settings.timeout, call.settings.deadline) / 2) return "abandoned"
  if (known?.ending === undefined) return known === undefined ? "neutral" : healthOutcome(known.diagnosis)
  return known.ending.last === undefined ? "abandoned" : healthOutcome(diagnosisOf(known.ending.last))
}

/** Tells the gate of a failure, and gives the attempt's place back. */
export const recordFailure = <A>(
  call: Call<A>,
  pass: Pass,
  cause: Cause.Cause<unknown>,
  known: Recognised | undefined
): Failure => {
  const { frame, gate } = pass
  const now = call.timers.now()
  const outcome = outcomeOf(call, pass, known, isCut(cause), now)
  const diagnosis = known?.diagnosis
  if (diagnosis?.retryAfter !== undefined) call.hintedUntil = Math.max(call.hintedUntil, now + diagnosis.retryAfter)
  gate.settle(pass, now, outcome, diagnosis)
  if (diagnosis?.mayHaveApplied === false && call.plan.cost) {
    const nothing = Record.map(call.plan.cost, () => 0)
    gate.charge(pass, now, nothing)
  }

  let affordable = true
  if ((outcome === "failure" || outcome === "timeout") && diagnosis?.retryable && pass.ticket !== undefined) {
    const mayRepeat = call.isRepeatable || call.plan.lookup !== undefined || !leavesDoubt(diagnosis, call.isWrite)
    if (call.attempts >= call.settings.attempts) gate.health.exhausted(now, call.attempts, call.startedAt)
    else if (mayRepeat) affordable = gate.health.spendRetry()
    gate.notice(now, call.fiber)
  }
  gate.leave(pass, now)
  return {
    cause,
    known,
    pass,
    at: now,
    affordable,
    nestedWrite: frame !== undefined && (frame.openWrites > 0 || frame.wrote),
    cutRetries: frame?.cutRetries === true
  }
}

/** Tells the gate of a success, and gives the time of it. */
export const attemptSucceeded = <A>({ plan, timers }: Call<A>, pass: Pass, result: A): number => {
  const { gate } = pass
  const now = timers.now()
  gate.settle(pass, now, "success")
  if (plan.usage !== undefined) gate.charge(pass, now, usedBy(plan.usage, result))
  if (!pass.held) gate.leave(pass, now)
  else {
    gate.reconsider(pass, now)
    pass.forgetCall()
  }
  return now
}

/** Whether an attempt ended in a defect or an interruption, which no policy retries. */
export const isAborted = (cause: Cause.Cause<unknown>): boolean =>
  !Cause.isFailType(cause) && (Cause.isDie(cause) || !Cause.isFailure(cause))

/** Examines a failure and tells the gate of it. A defect or an interruption does not go to `onFailure`. */
export const attemptFailed = <A, B>(
  call: Call<A>,
  pass: Pass,
  cause: Cause.Cause<unknown>,
  onFailure: (failure: Failure) => Step<B>
): Step<B> => {
  const abandon = (ending: Cause.Cause<unknown>): Step<never> => {
    pass.gate.abandon(pass, call.timers.now())
    return Effect.failCause(withoutTransients(ending))
  }
  if (isAborted(cause)) return abandon(cause)
  return Effect.matchCauseEffect(
    Effect.suspend(() => examine(call, cause, call.timers.now() - pass.admittedAt)),
    { onSuccess: (known) => onFailure(recordFailure(call, pass, cause, known)), onFailure: abandon }
  )
}
