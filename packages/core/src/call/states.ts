/**
 * The states of a call. `loop.ts` says what is done in each. A call that fails does so from `Ending`, which first
 * settles any write in doubt, or from `PassingOn`, with a failure that is not this policy's to judge.
 */
import type * as Cause from "effect/Cause"
import type { Fault, FaultOrEnding } from "../errors/fault.ts"
import type { Pass } from "../gate/pass.ts"
import type { ResourceState } from "../Options.ts"
import type { CallAttempt } from "./attempt.ts"
import type { Choice } from "./choice.ts"
import type { Erased } from "./contract.ts"
import type { Frame } from "./frame.ts"

/** A failed attempt, after the gate has heard of it. */
export interface Failure {
  readonly cause: Cause.Cause<unknown>
  readonly known: FaultOrEnding | undefined
  readonly pass: Pass
  readonly at: number
  /** The generation of the credential that failed. */
  readonly credential: number
  /** Whether the retry budget allows another attempt. */
  readonly affordable: boolean
  /** The attempt's frame, if another attempt would repeat the calls nested in it. */
  readonly frame: Frame | undefined
}

/** A failure that is known to be a fault of the dependency or of the request. */
export interface Setback extends Failure {
  readonly fault: Fault
}

/** About to ask the gate. `at` is the time, if that has just been read. */
export type Ready = { readonly _tag: "Ready"; readonly at?: number }
export type Sent<A> = { readonly _tag: "Sent"; readonly attempt: CallAttempt; readonly reply: Erased<A> }
export type Failed = { readonly _tag: "Failed"; readonly failure: Failure }
export type Ending = { readonly _tag: "Ending"; readonly failure: Erased<never> }
export type Succeeded<A> = { readonly _tag: "Succeeded"; readonly result: A; readonly at?: number }

export type State<A> =
  | { readonly _tag: "LoggingIn"; readonly refresh: Erased<unknown> }
  | Ready
  | { readonly _tag: "Waiting"; readonly pass: Pass }
  /** Waiting at the gates of several endpoints at once. */
  | { readonly _tag: "Choosing"; readonly choice: Choice }
  | { readonly _tag: "Admitted"; readonly pass: Pass }
  | Sent<A>
  | Failed
  | { readonly _tag: "InDoubt"; readonly setback: Setback }
  | { readonly _tag: "Unauthorized"; readonly setback: Setback; readonly refresh: Erased<unknown> }
  | { readonly _tag: "Conflicted"; readonly setback: Setback; readonly check: Erased<ResourceState> }
  | { readonly _tag: "BackingOff"; readonly setback: Setback }
  /** Going on to another endpoint, with no backoff. */
  | { readonly _tag: "Moving"; readonly setback: Setback }
  /** An earlier attempt took effect after all, so `ifExists` or `ifMissing` gives the result. */
  | { readonly _tag: "AlreadyApplied"; readonly result: Erased<A>; readonly otherwise: Ending }
  | Ending
  | { readonly _tag: "PassingOn"; readonly failure: Erased<never> }
  | Succeeded<A>

export const ready: Ready = { _tag: "Ready" }

export const succeeded = <A>(result: A): Succeeded<A> => ({ _tag: "Succeeded", result })
