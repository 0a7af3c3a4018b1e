/** What kind of trouble each error is, and the advice that its message ends with. */
export const faults = {
  InvalidRequestError: { category: "content", advice: "Fix the request; sending it again will fail again." },
  AuthenticationError: { category: "content", advice: "Check or renew the credential." },
  PermissionError: { category: "content", advice: "Grant this credential the permission, or use another." },
  QuotaError: { category: "content", advice: "Raise the quota, free some of it or check billing." },
  NotFoundError: { category: "content", advice: "Check the name or id, and that the resource still exists." },
  AlreadyExistsError: { category: "content", advice: "Use the existing resource, or choose another name." },
  UnusableEndpointError: { category: "content", advice: "Check the URL, its certificate and the protocol." },
  StateConflictError: { category: "conflict", advice: "Check the resource's state, and try again once it fits." },
  RateLimitError: { category: "transient", advice: "Slow down, then try again." },
  ServerError: { category: "transient", advice: "Try again later." },
  TimeoutError: { category: "transient", advice: "Try again later, or allow more time." },
  NetworkError: { category: "transient", advice: "Check the connection, then try again." }
} as const

export type FaultTag = keyof typeof faults
export type Category = (typeof faults)[FaultTag]["category"]

/** Why one attempt failed. It holds no secret, so any part of it may be shown or logged. */
export interface Diagnosis {
  readonly tag: FaultTag
  /** Whether another attempt could succeed. Whether it is safe is a separate question. */
  readonly retryable: boolean
  /** False only when the request provably had no effect. */
  readonly mayHaveApplied: boolean
  /** The server's hint, in milliseconds. */
  readonly retryAfter?: number | undefined
  readonly status?: number | undefined
  /** The provider's or the transport's own name for the fault. */
  readonly code?: string | undefined
  /** The provider's own words. */
  readonly detail?: string | undefined
  /** The state that a conflict reports for its resource. */
  readonly state?: string | undefined
  readonly method?: string | undefined
  /** The request's address, without credentials, query or fragment. */
  readonly url?: string | undefined
  readonly idempotencyKey?: string | undefined
  /** The response carries `finishedHeader`: a policy further in has already given up on it, perhaps on a write. */
  readonly finished?: boolean | "in doubt" | undefined
  /** The server says that the limit which refused it covers all of the account's requests. */
  readonly global?: true | undefined
}

/** Marks a response that a policy has finished with. Its value is the tag of the error that ended the call. */
export const finishedHeader = "seawall-finished"

/** What a server reports about one of its limits. */
export interface Allowance {
  /** What the limit counts: "requests", "tokens", "input-tokens" and so on. */
  readonly unit: string
  readonly remaining: number
  readonly limit?: number | undefined
  /** Milliseconds until the limit resets. */
  readonly resetIn: number
  /** "steadily" for a bucket that is full again at the reset; "at-reset" for a window that gives nothing before it. */
  readonly refills: "steadily" | "at-reset"
  /** The server's name for the bucket that it belongs to. */
  readonly bucket?: string | undefined
  /** Each top-level resource has a bucket of that name to itself. */
  readonly perResource?: boolean | undefined
}

/** What one attempt uses, by unit, besides the one request that it always counts as. */
export type Cost = Readonly<Record<string, number>>
