/** The core's options, with functions where it takes effects. conformance.ts keeps the two in step. */
import type { BudgetOptions, PaceOptions, ResourceState, WindowOptions } from "@seawall/core/Options"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Duration } from "./duration.ts"
import type { AttemptError } from "./errors.ts"
import type { Event, OpenTelemetry } from "./telemetry.ts"

/** A function that may be async. Its signal aborts when its result is no longer wanted. */
export type Work<A> = (signal: AbortSignal) => A | PromiseLike<A>

/** Retry n, from 0, waits `min(base × factor^n, max)`, with jitter. */
export interface BackoffOptions {
  /** Default 1 second. */
  readonly base?: Duration | undefined
  /** Default 2. */
  readonly factor?: number | undefined
  /** Default 60 seconds. */
  readonly max?: Duration | undefined
  /** By default up to `base` is added. `"full"` waits from nothing up to the delay, and `"equal"` from half of it. */
  readonly jitter?: false | "full" | "equal" | { readonly add: Duration } | { readonly spread: number } | undefined
}

/** Gives the wait after the attempt that failed, counted from 1, or nothing to give up. */
export type BackoffFunction = (attempt: number, error: AttemptError) => Duration | undefined

/** Options that a policy sets for all calls and that one call may override. */
export interface RetryOptions {
  /** The most attempts that a call makes, the first included. Default 5. */
  readonly attempts?: number | undefined
  /** The waits between attempts. It never lifts `attempts`. A server's longer hint is obeyed as well. */
  readonly backoff?: BackoffOptions | BackoffFunction | undefined
  /** The limit on one attempt. None by default; over HTTP, 305 seconds of silence. */
  readonly timeout?: Duration | undefined
  /** The limit on the whole call, waits included. None by default. */
  readonly deadline?: Duration | undefined
  /** How long a call waits for an unhealthy dependency. Default: the deadline, else 30 seconds. */
  readonly patience?: Duration | undefined
  /** The most calls that may wait at the gate. Default 100,000. Zero refuses a call that would wait. */
  readonly queue?: number | undefined
  /** Your own rule for an error. Return nothing to leave it to Seawall's rules. */
  readonly classify?: ((error: unknown) => "retry" | "stop" | AttemptError | undefined) | undefined
  /** Sends a second copy of a slow call that is safe to repeat. Off by default. */
  readonly hedge?:
    | boolean
    | { readonly after?: Duration | undefined; readonly extraLoad?: number | undefined }
    | undefined
}

export interface BreakerOptions {
  /** Opens after this many first attempts fail in a row. Default 8. */
  readonly consecutive?: number | undefined
  /** Opens when this share of the last `sample` first attempts failed. Default 0.75 of 20. */
  readonly failureRate?: number | undefined
  readonly sample?: number | undefined
  /** Counts a success that took longer than this as a failure. Off by default. */
  readonly slowCall?: Duration | undefined
  /** A health check, sent in place of a waiting call while the circuit is open. A rejection or `false` means down. */
  readonly probe?: ((signal: AbortSignal, key: string | undefined) => unknown) | undefined
}

/** At most `limit` in any period of length `per`. */
export interface RateLimit {
  readonly limit: number
  readonly per: Duration
  /** The entry of a call's `cost` that this limit counts. By default it counts attempts. */
  readonly unit?: string | undefined
  /** Gives each `user` a limit of their own, where by default all share one. */
  readonly perUser?: boolean | undefined
  /** In a fleet, refuses calls while the store is out of reach. By default each member then keeps to its share. */
  readonly strict?: boolean | undefined
}

/** Where the policies of one name, in any number of processes, share their state. "seawall/async/redis" makes one. */
export interface Store {
  /** Closes its connections. */
  close(): Promise<void>
}

/** The options that `update` can change. */
export interface Tuning extends RetryOptions {
  /** A server's hint longer than this ends the call at once. Default 60 seconds. */
  readonly maxRetryAfter?: Duration | undefined
  /** Renews the credential after a 401, once for all the calls that met it. */
  readonly refresh?: Work<unknown> | undefined
  readonly breaker?: boolean | BreakerOptions | undefined
  readonly budget?: boolean | BudgetOptions | undefined
  readonly window?: boolean | WindowOptions | undefined
  readonly pace?: boolean | PaceOptions | undefined
  /** The most attempts in flight at once. None by default. */
  readonly bulkhead?: number | undefined
  /** A call goes when all of these have room. None by default. */
  readonly rateLimit?: RateLimit | ReadonlyArray<RateLimit> | undefined
}

export interface PolicyOptions extends Tuning {
  /** Names the policy in errors and telemetry, and in a store. */
  readonly name?: string | undefined
  /** Hears each event at once. What it throws is ignored. */
  readonly onEvent?: ((event: Event) => void) | undefined
  readonly openTelemetry?: OpenTelemetry | undefined
  readonly store?: Store | undefined
}

interface CommonCallOptions extends RetryOptions {
  /** Ends the call, whether it is working or waiting. */
  readonly signal?: AbortSignal | undefined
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
}

export interface CallOptions<A = unknown> extends CommonCallOptions {
  /** What the call did use. The rate limits are corrected by the difference from `cost`. */
  readonly usage?: ((result: A) => Cost) | undefined
  /** Reads the resource's state. After a conflict it is polled until the resource settles. */
  readonly state?: Work<ResourceState> | undefined
  /** Gives the result if a retry after a lost reply finds the resource gone, as a repeated delete does. */
  readonly ifMissing?: Work<A> | undefined
}

export interface WriteOptions<A = unknown> extends CallOptions<A> {
  /** Declares that applying the write twice does no harm. */
  readonly idempotent?: boolean | undefined
  /** The key that every attempt sends, to a server that honours it. */
  readonly idempotencyKey?: string | undefined
  /** Looks for what the write would have made, after a lost reply. Nothing, or an empty list, means absent. */
  readonly lookup?: Work<A | null | undefined> | undefined
  /** How long a write may take to show in `lookup`. It is not sent again sooner. Default 30 seconds. */
  readonly lookupLag?: Duration | undefined
  /** Declares the name unique. It gives the result if a duplicate error follows an attempt of unknown outcome. */
  readonly ifExists?: Work<A> | undefined
}

/** Opens a stream. Its signal aborts when no more of it is wanted. */
export type Source<A> = Work<AsyncIterable<A>>

/** `timeout` limits the wait for each connection's first element, and `deadline` the whole stream. */
export interface StreamOptions<A = unknown> extends CommonCallOptions {
  /** Opens what comes after `last`, the latest element delivered. Without it, a failure after output is final. */
  readonly resume?: ((last: A, signal: AbortSignal) => ReturnType<Source<A>>) | undefined
  /** How long the consumer may wait for a later element. Default: the `timeout`. */
  readonly idleTimeout?: Duration | undefined
  /** Declares that a POST behind the stream is safe to send again. */
  readonly idempotent?: boolean | undefined
  /** Treats a provider's error event before any output as a failure, and holds back a model's preamble. Default true. */
  readonly errorEvents?: boolean | undefined
  /** What an element reports of the use so far. If the stream completes, the last report corrects `cost`. */
  readonly usage?: ((element: A) => Cost | undefined) | undefined
}
