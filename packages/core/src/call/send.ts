import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import * as Effect from "effect/Effect"
import type { Call, Step } from "./call.ts"
import type { Attempt } from "./contract.ts"
import { Frame, whenCleared, withFrame } from "./frame.ts"
import type { Pass } from "../gate/pass.ts"
import { attemptFailed, attemptSucceeded, type Failure } from "./settle.ts"
import { type Restore, supervise } from "./supervise.ts"
import type { Timers } from "./timers.ts"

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

/** Counts an attempt, and gives its effect. */
const begin = <A>(call: Call<A>, pass: Pass): Step<A> => {
  const { work } = call
  call.attempts++
  pass.credential ??= call.refresher.generation
  const effect =
    typeof work !== "function" || Effect.isEffect(work)
      ? (work as Step<A>)
      : Effect.suspend(() => work(viewOf(call, pass), pass, call))
  if (call.outer === undefined) return effect
  if (call.isWrite) call.expose(true)
  return whenCleared(effect, call.outer)
}

/**
 * Makes one admitted attempt, and gives its place back however it ends. It must be called uninterruptibly.
 * Defects and interruption go to neither continuation.
 */
export const send = <A, B>(
  call: Call<A>,
  pass: Pass,
  restore: Restore,
  onSuccess: (result: A, now: number) => Step<B>,
  onFailure: (failure: Failure) => Step<B>
): Step<B> => {
  const { deadline, outer, plan, timers } = call
  const effect = begin(call, pass)
  const until = cutAt(call, pass)
  const frame = (pass.frame = new Frame(outer, timers, deadline, pass))
  const running =
    until === Infinity ? withFrame(restore(effect), frame) : supervise(effect, frame, until, restore, plan.discard)
  return Effect.matchCauseEffect(running, {
    onSuccess: (result) => onSuccess(result, attemptSucceeded(call, pass, result)),
    onFailure: (cause) => attemptFailed(call, pass, cause, onFailure)
  })
}
