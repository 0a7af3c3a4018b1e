/** The core's errors, as compat/errors.ts makes them. */
import type { Restraint } from "@seawall/kernel/control/Restraint"
import type { Duration } from "./duration.ts"

/** What may be known about a failed attempt. Give what you have when you build an error in `classify`. */
export interface FaultDetails {
  readonly message?: string | undefined
  readonly status?: number | undefined
  /** The provider's or the transport's own name for the fault. */
  readonly code?: string | undefined
  /** The provider's own words. */
  readonly detail?: string | undefined
  /** The least time to wait before another attempt. */
  readonly retryAfter?: Duration | undefined
  /** Whether another attempt could succeed. True by default for transient errors. */
  readonly retryable?: boolean | undefined
  /** False only when the request provably had no effect. True by default for server, timeout and network errors. */
  readonly mayHaveApplied?: boolean | undefined
  readonly method?: string | undefined
  /** The request's address, without credentials, query or fragment. */
  readonly url?: string | undefined
  readonly idempotencyKey?: string | undefined
  readonly cause?: unknown
}

export interface Tagged<Tag extends string> extends Error {
  readonly _tag: Tag
  /** Milliseconds until another try is worth making, when that is known. */
  readonly retryAfter?: number | undefined
}

export interface Fault<Tag extends string, Category extends string>
  extends Tagged<Tag>, Omit<FaultDetails, keyof Tagged<Tag>> {
  readonly category: Category
  readonly retryable: boolean
  readonly mayHaveApplied: boolean
  /** The start of the response's body. It may echo the request, so logs and JSON leave it out. */
  readonly body?: string | undefined
}

export interface StateConflictError extends Fault<"StateConflictError", "conflict"> {
  readonly state?: string | undefined
}

export interface AlreadyExistsError extends Fault<"AlreadyExistsError", "content"> {
  /** An earlier attempt of this call may have made it. */
  readonly afterUnknownOutcome?: boolean | undefined
}

type Each<Tag, Category extends string> = Tag extends string ? Fault<Tag, Category> : never

/** An error that the same request would meet again. */
export type ContentError =
  | Each<
      `${"InvalidRequest" | "Authentication" | "Permission" | "Quota" | "NotFound" | "UnusableEndpoint"}Error`,
      "content"
    >
  | AlreadyExistsError

/** An error that may pass by itself. */
export type TransientError = Each<`${"RateLimit" | "Server" | "Timeout" | "Network"}Error`, "transient">

/** Why one attempt failed. */
export type AttemptError = ContentError | StateConflictError | TransientError

interface Ending<Tag extends string, Category extends string> extends Tagged<Tag> {
  readonly category: Category
  /** The policy's name. */
  readonly policy?: string | undefined
  readonly attempts: number
  /** Why the last attempt failed. Absent when none was made. */
  readonly last?: AttemptError | undefined
}

export interface GaveUpError extends Ending<"GaveUpError", "gave-up"> {
  readonly reason:
    | "attempts"
    | "deadline"
    | "budget"
    | "circuit open"
    | "overloaded"
    | "wait too long"
    | "store down"
    | "not retryable"
  /** What was holding the call back at the gate, if anything was. */
  readonly restraint?: Restraint | undefined
}

export interface OutcomeUnknownError extends Ending<"OutcomeUnknownError", "outcome-unknown"> {
  /** Send the write again with this key, and the server will not apply it twice. */
  readonly idempotencyKey?: string | undefined
}

/** Every error of Seawall's that a call rejects with. */
export type PolicyError = ContentError | StateConflictError | OutcomeUnknownError | GaveUpError

export type SeawallError = PolicyError | TransientError
