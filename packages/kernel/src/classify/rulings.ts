import type { Diagnosis, FaultTag } from "./Diagnosis.ts"

/** The part of a diagnosis that decides what happens next. */
export type Ruling = Pick<
  Diagnosis,
  "tag" | "retryable" | "mayHaveApplied" | "state" | "code" | "retryAfter" | "global"
>

/** A request that was turned away, and so had no effect. */
export const refusal = (tag: FaultTag, retryable = false): Ruling => ({ tag, retryable, mayHaveApplied: false })

export const throttled = refusal("RateLimitError", true)
export const overloaded = refusal("ServerError", true)
export const exhausted = refusal("QuotaError")
export const duplicate = refusal("AlreadyExistsError")
export const malformed = refusal("InvalidRequestError")
export const unusable = refusal("UnusableEndpointError")
export const unsent = refusal("NetworkError", true)
/** A conflict that will pass. */
export const busy = refusal("StateConflictError", true)
/** A conflict that the same request cannot resolve. */
export const conflicting = refusal("StateConflictError")

export const broken: Ruling = { tag: "NetworkError", retryable: true, mayHaveApplied: true }
export const timedOut: Ruling = { tag: "TimeoutError", retryable: true, mayHaveApplied: true }
/** The request that first used this idempotency key is still running, so the write is in doubt. */
export const keyInUse: Ruling = { ...busy, mayHaveApplied: true }

/** A table from groups of names, each written as one string. */
export const byName = (groups: ReadonlyArray<readonly [Ruling, string]>): ReadonlyMap<string, Ruling> =>
  new Map(groups.flatMap(([ruling, names]) => names.split(/\s+/).map((name) => [name, ruling] as const)))
