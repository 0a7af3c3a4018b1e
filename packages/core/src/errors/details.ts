import type { DurationInput } from "#compat/duration"
import type * as Redacted from "effect/Redacted"

/** What may be known about a failed attempt. Give what you have when you build an error in `classify`. */
export interface FaultDetails {
  readonly message?: string | undefined
  readonly status?: number | undefined
  /** The provider's or the transport's own name for the fault. */
  readonly code?: string | undefined
  /** The provider's own words. */
  readonly detail?: string | undefined
  /** The least time to wait before another attempt. */
  readonly retryAfter?: DurationInput | undefined
  /** Whether another attempt could succeed. True by default for transient errors. */
  readonly retryable?: boolean | undefined
  /** False only when the request provably had no effect. True by default for server, timeout and network errors. */
  readonly mayHaveApplied?: boolean | undefined
  readonly method?: string | undefined
  /** The request's address, without credentials, query or fragment. */
  readonly url?: string | undefined
  readonly idempotencyKey?: string | undefined
  /** The start of the response's body. It may echo the request, so it is redacted. */
  readonly body?: Redacted.Redacted | undefined
  /** If it holds a request or a secret, a copy without them is kept. */
  readonly cause?: unknown
}
