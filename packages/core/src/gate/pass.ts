import type { AnyFiber } from "#compat/fiber"
import type { Allowance, Cost, Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type { Outcome, Request } from "@seawall/kernel/control/attempts"
import type { Hedging } from "@seawall/kernel/control/Hedging"
import type { RateLimits } from "@seawall/kernel/control/RateLimits"
import type { Restraint } from "@seawall/kernel/control/Restraint"
import type { Admitted } from "@seawall/kernel/control/Restraints"
import { type Labels, type Traits, traitsOf } from "@seawall/kernel/control/traits"
import type { Slot } from "@seawall/kernel/Keyed"
import type { Frame, Place } from "../call/frame.ts"
import type { Timer } from "../call/timers.ts"
import type { GaveUpReason } from "../Errors.ts"
import type { RetrySettings } from "../options/settings.ts"
import type { Destination } from "./destination.ts"
import type { InLane, Lane } from "./lanes.ts"

/** What the gate needs to know of a call. */
export interface Entrant {
  readonly plan: {
    readonly key?: string | undefined
    readonly user?: string | undefined
    readonly route?: string | undefined
    readonly priority?: string | undefined
    readonly labels?: (() => Labels) | undefined
    readonly cost?: Cost | undefined
    readonly destinations?: ReadonlyArray<Destination> | undefined
    readonly write?: boolean | undefined
  }
  readonly settings: RetrySettings
  readonly fiber: AnyFiber | undefined
  readonly outer: Frame | undefined
  readonly deadline: number
  readonly attempts: number
  /** It waits for nothing, as if `queue` were zero. */
  readonly hurried?: boolean
  /** What is left of it, in milliseconds. The gate uses it up. */
  patience: number
}

export interface Refusal {
  readonly reason: GaveUpReason
  readonly retryAfter?: number | undefined
  /** What was holding the call back. */
  readonly restraint?: Restraint | undefined
}

/** All that a call may ask of the gate that gave it a pass. */
export interface Doorway {
  hedging: Hedging | undefined
  /** Admits the attempt if it can go now. Otherwise `enqueue` must follow. */
  tryEnter(pass: Pass, now: number): boolean
  /** Puts the attempt in line. `resume` is called once, perhaps at once: with a refusal, or nothing once admitted. */
  enqueue(pass: Pass, now: number, resume: (refusal: Refusal | undefined) => void): void
  /** A waiter was interrupted, perhaps just as it was admitted. */
  withdraw(pass: Pass, now: number): void
  /** Gives up a pass that has not been admitted, since another gate has taken its call. It admits nobody meanwhile. */
  stepOut(pass: Pass, now: number): void
  /** Passes on what a response said about the server's limits. */
  report(pass: Pass, now: number, allowances: ReadonlyArray<Allowance>): void
  /** Records how an admitted attempt ended. `leave` must follow. */
  settle(pass: Pass, now: number, outcome: Outcome, diagnosis?: Diagnosis): void
  /** An admitted attempt came to no outcome. */
  abandon(pass: Pass, now: number): void
  /** Lets an attempt that was settled as a success be settled again, since its stream has failed after all. */
  reopen(pass: Pass, now: number): void
  /** Corrects the rate limits by what the attempt really used. */
  charge(pass: Pass, now: number, used: Cost): void
  /** Whether the budget pays for a retry of a failure that has just been settled. */
  spendRetry(pass: Pass, now: number): boolean
  /** The failure that has just been settled was the last attempt of a call that began at `startedAt`. */
  exhausted(pass: Pass, now: number, startedAt: number): void
  /** Gives the attempt's place to the next in line. */
  leave(pass: Pass, now: number): void
  /** Looks again at those who share the limits of `pass`, which may have changed. */
  reconsider(pass: Pass, now: number): void
  /** Why a call that has just failed had better not wait here, if its circuit is open or it was throttled. */
  obstacle(pass: Pass, now: number): Refusal | undefined
  /** Calls `wake` when the circuit over calls like this one opens, until the returned function is called. */
  onOpen(like: Pass, wake: () => void): () => void
}

/** Which places a nested call shares with the enclosing attempt on the same gate. Taking its own could deadlock. */
export const Inherits = { nothing: 0, bulkhead: 1, everything: 2 } as const
export type Inherits = (typeof Inherits)[keyof typeof Inherits]

export const unlabelled: Traits = traitsOf({})

/** One attempt's way through the gate: first its place in line, then its permit. */
export class Pass implements InLane<Pass>, Place, Request {
  entrant: Entrant
  readonly gate: Doorway
  /** The endpoint that the gate is for, if the call has several. */
  readonly destination: Destination | undefined
  readonly attempt: number
  readonly timeout: number
  readonly inherits: Inherits = Inherits.nothing
  readonly nested: boolean = false
  readonly background: boolean
  readonly movable: boolean
  /** Keeps a keyed gate from being forgotten. */
  gateSlot: Slot<Doorway> | undefined = undefined
  userEntry: Slot<RateLimits> | undefined = undefined
  /** In a fleet: where its turn came from. Only the fleet reads it. */
  grant: unknown = undefined
  /** The line was as long as its `queue` allows when it came. */
  lineIsFull = false
  inCrowd = false

  lane: Lane<Pass> | undefined = undefined
  before: Pass | undefined = undefined
  after: Pass | undefined = undefined
  /** Set while it waits in line. It is given a refusal, or nothing once admitted. */
  resume: ((refusal: Refusal | undefined) => void) | undefined = undefined
  /** What it first had to wait for. */
  heldBy: Restraint | undefined = undefined
  expiry: Timer | undefined = undefined
  impatientAt = Infinity
  queuedAt = Infinity

  admittedAt = 0
  admitted: Admitted | undefined = undefined
  outcome: Outcome | undefined = undefined
  inBulkhead = false
  underDistress = false
  /** Its endpoint was out of service when it was admitted. */
  wasOut = false
  left = false
  private known: Traits | undefined = undefined

  constructor(entrant: Entrant, gate: Doorway, destination?: Destination) {
    this.destination = destination
    this.entrant = entrant
    this.gate = gate
    this.movable = (entrant.plan.destinations?.length ?? 0) > 1
    this.background = entrant.plan.priority === "background"
    this.attempt = entrant.attempts + 1
    this.timeout = Math.min(entrant.settings.timeout, entrant.settings.deadline)
    for (let frame = entrant.outer; frame !== undefined; frame = frame.parent) {
      if (!frame.active || frame.place?.gate !== gate) continue
      const { inBulkhead, underDistress } = frame.place
      const offered = underDistress ? Inherits.everything : inBulkhead ? Inherits.bulkhead : Inherits.nothing
      this.inherits = offered > this.inherits ? offered : this.inherits
      this.nested = true
    }
  }

  get traits(): Traits {
    const { route, user } = this.entrant.plan
    const { labels } = this.destination ?? this.entrant.plan
    return (this.known ??=
      (labels ?? route ?? user) === undefined ? unlabelled : traitsOf({ ...labels?.(), route, user }))
  }

  get cost(): Cost | undefined {
    return this.entrant.plan.cost
  }

  get deadline(): number {
    return this.entrant.deadline
  }

  get impatient(): boolean {
    return this.lineIsFull || this.entrant.hurried === true
  }

  /** Lets the call's result be garbage collected, which is how an abandoned stream gives its place back. */
  forgetCall(): void {
    const { attempts, deadline, patience, plan, settings } = this.entrant
    this.known = this.traits
    this.entrant = {
      attempts,
      deadline,
      patience,
      settings,
      plan: { cost: plan.cost },
      fiber: undefined,
      outer: undefined
    }
  }
}
