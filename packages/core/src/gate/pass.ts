import type { AnyFiber } from "#compat/fiber"
import type { Linked } from "@seawall/kernel/LinkedList"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Ticket } from "@seawall/kernel/control/Health"
import type { Entry } from "@seawall/kernel/Keyed"
import type { Pace, PaceTicket } from "@seawall/kernel/control/Pace"
import type { RateLimits } from "@seawall/kernel/control/RateLimits"
import type { GaveUpReason } from "../Errors.ts"
import type { Frame, Place } from "../call/frame.ts"
import type { RetrySettings } from "../options/settings.ts"
import type { Timer } from "../call/timers.ts"
import type { Gate } from "./gate.ts"

/** What the gate needs to know of a call. */
export interface Entrant {
  readonly plan: {
    readonly key?: string | undefined
    readonly account?: string | undefined
    readonly user?: string | undefined
    readonly cost?: Cost | undefined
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

/** What is kept of an attempt's admission. */
export type Admission = Pick<Pass, "admittedAt" | "ticket" | "paceTicket">

export interface Refusal {
  readonly reason: GaveUpReason
  readonly retryAfter?: number | undefined
}

/** What a call inherits from an enclosing attempt on the same gate, which could otherwise wait for it for ever. */
export const Inherits = { nothing: 0, bulkhead: 1, everything: 2 } as const
export type Inherits = (typeof Inherits)[keyof typeof Inherits]

const inheritance = (innermost: Frame | undefined, gate: Gate): Inherits => {
  let inherits: Inherits = Inherits.nothing
  for (let frame = innermost; frame !== undefined; frame = frame.parent) {
    if (!frame.active || frame.place?.gate !== gate) continue
    if (frame.place.underDistress) return Inherits.everything
    if (frame.place.inBulkhead) inherits = Inherits.bulkhead
  }
  return inherits
}

/** One attempt's way through the gate: first its place in line, then its permit. */
export class Pass implements Linked<Pass>, Place {
  entrant: Entrant
  readonly gate: Gate
  readonly pace: Pace
  readonly inherits: Inherits
  gateEntry: Entry<Gate> | undefined = undefined
  paceEntry: Entry<Pace> | undefined = undefined
  userEntry: Entry<RateLimits> | undefined = undefined
  /** In a fleet: where its turn came from. Only the fleet reads it. */
  grant: unknown = undefined

  before: Pass | undefined = undefined
  after: Pass | undefined = undefined
  /** Set while it waits in line. It is given a refusal, or nothing once admitted. */
  resume: ((refusal: Refusal | undefined) => void) | undefined = undefined
  expiry: Timer | undefined = undefined
  impatientAt = Infinity

  queuedAt = Infinity
  admittedAt = 0
  ticket: Ticket | undefined = undefined
  paceTicket: PaceTicket | undefined = undefined
  inBulkhead = false
  underDistress = false
  left = false

  constructor(entrant: Entrant, gate: Gate, pace: Pace) {
    this.entrant = entrant
    this.gate = gate
    this.pace = pace
    this.inherits = entrant.outer === undefined ? Inherits.nothing : inheritance(entrant.outer, gate)
  }

  /** A held place must not keep the call's result alive, since collecting a dropped result is what releases it. */
  forgetCall(): void {
    const { attempts, deadline, patience, plan, settings } = this.entrant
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

  /** When the rate limits and the pace give it a turn, if nobody is ahead. */
  turnAt(now: number): number {
    const { cost } = this.entrant.plan
    return Math.max(
      this.pace.readyAt(now, cost),
      this.gate.limits?.readyAt(now, cost) ?? now,
      this.userEntry?.state.readyAt(now, cost) ?? now
    )
  }
}
