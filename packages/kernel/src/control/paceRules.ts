/** How a pace changes, as pure steps. Rates are attempts a second. */
import { clamp } from "../clamp.ts"
import type { Refusals } from "./Refusals.ts"

export type PaceReason =
  | "requests are being throttled"
  | "every request is being throttled"
  | "the server limits the requests in flight"
  | "slowing down did not make refusals rarer"
  | "the failures are an outage, not a limit"
  | "it has held nothing back for a while"

export interface Speed {
  /** Infinity while unpaced. */
  readonly rate: number
  /** The share by which each attempt raises the rate. It is high while the limit is unknown. */
  readonly boldness: number
}

/** Doubles the rate in about a dozen attempts. */
export const bold = 0.05
/** Regains a cut in about sixty attempts, so a settled pace has 2 or 3% of its attempts refused. */
const settled = 0.001

/** What is known of the calls when one is refused. */
export interface Pressure {
  /** Whether new calls keep coming although the earlier ones wait. The workers of a batch do not. */
  readonly steady: boolean
  /** The cuts in a row that were soon followed by another refusal. */
  readonly futileCuts: number
}

/**
 * Whether the refusals are random, so that cutting the rate is useless. Other clients on a shared limit make it look
 * that way too, so this needs strong evidence. It needs less if calls are piling up, or if refusals were random before.
 * With both, it is enough that most calls get through.
 */
const isFutile = (
  rate: number,
  { baseline, best, passed, share }: Refusals,
  { futileCuts, steady }: Pressure
): boolean => {
  if (steady && baseline > 0) return share < 0.4
  if (passed === 0) return false
  if (steady || baseline > 0) return rate < 0.9 * best || futileCuts >= 4
  // A large share of refusals usually means a crowded limit, so the rate must then have fallen further.
  return rate < Math.min(0.55, (1 - share) ** 4) * best
}

/** What a refusal does to a pace, and why. */
export const afterRefusal = (
  { boldness, rate }: Speed,
  refusals: Refusals,
  pressure: Pressure
): Speed & { readonly reason: PaceReason } => {
  // With nothing let through there is no rate to learn. The pace waits instead, and after a long run starts afresh.
  if (refusals.isShut)
    return { rate, boldness: refusals.run >= 6 ? bold : boldness, reason: "every request is being throttled" }
  if (isFutile(rate, refusals, pressure)) {
    return { rate: Infinity, boldness, reason: "slowing down did not make refusals rarer" }
  }
  // The faster the rate was rising, the further it has overshot.
  const cut = clamp(10 * boldness, 0.1, 0.3)
  return {
    rate: clamp(1.5 * refusals.throughput, rate / 2, rate * (1 - cut)),
    boldness: refusals.passed > 0 ? Math.max(settled, boldness / 4) : boldness,
    reason: "requests are being throttled"
  }
}

/**
 * What an attempt that used its turn does to a pace. The longer nothing is refused, the faster the rate rises.
 * `urgency` is the share of its time to the deadline that the attempt spent waiting.
 */
export const afterTurn = ({ boldness, rate }: Speed, steady: boolean, urgency: number): Speed => {
  // A slow pace learns from few attempts, so each counts for more. Calls that would be lost by waiting push harder.
  const wanted = Math.max(boldness * Math.max(1, 0.5 / rate), steady ? 10 * settled : 0, urgency ** 3)
  // Refusals must have time to come back, so it at most doubles in about a second.
  return { rate: rate * (1 + Math.min(wanted, 1 / rate, 1)), boldness: Math.min(boldness * (1 + 1 / 60), 3 * bold) }
}
