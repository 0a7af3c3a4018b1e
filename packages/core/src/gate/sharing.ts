// What a fleet adds to a policy's gates. packages/fleet implements it, and only its layer loads that.
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Outcome } from "@seawall/kernel/control/attempts"
import type { Pause } from "@seawall/kernel/control/Pauses"
import type { Scope } from "@seawall/kernel/control/Scope"
import type { LinkedList } from "@seawall/kernel/LinkedList"
import type { StoreSnapshot } from "../Events.ts"
import type { Pass, Refusal } from "./pass.ts"

/** One policy's part in a fleet. */
export interface SharedGates<Gate> {
  /** Called before each attempt asks to go. It gives the gate its `SharedGate`. */
  approach(gate: Gate, pass: Pass): void
  snapshot(): StoreSnapshot
}

/** One gate's part in a fleet. Times are when the fleet lets a call go, and Infinity if it will wake the gate. */
export interface SharedGate {
  /** Why no call may even wait. */
  readonly closure: Refusal | undefined
  readonly circuit: {
    /** When the fleet has a place for an attempt that this member's own circuit and window let through now. */
    placeAt(pass: Pass, now: number): number
    /** When this member may probe the scope, as far as it knows. With `claim`, it asks for the turn if that is now. */
    probeAt(scope: Scope, now: number, claim: boolean): number
    /** The gate's circuits may have changed. */
    report(now: number): void
  }
  hasTurn(pass: Pass, now: number): boolean
  seekTurn(pass: Pass, waiters: LinkedList<Pass>, now: number): number
  turnAt(pass: Pass, now: number): number
  /** Whether it is too early to say that this call must wait. If so, the fleet turns it away later, if need be. */
  defers(pass: Pass, now: number, refusal: Refusal | undefined): boolean
  admitted(pass: Pass, now: number): void
  /** `pauses` are those that the attempt began, extended or ended. */
  settled(pass: Pass, now: number, outcome: Outcome, pauses: ReadonlyArray<Pause>): void
  /** A call has left the line without a turn. */
  left(pass: Pass): void
  giveBack(pass: Pass): void
  charge(pass: Pass, used: Cost): void
  configure(): void
  retire(): void
}
