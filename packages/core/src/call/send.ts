/** Makes one admitted attempt. */
import { enterFrame, type Restore } from "#compat/fiber"
import * as Effect from "effect/Effect"
import type { Pass } from "../gate/pass.ts"
import { awaitAbortable } from "./abortable.ts"
import { CallAttempt } from "./attempt.ts"
import type { Call, Work } from "./call.ts"
import type { Abortable, Erased } from "./contract.ts"
import { visibleToPromises } from "./currentFrame.ts"
import { clearanceOf, Frame, isSuperseded } from "./frame.ts"
import type { Sent } from "./states.ts"
import { before, limited } from "./supervise.ts"
import { TimeLimit } from "./timeLimit.ts"

const refuseStraggler = Effect.suspend(() =>
  Effect.die(
    new Error(
      "Seawall did not send this write, because the attempt that made it ran out of time or lost a hedge, and another has taken its place."
    )
  )
)

/** What the frames around a call want done before each of its attempts, if anything. */
const clearanceFor = <A>(call: Call<A>): Effect.Effect<void> | undefined => {
  const { isWrite, outer, plan } = call
  if (outer === undefined) return undefined
  if (isWrite && plan.idempotent !== true && isSuperseded(outer)) return refuseStraggler
  if (isWrite) call.expose(true)
  return clearanceOf(outer)
}

const isAbortable = <A>(work: Work<A>): work is Abortable<A> => typeof work === "object" && !Effect.isEffect(work)

const replyTo = <A>(call: Call<A>, attempt: CallAttempt, restore: Restore): Erased<A> => {
  const { plan, settings, timers, work } = call
  const { frame, limit } = attempt
  const clearance = clearanceFor(call)
  if (isAbortable(work)) {
    const reply = enterFrame(awaitAbortable(work, attempt, restore), frame)
    return clearance === undefined ? reply : Effect.andThen(restore(before(clearance, timers, limit.until)), reply)
  }
  const isUsers = Effect.isEffect(work)
  const own = isUsers
    ? (work as Erased<A>)
    : Effect.suspend(() => (work as (attempt: CallAttempt) => Erased<A>)(attempt))
  const made = isUsers || call.outer !== undefined ? visibleToPromises(own) : own
  const effect = clearance === undefined ? made : Effect.andThen(clearance, made)
  // Only an effect that may be cut, by its limit or by a hedge, needs a fiber of its own.
  return limit.until === Infinity && settings.hedge === undefined
    ? enterFrame(restore(effect), frame)
    : limited(effect, frame, limit, restore, plan.discard)
}

export const frameFor = <A>({ deadline, outer, timers }: Call<A>, pass: Pass): Frame =>
  new Frame(outer, timers, deadline, pass)

/** It counts the attempt at once. The caller must then run `reply` uninterruptibly, and settle how it ends. */
export const send = <A>(call: Call<A>, pass: Pass, restore: Restore, frame: Frame = frameFor(call, pass)): Sent<A> => {
  const { deadline, settings, timers } = call
  const number = ++call.attempts
  const limit = new TimeLimit(timers, pass.admittedAt, settings.timeout, deadline)
  const attempt = new CallAttempt(number, pass, frame, limit, call.refresher.generation)
  return { _tag: "Sent", attempt, reply: replyTo(call, attempt, restore) }
}
