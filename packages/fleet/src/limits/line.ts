// All that the shared limits know of a policy, a gate and a call.
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { RateLimits, RateLimitSettings } from "@seawall/kernel/control/RateLimits"

/** A policy's limits. It is a new object whenever they change. */
export interface Configured {
  readonly sharedLimits: ReadonlyArray<RateLimitSettings>
  readonly userLimits: ReadonlyArray<RateLimitSettings>
  readonly strict: boolean
}

/** One attempt that needs a turn. */
export interface Waiter {
  readonly entrant: {
    readonly plan: { readonly user?: string | undefined; readonly cost?: Cost | undefined }
    readonly settings: { readonly queue: number }
  }
  /** This member's own count of the user's limits, if the policy has any. */
  readonly userEntry: { readonly state: RateLimits } | undefined
  /** Its neighbours in its lane. */
  readonly before: Waiter | undefined
  readonly after: Waiter | undefined
  /** Set while it waits. */
  readonly resume: unknown
  /** Where its turn came from. Only the limits read it. */
  grant: unknown
}

/** Waiters of one user, who go one after another. */
export interface Lane {
  readonly size: number
  readonly first: Waiter | undefined
  readonly last: Waiter | undefined
}

/** The gate at which the calls wait. */
export interface Line {
  readonly key: string | undefined
  /** This member's own count of the limits that are common to all users. */
  ownCount(): RateLimits | undefined
  waiting(): number
  /** Whether all else lets the call go now. A turn is fetched only for a call that could use it. */
  isClear(waiter: Waiter, now: number): boolean
  /** Has the waiter's lane looked at again by the next `pump`. */
  wake(waiter: Waiter): void
  pump(now: number): void
  /** The store has answered, so calls that may not wait can be refused. Unless `refused`, all turns were granted. */
  answered(now: number, refused: boolean): void
}
