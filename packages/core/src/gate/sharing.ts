// What a fleet adds to a policy's gates. packages/fleet implements it, and only its layer loads that.
import type { LinkedList, Linked } from "@seawall/kernel/LinkedList"
import type { Cost, Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type { Outcome } from "@seawall/kernel/control/Health"
import type { Pace } from "@seawall/kernel/control/Pace"
import type { RateLimitSettings } from "@seawall/kernel/control/RateLimits"
import type { GaveUpReason } from "../Errors.ts"
import type { StoreSnapshot } from "../Events.ts"

/** One policy's part in a fleet. */
export interface SharedGates<Pass> {
  /** Called before each attempt asks to go. It sets `shared` on the attempt's gate. */
  approach(pass: Pass): void
  forget(pace: Pace): void
  /** The limits that this member keeps by itself. */
  localPart(limits: ReadonlyArray<RateLimitSettings>): ReadonlyArray<RateLimitSettings>
  snapshot(): StoreSnapshot
}

/** One gate's part in a fleet. Times are when the fleet lets a call go, and Infinity if it will wake the gate. */
export interface SharedGate<Pass extends Linked<Pass>, Admission> {
  /** Why no call may even wait. */
  readonly closure: { readonly reason: GaveUpReason } | undefined
  /** Whether, rate limits apart, the fleet has no reason to hold a call back. */
  readonly isCalm: boolean
  readonly circuit: {
    placeAt(pass: Pass, now: number): number
    report(now: number): void
    readonly lease: { turnAt(now: number): number; seek(now: number): number }
  }
  hasTurn(pass: Pass, now: number): boolean
  seekTurn(pass: Pass, waiters: LinkedList<Pass>, now: number): number
  turnAt(pass: Pass, now: number): number
  /** Whether it is too early to say that this call must wait. If so, the fleet turns it away later, if need be. */
  defers(pass: Pass, now: number, refusal: object | undefined): boolean
  admitted(pass: Pass, now: number): void
  settled(attempt: Admission, now: number, outcome: Outcome, diagnosis?: Diagnosis, pace?: Pace): void
  /** A call has left the line without a turn. */
  left(pass: Pass): void
  giveBack(pass: Pass): void
  charge(pass: Pass, used: Cost): void
  configure(): void
  retire(): void
}
