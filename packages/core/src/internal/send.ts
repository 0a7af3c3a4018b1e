import type { Cost } from "@seawall/kernel/Diagnosis"
import type { Outcome } from "@seawall/kernel/Health"
import { healthOutcome, leavesDoubt } from "@seawall/kernel/retry"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Record from "effect/Record"
import type { Call, Step } from "./call.ts"
import type { Attempt } from "./contract.ts"
import { examine, withoutTransients } from "./examine.ts"
import { Frame, inFrame, whenCleared } from "./frame.ts"
import type { Pass } from "./gate/pass.ts"
import { diagnosisOf } from "./diagnose.ts"
import type { Recognised } from "./recognise.ts"
import { Cut, type Restore, supervise } from "./supervise.ts"
import type { Timers } from "./timers.ts"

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
  /** Which credential it was sent with. */
  readonly generation: number
}

const hold = (pass: Pass, timers: Timers): ((used?: Cost) => void) => {
  pass.held = true
  return (used) => {
    if (used !== undefined) pass.gate.charge(pass, timers.now(), used)
    pass.held = false
    if (pass.settled) pass.gate.leave(pass, timers.now())
  }
}

const cutAt = <A>({ deadline, settings }: Call<A>, pass: Pass): number =>
  Math.min(pass.admittedAt + settings.timeout, deadline)

export const viewOf = <A>(call: Call<A>, pass: Pass, number = call.attempts): Attempt => ({
  number,
  until: cutAt(call, pass),
  deadline: call.deadline,
  report: (allowances) => pass.pace.report(pass.paceTicket!, call.timers.now(), allowances),
  hold: () => hold(pass, call.timers)
})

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
export const record = <A>(
  call: Call<A>,
  pass: Pass,
  frame: Frame | undefined,
  { cause, generation, known }: Pick<Failure, "cause" | "generation" | "known">
): Failure => {
  const { gate } = pass
  const now = call.timers.now()
  const cut = Cause.isFailType(cause) && cause.error === Cut
  const outcome = outcomeOf(call, pass, known, cut, now)
  const diagnosis = known?.diagnosis
  if (diagnosis?.retryAfter !== undefined) call.hintedUntil = Math.max(call.hintedUntil, now + diagnosis.retryAfter)
  gate.settle(pass, now, outcome, diagnosis)
  if (diagnosis?.mayHaveApplied === false && call.plan.cost)
    gate.charge(
      pass,
      now,
      Record.map(call.plan.cost, () => 0)
    )

  let affordable = true
  if ((outcome === "failure" || outcome === "timeout") && diagnosis?.retryable && pass.ticket !== undefined) {
    const mayRepeat = call.isRepeatable || call.plan.lookup !== undefined || !leavesDoubt(diagnosis, call.isWrite)
    if (call.attempts >= call.settings.attempts) gate.health.exhausted(now, call.attempts, call.startedAt)
    else if (mayRepeat) affordable = gate.health.spendRetry()
    gate.notice(now, pass)
  }
  gate.leave(pass, now)
  return {
    cause,
    known,
    pass,
    at: now,
    affordable,
    generation,
    nestedWrite: frame !== undefined && (frame.openWrites > 0 || frame.wrote),
    cutRetries: frame?.cutRetries === true
  }
}

export const begin = <A>(call: Call<A>, pass: Pass): Step<A> => {
  const { work } = call
  call.attempts++
  const effect =
    typeof work !== "function" || Effect.isEffect(work)
      ? (work as Step<A>)
      : Effect.suspend(() => work(viewOf(call, pass), pass, call))
  if (call.outer === undefined) return effect
  if (call.isWrite) call.expose(true)
  return whenCleared(effect, call.outer)
}

/** Tells the gate of a success, and gives the time of it. */
export const landed = <A>({ plan, timers }: Call<A>, pass: Pass, result: A): number => {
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

export const missed = <A>(
  call: Call<A>,
  pass: Pass,
  frame: Frame,
  { cause, generation }: Pick<Failure, "cause" | "generation">,
  onFailure: (failure: Failure) => Step<A>
): Step<A> => {
  const abandon = (ending: Cause.Cause<unknown>): Step<never> => {
    pass.gate.abandon(pass, call.timers.now())
    return Effect.failCause(withoutTransients(ending))
  }
  if (Cause.isDie(cause) || !Cause.isFailure(cause)) return abandon(cause)
  return Effect.matchCauseEffect(
    Effect.suspend(() => examine(call, cause, call.timers.now() - pass.admittedAt)),
    { onSuccess: (known) => onFailure(record(call, pass, frame, { cause, generation, known })), onFailure: abandon }
  )
}

/**
 * Makes one admitted attempt, and gives its place back however it ends. It must be called uninterruptibly.
 * Defects and interruption go to neither continuation.
 */
export const send = <A>(
  call: Call<A>,
  pass: Pass,
  restore: Restore,
  onSuccess: (now: number) => void,
  onFailure: (failure: Failure) => Step<A>
): Step<A> => {
  const { deadline, outer, plan, timers } = call
  const { generation } = call.refresher
  const effect = begin(call, pass)
  const until = cutAt(call, pass)
  const frame = (pass.frame = new Frame(outer, timers, deadline, pass))
  const running =
    until === Infinity ? inFrame(restore(effect), frame) : supervise(effect, frame, until, restore, plan.discard)
  return Effect.matchCauseEffect(running, {
    onSuccess: (result) => {
      onSuccess(landed(call, pass, result))
      return Effect.succeed(result)
    },
    onFailure: (cause) => missed(call, pass, frame, { cause, generation }, onFailure)
  })
}
