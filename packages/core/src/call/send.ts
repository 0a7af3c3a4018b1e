/** Makes one admitted attempt. */
import { enterFrame, type Restore } from "#compat/fiber"
import * as Effect from "effect/Effect"
import type { Pass } from "../gate/pass.ts"
import { CallAttempt } from "./attempt.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import { visibleToPromises } from "./currentFrame.ts"
import { Frame, isSuperseded, whenCleared } from "./frame.ts"
import type { Sent } from "./states.ts"
import { limited } from "./supervise.ts"
import { TimeLimit } from "./timeLimit.ts"

const refuseStraggler = Effect.failSync(
  () =>
    new Error(
      "Seawall did not send this write, because the attempt that made it ran out of time or lost a hedge, and another has taken its place."
    )
).pipe(Effect.orDie)

const effectOf = <A>(call: Call<A>, attempt: CallAttempt): Erased<A> => {
  const { isWrite, outer, plan, work } = call
  const effect =
    typeof work !== "function" || Effect.isEffect(work)
      ? visibleToPromises(work as Erased<A>)
      : Effect.suspend(() => work(attempt))
  if (outer === undefined) return effect
  if (isWrite && plan.idempotent !== true && isSuperseded(outer)) return refuseStraggler
  if (isWrite) call.expose(true)
  return whenCleared(effect, outer)
}

export const frameFor = <A>({ deadline, outer, timers }: Call<A>, pass: Pass): Frame =>
  new Frame(outer, timers, deadline, pass)

/** It counts the attempt at once. The caller must then run `reply` uninterruptibly, and settle how it ends. */
export const send = <A>(call: Call<A>, pass: Pass, restore: Restore, frame: Frame = frameFor(call, pass)): Sent<A> => {
  const { deadline, plan, settings, timers } = call
  const number = ++call.attempts
  const limit = new TimeLimit(timers, pass.admittedAt, settings.timeout, deadline)
  const attempt = new CallAttempt(number, pass, frame, limit, call.refresher.generation)
  const effect = effectOf(call, attempt)
  // Only an attempt that may be cut, by its limit or by a hedge, needs a fiber of its own.
  const reply =
    limit.until === Infinity && settings.hedge === undefined
      ? enterFrame(restore(effect), frame)
      : limited(effect, frame, limit, restore, plan.discard)
  return { _tag: "Sent", attempt, reply }
}
