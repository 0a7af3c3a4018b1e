import type { Allowance, Cost, Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type { Labels } from "@seawall/kernel/control/traits"
import type { Effect } from "effect/Effect"
import type { PolicyError } from "../Errors.ts"
import type { Diagnosed } from "../errors/Diagnosed.ts"
import type { Destination } from "../gate/destination.ts"
import type { WriteOptions } from "../Options.ts"
import type { Frame } from "./frame.ts"
import type { Refresher } from "./refresher.ts"
import type { Overrides } from "../options/settings.ts"
import type { Timers } from "./timers.ts"

/** The public types track errors and requirements. Inside the core they are erased. */
export type Erased<A> = Effect<A, unknown>

/** An adapter's view of the attempt that it is making. */
export interface Attempt {
  /** From 1. */
  readonly number: number
  /** When the call must end, on the engine's timers. Infinity without a deadline. */
  readonly deadline: number
  /** When this attempt will be cut. */
  readonly until: number
  /** The frame that the call was made in. */
  readonly outer: Frame | undefined
  /** Where it is to go, if the plan has `destinations`. */
  readonly destination: Destination | undefined
  /** Starts the attempt's timeout again, as when more of an upload has been sent. The deadline stays. */
  progress(): void
  /** Passes on what the response said about the server's limits. */
  report(allowances: ReadonlyArray<Allowance>): void
  /**
   * Keeps the attempt's place at the gate after it succeeds, until the returned function is called.
   * That may be told what the call used, which then replaces its `cost`.
   */
  hold(): (used?: Cost) => void
}

/** An attempt that is under way outside Effect. A rejection is its failure. */
export interface Started<A> {
  readonly result: Promise<A>
  /**
   * Called at most once, if the call stops waiting before `result` has settled. Work that may go on regardless
   * gives a promise of its end, and keeps its place at the gate until then.
   */
  abort(): Promise<unknown> | void
}

/** Makes attempts that are promises. They cost less than effects, which need a fiber of their own to be cut. */
export interface Abortable<A> {
  start(attempt: Attempt): Started<A>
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
  /** What tells this request from others. It is asked only when the gate needs to compare calls. */
  readonly labels?: (() => Labels) | undefined
  /** Names the request in errors that the engine makes itself, such as a timeout. */
  readonly request?: (() => Pick<Diagnosis, "method" | "url">) | undefined
  /** The endpoints that each attempt chooses among. */
  readonly destinations?: ReadonlyArray<Destination> | undefined
  /** Whether, once an attempt may have been applied, every later one must go to the same endpoint. */
  readonly staysInDoubt?: boolean | undefined
  readonly credential?: Credential | undefined
  /** Whether the same bytes can be sent again. Asked after each failure. */
  readonly replayable?: (() => boolean) | undefined
  /** Called once the call is to go on after a failure, before it waits, with the wait in milliseconds. */
  readonly onRetry?: ((diagnosis: Diagnosis, wait: number) => void) | undefined
  /** Whether every attempt may get a second copy. Otherwise only the first does. */
  readonly hedgesRetries?: boolean | undefined
  /** Frees a result that nobody will receive: a hedge's loser, or one that came as the call was cut. */
  readonly discard?: ((result: A) => void) | undefined
}

/** What adapters use in place of `run` and `write`. */
export interface Engine {
  readonly timers: Timers
  /** The policy's attempt timeout in milliseconds, if it was given one. */
  readonly timeout: number | undefined
  newRefresher(): Refresher
  /**
   * Makes each attempt anew with `work`, and cuts it at its timeout. Unrecognised errors pass through. The adapter has
   * checked the call's options, and gives those that replace the policy's as `overrides`.
   */
  execute<A, E, R, R2 = never>(
    plan: Plan<A, R2>,
    work: Abortable<A> | ((attempt: Attempt) => Effect<A, E | Diagnosed, R>),
    overrides?: Overrides
  ): Effect<A, Exclude<E, Diagnosed> | PolicyError, R | R2>
}
