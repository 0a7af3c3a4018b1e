import type { Pace } from "@seawall/kernel/control/Pace"
import { retryDefaults } from "@seawall/kernel/control/retry"
import { Inherits, type Pass, type Refusal } from "./pass.ts"

export const isolated: Refusal = { reason: "circuit open" }

const finiteWait = (time: number, now: number): number | undefined =>
  time > now && time < Infinity ? time - now : undefined

export const isPaused = (pace: Pace, now: number): boolean => pace.pausedUntil > now || pace.refusal(now) !== undefined

/** Why the dependency's health is holding the attempt back, if it is. */
export const distressOf = (pass: Pass, now: number): Refusal | undefined => {
  const { gate } = pass
  if (pass.inherits === Inherits.everything) return undefined
  if (gate.circuit !== "closed") {
    const probeAt = Math.max(gate.health.probeAt(now), gate.shared?.circuit.lease.turnAt(now) ?? now)
    return { reason: "circuit open", retryAfter: finiteWait(probeAt, now) }
  }
  return gate.health.readyAt(now, gate.inBacklog(pass, now)) > now ? { reason: "overloaded" } : undefined
}

/** Why no call that shares the attempt's pace may wait. */
export const paceClosure = ({ gate, pace }: Pass, now: number): Refusal | undefined => {
  const banned = pace.refusal(now)
  if (banned !== undefined) return { reason: "wait too long", retryAfter: banned }
  // Limit headers can also ask for a long wait. The margin is for the jitter on a hint just within the maximum.
  const wait = finiteWait(pace.readyAt(now), now)
  const longest = 1.5 * Math.max(gate.site.settings.maxRetryAfter, retryDefaults.maxRetryAfter)
  return wait !== undefined && wait > longest ? { reason: "wait too long", retryAfter: wait } : undefined
}

/** Why no call like this one may even wait. */
export const closureOf = (pass: Pass, now: number): Refusal | undefined =>
  pass.gate.health.circuit === "isolated" ? isolated : (pass.gate.shared?.closure ?? paceClosure(pass, now))

/** Why this call, by its own options, does not wait as one of `waiting`. */
export const reasonNotToWait = (pass: Pass, now: number, waiting: number): Refusal | undefined => {
  const { deadline, hurried, patience, settings } = pass.entrant
  const crowded = hurried === true || waiting > settings.queue
  const retryAfter = finiteWait(Math.max(pass.turnAt(now), pass.gate.shared?.turnAt(pass, now) ?? now), now)
  const distress = distressOf(pass, now)
  if (distress !== undefined && (patience === 0 || crowded)) return distress
  if (crowded) return { reason: "overloaded", retryAfter }
  return retryAfter !== undefined && now + retryAfter >= deadline ? { reason: "wait too long", retryAfter } : undefined
}
