import type { Outcome } from "./attempts.ts"
import { draw, hintRange } from "./delay.ts"
import { type Diagnosis, faults } from "../classify/Diagnosis.ts"
import { isIdempotentMethod } from "../classify/methods.ts"

export const retryDefaults = { attempts: 5, maxRetryAfter: 60_000, patience: 30_000, lookupLag: 30_000 } as const

/** Whether a failure leaves a write in doubt. A request with an unsafe method is a write, declared or not. */
export const leavesDoubt = (diagnosis: Diagnosis, declaredWrite: boolean): boolean =>
  diagnosis.finished === "in doubt" ||
  (diagnosis.mayHaveApplied &&
    (declaredWrite || (diagnosis.method !== undefined && !isIdempotentMethod(diagnosis.method))))

/** What a failure says of the dependency. Content errors and conflicts show one that is answering. */
export const healthOutcome = ({ retryable, status, tag }: Diagnosis): Outcome => {
  if (tag === "TimeoutError") return "timeout"
  if (tag === "RateLimitError") return retryable ? "throttled" : "neutral"
  if (faults[tag].category !== "transient") return "neutral"
  return status === 503 ? "unavailable" : "failure"
}

export interface WaitLimits {
  /** Milliseconds to the deadline. */
  readonly remaining: number
  readonly maxRetryAfter: number
}

export const hintIsTooLong = (hint: number | undefined, { maxRetryAfter, remaining }: WaitLimits): boolean =>
  hint !== undefined && (hint > maxRetryAfter || hint >= remaining)

/** The wait before a retry: never shorter than the backoff or the hint, whose jitter stays inside the deadline. */
export const waitBeforeRetry = (
  backoff: number,
  hint: number | undefined,
  remaining: number,
  chance: number
): number => {
  if (hint === undefined) return backoff
  const [least, most] = hintRange(hint)
  return Math.max(backoff, least, draw([least, Math.min(most, (least + remaining) / 2)], chance))
}
