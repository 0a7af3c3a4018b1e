import { draw, hintRange } from "./delay.ts"
import { type Diagnosis, faults, isIdempotentMethod } from "../classify/Diagnosis.ts"

export const retryDefaults = { attempts: 5, maxRetryAfter: 60_000, patience: 30_000, lookupLag: 30_000 } as const

/** Whether a failure leaves a write in doubt. A request with an unsafe method is a write, declared or not. */
export const leavesDoubt = (diagnosis: Diagnosis, declaredWrite: boolean): boolean =>
  diagnosis.finished === "in doubt" ||
  (diagnosis.mayHaveApplied &&
    (declaredWrite || (diagnosis.method !== undefined && !isIdempotentMethod(diagnosis.method))))

/** Content errors, conflicts and throttling show a dependency that is answering, so they do not count against it. */
export const healthOutcome = ({ tag }: Diagnosis): "timeout" | "failure" | "neutral" =>
  tag === "TimeoutError"
    ? "timeout"
    : faults[tag].category === "transient" && tag !== "RateLimitError"
      ? "failure"
      : "neutral"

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
