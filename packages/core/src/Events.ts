import type { Restraint } from "@seawall/kernel/control/Restraint"
import type { Duration } from "effect/Duration"
import type { AttemptError, PolicyError } from "./Errors.ts"

export type Circuit = "closed" | "open" | "isolated"

/** The calls that a restraint covers, and why it changed. */
type Why = Pick<Restraint, "scope" | "reason">

export type Happening =
  /** An attempt failed, and the call goes on after `wait`. */
  | { readonly _tag: "Retry"; readonly attempt: number; readonly wait: Duration; readonly error: AttemptError }
  /** A call ended with one of Seawall's errors. */
  | { readonly _tag: "Failed"; readonly attempts: number; readonly error: PolicyError }
  /** A second copy of a slow attempt was sent. */
  | { readonly _tag: "Hedged"; readonly attempt: number }
  | ({ readonly _tag: "CircuitChanged"; readonly from: Circuit; readonly to: Circuit } & Why)
  /** A window appeared, or it lifted and has no `limit`. */
  | ({ readonly _tag: "WindowChanged"; readonly limit: number | undefined } & Why)
  /** A pace began at `rate` calls a second, or it lifted and has none. */
  | ({ readonly _tag: "PaceChanged"; readonly rate: number | undefined } & Why)
  /** A server's hint paused the calls that are like the one that got it. */
  | ({ readonly _tag: "Paused"; readonly wait: Duration } & Why)
  /** The fleet's store is out of reach, so the policy goes on with its own state. */
  | { readonly _tag: "StoreDown"; readonly reason: string }
  | { readonly _tag: "StoreUp" }

/** Something that a policy did. It holds no secret. */
export type Event = Happening & { readonly policy: string | undefined; readonly key: string | undefined }

export interface GateSnapshot {
  readonly key: string | undefined
  /** Open if it is open for any of the calls. */
  readonly circuit: Circuit
  /** The size of its smallest window, if it has one. */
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
  /** How many pauses are in force. */
  readonly paused: number
  /** Up to 100 gates with an open circuit, a window or calls waiting, those with an open circuit first. */
  readonly troubled: ReadonlyArray<GateSnapshot>
  /** Up to 100 things that are holding calls back, with the calls that each covers and why. */
  readonly restraints: ReadonlyArray<Restraint & { readonly key: string | undefined }>
  /** Present if the policy shares its state with a fleet. */
  readonly store?: StoreSnapshot
}
