/** What the gate is told when an attempt ends. */
import { defectsOf, errorsOf } from "#compat/cause"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import { isFailure, type Outcome } from "@seawall/kernel/control/attempts"
import { healthOutcome, leavesDoubt } from "@seawall/kernel/control/retry"
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Record from "effect/Record"
import { diagnosisOf } from "../errors/classify.ts"
import type { FaultOrEnding } from "../errors/fault.ts"
import { withTransactionFailures } from "../errors/transactions.ts"
import type { CallAttempt } from "./attempt.ts"
import type { Call } from "./call.ts"
import { classifyAttempt, withoutTransients } from "./classifyAttempt.ts"
import type { Erased } from "./contract.ts"
import type { Failed, Failure, Succeeded } from "./states.ts"
import { vacate } from "./stragglers.ts"
import { isCut } from "./supervise.ts"

/** After a stall of this process for so many milliseconds, an attempt's latency says nothing of the dependency. */
const longStall = 1000

/** A mistake in `usage` must not lose the result, so the estimate then stands. */
export const usedBy = <A>(usage: (result: A) => Cost | undefined, result: A): Cost => {
  try {
    return { ...usage(result) }
  } catch {
    return {}
  }
}

export const attemptSucceeded = <A>({ plan, timers }: Call<A>, attempt: CallAttempt, result: A): Succeeded<A> => {
  const { frame, limit, pass } = attempt
  const at = timers.now()
  frame.close()
  pass.gate.settle(pass, at, limit.stalled < longStall ? "success" : "abandoned")
  if (plan.usage !== undefined) pass.gate.charge(pass, at, usedBy(plan.usage, result))
  attempt.release(at)
  return { _tag: "Succeeded", result, at }
}

const outcomeOf = (known: FaultOrEnding | undefined): Outcome => {
  if (known?.ending === undefined) return known === undefined ? "neutral" : healthOutcome(known.diagnosis)
  return known.ending.last === undefined ? "abandoned" : healthOutcome(diagnosisOf(known.ending.last))
}

/** Whether a failure must not count against the dependency: this process stalled, or a deadline left too little time. */
const wasUnfair = <A>(call: Call<A>, { limit, pass }: CallAttempt, cut: boolean, now: number): boolean => {
  const { deadline, timeout } = call.settings
  const hurried = cut && now >= call.deadline && now - pass.admittedAt < Math.min(timeout, deadline) / 2
  return hurried || limit.stalled >= longStall
}

/** Tells the gate of a failure, and gives the attempt's place back. */
const recordFailure = <A>(
  call: Call<A>,
  attempt: CallAttempt,
  cause: Cause.Cause<unknown>,
  known: FaultOrEnding | undefined
): Failure => {
  const { credential, frame, pass } = attempt
  const { gate } = pass
  const at = call.timers.now()
  const outcome = wasUnfair(call, attempt, isCut(cause), at) ? "abandoned" : outcomeOf(known)
  const diagnosis = known?.diagnosis
  if (diagnosis?.retryAfter !== undefined) call.hintedUntil = Math.max(call.hintedUntil, at + diagnosis.retryAfter)
  gate.settle(pass, at, outcome, diagnosis)
  if (diagnosis?.mayHaveApplied === false && call.plan.cost) {
    const nothing = Record.map(call.plan.cost, () => 0)
    gate.charge(pass, at, nothing)
  }

  let affordable = true
  if (isFailure(outcome) && diagnosis?.retryable) {
    const mayRepeat = call.isRepeatable || call.plan.lookup !== undefined || !leavesDoubt(diagnosis, call.isWrite)
    if (call.attempts >= call.settings.attempts) gate.exhausted(pass, at, call.startedAt)
    else if (mayRepeat) affordable = gate.spendRetry(pass, at)
  }
  vacate(call, attempt, at)
  return { cause, known, pass, at, credential, affordable, frame }
}

/** Whether an attempt ended in a defect or an interruption, which no policy retries. */
const isAborted = (cause: Cause.Cause<unknown>): boolean => defectsOf(cause).length > 0 || errorsOf(cause).length === 0

/** Classifies a failure and tells the gate of it. A defect or an interruption is passed on. */
export const attemptFailed = <A>(call: Call<A>, attempt: CallAttempt, raised: Cause.Cause<unknown>): Erased<Failed> => {
  const { frame, pass } = attempt
  const cause = withTransactionFailures(raised)
  frame.close()
  const abandon = (ending: Cause.Cause<unknown>): Erased<never> => {
    const now = call.timers.now()
    pass.gate.settle(pass, now, "abandoned")
    vacate(call, attempt, now)
    return Effect.failCause(withoutTransients(ending))
  }
  if (isAborted(cause)) return abandon(cause)
  return Effect.matchCauseEffect(
    Effect.suspend(() => classifyAttempt(call, cause, call.timers.now() - pass.admittedAt)),
    {
      onSuccess: (known) => Effect.succeed({ _tag: "Failed", failure: recordFailure(call, attempt, cause, known) }),
      onFailure: abandon
    }
  )
}

/** The same for an attempt that had succeeded, and whose stream has failed since. */
export const attemptRelapsed = <A>(
  call: Call<A>,
  attempt: CallAttempt,
  cause: Cause.Cause<unknown>
): Erased<Failed> => {
  const { pass } = attempt
  if (isAborted(cause)) return Effect.failCause(withoutTransients(cause))
  return Effect.map(classifyAttempt(call, cause, call.timers.now() - pass.admittedAt), (known) => {
    call.keepVigil()
    pass.entrant = call
    pass.gate.reopen(pass, call.timers.now())
    // Whatever the error says, there was output, so the cost is not given back.
    const spent = known?.diagnosis ? { ...known, diagnosis: { ...known.diagnosis, mayHaveApplied: true } } : known
    const failure = {
      ...recordFailure(call, attempt, cause, spent),
      known,
      // A stream that goes on from its last element repeats nothing that was nested in it.
      frame: undefined,
      // A credential that was renewed while the stream ran may have expired too, so a 401 now asks for another.
      credential: call.refresher.generation
    }
    return { _tag: "Failed", failure }
  })
}
