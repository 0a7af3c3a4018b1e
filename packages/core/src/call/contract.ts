import type { Allowance, Cost, Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type { Effect } from "effect/Effect"
import type { PolicyError } from "../Errors.ts"
import type { WriteOptions } from "../Options.ts"
import type { Refresher } from "./refresher.ts"
import type { Overrides } from "../options/settings.ts"
import type { Timers } from "./timers.ts"

/** An adapter fails an attempt with this when it has made the diagnosis itself. `cause` must hold no secret. */
export class Diagnosed {
  readonly diagnosis: Diagnosis
  readonly cause: unknown
  /** The start of the response's body. */
  readonly body: string | undefined

  constructor(diagnosis: Diagnosis, cause?: unknown, body?: string) {
    this.diagnosis = diagnosis
    this.cause = cause
    this.body = body
  }
}

/** An adapter's view of the attempt that it is making. */
export interface Attempt {
  /** From 1. */
  readonly number: number
  /** When the call must end, on the engine's timers. Infinity without a deadline. */
  readonly deadline: number
  /** When this attempt will be cut. */
  readonly until: number
  /** Passes on what the response said about the server's limits. */
  report(allowances: ReadonlyArray<Allowance>): void
  /**
   * Keeps the attempt's place at the gate after it succeeds, until the returned function is called.
   * That may be told what the call used, which then replaces its `cost`.
   */
  hold(): (used?: Cost) => void
}

/** A credential that an adapter keeps. It takes the place of the policy's `refresh`. */
export interface Credential {
  /** Whether it has yet to be obtained. A call then waits for that before its first attempt. */
  readonly missing: boolean
  readonly refresh: Effect<unknown, unknown>
  readonly refresher: Refresher
}

/** One call, as an adapter describes it. */
export interface Plan<A, R = never> extends WriteOptions<A, never, R> {
  /** Whether the rule for writes applies. */
  readonly write?: boolean | undefined
  /** Whose limit the server counts against, such as a digest of the credential. Pace is kept per key and account. */
  readonly account?: string | undefined
  /** Names the request in errors that the engine makes itself, such as a timeout. */
  readonly request?: (() => Pick<Diagnosis, "method" | "url">) | undefined
  readonly credential?: Credential | undefined
  /** Whether the same bytes can be sent again. Asked after each failure. */
  readonly replayable?: (() => boolean) | undefined
  /** Called once the call is to go on after a failure, before it waits, with the wait in milliseconds. */
  readonly onRetry?: ((diagnosis: Diagnosis, wait: number) => void) | undefined
  /** Frees a result that nobody will receive: a hedge's loser, or one that came as the call was cut. */
  readonly discard?: ((result: A) => void) | undefined
}

/** A first attempt that has been admitted. The adapter makes it, and then calls one of the two methods, once. */
export interface HeadStart<A> {
  readonly attempt: Attempt
  succeed(result: A): void
  /** Goes on as `execute` does, by `attempt.until` at the latest. Attempt 1 is then the one that is under way. */
  proceed<E, R>(
    attempt: (attempt: Attempt) => Effect<A, E | Diagnosed, R>
  ): Effect<A, Exclude<E, Diagnosed> | PolicyError, R>
}

/** What adapters use in place of `run` and `write`. */
export interface Engine {
  readonly timers: Timers
  /** The policy's attempt timeout in milliseconds, if it was given one. */
  readonly timeout: number | undefined
  newRefresher(): Refresher
  /** For a caller outside Effect, to whom a fiber costs more than the rest of a successful call. */
  headStart<A>(plan: Plan<A>, overrides: Overrides): HeadStart<A> | undefined
  /**
   * Each attempt runs a new `attempt(...)`, which is interrupted at its timeout. Unrecognised errors pass through.
   * An adapter that has checked the call's options gives them as `overrides`. Otherwise they are read from the plan.
   */
  execute<A, E, R, R2 = never>(
    plan: Plan<A, R2>,
    attempt: (attempt: Attempt) => Effect<A, E | Diagnosed, R>,
    overrides?: Overrides
  ): Effect<A, Exclude<E, Diagnosed> | PolicyError, R | R2>
}
