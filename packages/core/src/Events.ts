import type { Duration } from "effect/Duration"
import type { AttemptError, PolicyError } from "./Errors.ts"

export type Circuit = "closed" | "open" | "isolated"

export type Happening =
  /** An attempt failed, and the call goes on after `wait`. */
  | { readonly _tag: "Retry"; readonly attempt: number; readonly wait: Duration; readonly error: AttemptError }
  /** A call ended with one of Seawall's errors. */
  | { readonly _tag: "Failed"; readonly attempts: number; readonly error: PolicyError }
  /** A second copy of a slow attempt was sent. */
  | { readonly _tag: "Hedged"; readonly attempt: number }
  | { readonly _tag: "CircuitChanged"; readonly from: Circuit; readonly to: Circuit }
  /** A window appeared, or it lifted and has no `limit`. */
  | { readonly _tag: "WindowChanged"; readonly limit: number | undefined }
  /** A throttled attempt paused all the calls that share its limit. */
  | { readonly _tag: "Paused"; readonly wait: Duration }
  /** The fleet's store is out of reach, so the policy goes on with its own state. */
  | { readonly _tag: "StoreDown"; readonly reason: string }
  | { readonly _tag: "StoreUp" }

/** Something that a policy did. It holds no secret. */
export type Event = Happening & { readonly policy: string | undefined; readonly key: string | undefined }

export interface GateSnapshot {
  readonly key: string | undefined
  readonly circuit: Circuit
  /** The concurrency limit that distress has imposed, if any. */
  readonly window: number | undefined
  readonly inFlight: number
  readonly waiting: number
}

export interface StoreSnapshot {
  readonly connected: boolean
  /** How many policies share the name, as last heard. */
  readonly members: number
}

/** A policy's state as plain data, fit for a health endpoint. */
export interface Snapshot {
  readonly name: string | undefined
  /** No circuit is open or isolated. */
  readonly healthy: boolean
  readonly inFlight: number
  readonly waiting: number
  /** How many keys have a gate of their own. */
  readonly keys: number
  /** How many limits are paused by throttling. */
  readonly paused: number
  /** Up to 100 gates that are holding calls back, those with an open circuit first. */
  readonly troubled: ReadonlyArray<GateSnapshot>
  /** Present if the policy shares its state with a fleet. */
  readonly store?: StoreSnapshot
}
