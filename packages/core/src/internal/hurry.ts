import * as Effect from "effect/Effect"
import type { Gate } from "./gate/gate.ts"
import type { Refusal } from "./gate/pass.ts"
import { distressOf, isPaused } from "./gate/refusals.ts"
import type { Failure } from "./send.ts"

/** Why a call with a fallback at hand does not wait for its next attempt. A plain backoff is no reason. */
export const reasonToLeave = ({ at, known, pass }: Failure, backoff: number): Refusal | undefined => {
  if (pass.gate.circuit !== "closed") return distressOf(pass, at) ?? { reason: "circuit open" }
  const hint = known?.diagnosis?.retryAfter
  return isPaused(pass.pace, at) || (hint ?? 0) > backoff ? { reason: "wait too long", retryAfter: hint } : undefined
}

/** Sleeps until `time`, or until the gate's circuit opens. */
export const sleepWhileClosed = (gate: Gate, time: number): Effect.Effect<void> =>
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
