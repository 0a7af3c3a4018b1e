import type { DurationInput } from "#compat/duration"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Effect } from "effect/Effect"
import type { Option } from "effect/Option"
import type { Schedule } from "effect/Schedule"
import type { AttemptError } from "./Errors.ts"

/** `"retry"` treats an error as a passing server fault. `"stop"` ends the call with it. */
export type Verdict = "retry" | "stop"

/** Your own rule. Return nothing to leave the error to Seawall's rules. */
export type Classify<E = unknown> = (error: E) => Verdict | AttemptError | undefined

/** Options that a policy sets for all calls and that one call may override. */
export interface RetryOptions<E = unknown> {
  /** The most attempts that a call makes, the first included. Default 5. */
  readonly attempts?: number | undefined
  /** The waits between attempts. It can end a call early, but never lifts `attempts`. Default `Backoff.standardDelays`. */
  readonly backoff?: Schedule<unknown, AttemptError> | undefined
  /** The limit on one attempt. None by default; over HTTP, 305 seconds of silence. */
  readonly timeout?: DurationInput | undefined
  /** The limit on the whole call, waits included. None by default. */
  readonly deadline?: DurationInput | undefined
  /** How long a call waits for an unhealthy dependency. Default: the deadline, else 30 seconds, renewed while a backlog drains. */
  readonly patience?: DurationInput | undefined
  /** The most calls that may wait at the gate. Default 100,000. Zero refuses a call that would wait. */
  readonly queue?: number | undefined
  /** A call's rule is asked before the policy's, and both before Seawall's. */
  readonly classify?: Classify<E> | undefined
  /** Sends a second copy of a slow call that is safe to repeat. Off by default. */
  readonly hedge?: boolean | HedgeOptions | undefined
}

export interface HedgeOptions {
  /** A fixed delay before the second copy. By default it is learned from the slowest calls. */
  readonly after?: DurationInput | undefined
  /** The most extra requests, as a share of all calls. Default 0.05. */
  readonly extraLoad?: number | undefined
}

export interface BreakerOptions {
  /** Opens after this many first attempts fail in a row. Default 8. */
  readonly consecutive?: number | undefined
  /** Opens when this share of the last `sample` first attempts failed. Default 0.75 of 20. */
  readonly failureRate?: number | undefined
  readonly sample?: number | undefined
  /** Counts a success that took longer than this as a failure. Off by default. */
  readonly slowCall?: DurationInput | undefined
  /** A health check, sent in place of a waiting call while the circuit is open. Failure or `false` means down. */
  readonly probe?: Effect<unknown, unknown> | ((key: string | undefined) => Effect<unknown, unknown>) | undefined
}

export interface BudgetOptions {
  /** How many retries may fail before more must be earned. Default 20. */
  readonly reserve?: number | undefined
  /** The retries that one success earns. Default 0.2. */
  readonly ratio?: number | undefined
}

export interface WindowOptions {
  /** The window never allows fewer attempts in flight than this. Default 1. */
  readonly min?: number | undefined
}

export interface PaceOptions {
  /** The pace is never slower than this many calls a second. Default 0.1. */
  readonly min?: number | undefined
}

/** At most `limit` in any period of length `per`. */
export interface RateLimit {
  readonly limit: number
  readonly per: DurationInput
  /** The entry of a call's `cost` that this limit counts. By default it counts attempts. */
  readonly unit?: string | undefined
  /** Gives each `user` a limit of their own, where by default all share one. */
  readonly perUser?: boolean | undefined
  /** In a fleet, refuses calls while the store is out of reach. By default each member then keeps to its share. */
  readonly strict?: boolean | undefined
}

export interface Options extends RetryOptions {
  /** Names the policy in errors and telemetry. */
  readonly name?: string | undefined
  /** A server's hint longer than this ends the call at once. Default 60 seconds. */
  readonly maxRetryAfter?: DurationInput | undefined
  /** Renews the credential after a 401, once for all the calls that met it. */
  readonly refresh?: Effect<unknown, unknown> | undefined
  readonly breaker?: boolean | BreakerOptions | undefined
  readonly budget?: boolean | BudgetOptions | undefined
  readonly window?: boolean | WindowOptions | undefined
  readonly pace?: boolean | PaceOptions | undefined
  /** The most attempts in flight at once. None by default. */
  readonly bulkhead?: number | undefined
  /** A call goes when all of these have room. None by default. */
  readonly rateLimit?: RateLimit | ReadonlyArray<RateLimit> | undefined
}

/** What a state check saw. */
export interface ResourceState {
  readonly name: string
  /** "busy" passes by itself, "settled" stays as it is, and "failed" needs repair. */
  readonly phase: "busy" | "settled" | "failed"
}

export interface CallOptions<A = unknown, E = unknown, R = never> extends RetryOptions<E> {
  /** Gives an origin, a shard or a tenant a gate of its own. */
  readonly key?: string | undefined
  /** The user or session that `perUser` rate limits charge. */
  readonly user?: string | undefined
  /** A label for the kind of call, such as `"search"`. If only one route fails, only its calls are held. */
  readonly route?: string | undefined
  /** A `"background"` call uses only what other calls leave of a limit, and is the first to wait. */
  readonly priority?: "normal" | "background" | undefined
  /** What each attempt is expected to use, by unit: `{ tokens: 1200 }`. */
  readonly cost?: Cost | undefined
  /** What the call did use. The rate limits are corrected by the difference from `cost`. */
  readonly usage?: ((result: A) => Cost) | undefined
  /** Reads the resource's state. After a conflict it is polled until the resource settles. */
  readonly state?: Effect<ResourceState, unknown, R> | undefined
  /** Gives the result if a retry after a lost reply finds the resource gone, as a repeated delete does. */
  readonly ifMissing?: Effect<A, unknown, R> | undefined
}

/** Finds what a write made. Nothing, or an empty list, means that it is absent. A failure does not. */
export type Lookup<A, R = never> = Effect<Option<A> | A | null | undefined, unknown, R>

export interface WriteOptions<A = unknown, E = unknown, R = never> extends CallOptions<A, E, R> {
  /** Declares that applying the write twice does no harm. */
  readonly idempotent?: boolean | undefined
  /** The key that every attempt sends, to a server that honours it. */
  readonly idempotencyKey?: string | undefined
  /** Looks for what the write would have made, after a lost reply. What it finds is the result. */
  readonly lookup?: Lookup<A, R> | undefined
  /** How long a write may take to show in `lookup`. It is not sent again sooner. Default 30 seconds. */
  readonly lookupLag?: DurationInput | undefined
  /** Declares the name unique. It gives the result if a duplicate error follows an attempt of unknown outcome. */
  readonly ifExists?: Effect<A, unknown, R> | undefined
}
