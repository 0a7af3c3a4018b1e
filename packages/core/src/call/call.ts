import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { type AttemptError, isSeawallError, type PolicyError } from "../Errors.ts"
import type { Happening } from "../Events.ts"
import type { Attempt, Plan } from "./contract.ts"
import { type AnyFiber, type Frame, inheritedDeadline, isHurried, noteWrite } from "./frame.ts"
import type { Gates } from "../gate/gates.ts"
import type { Entrant, Pass } from "../gate/pass.ts"
import type { Refresher } from "./refresher.ts"
import { fullPatience, type RetrySettings, type Settings } from "../options/settings.ts"
import type { Restore } from "./supervise.ts"
import type { Timers } from "./timers.ts"

/** Errors and requirements are the public types' business. Inside, they are erased. */
export type Step<A> = Effect.Effect<A, unknown>

export type Work<A> = Step<A> | ((attempt: Attempt, pass: Pass, call: Call<A>) => Step<A>)

/** What calls share. */
export interface Shared {
  readonly gates: Gates
  readonly refresher: Refresher
}

/** What one call knows across its attempts. */
export class Call<A> implements Entrant {
  readonly shared: Shared
  readonly plan: Plan<A>
  readonly work: Work<A>
  readonly settings: RetrySettings
  /** Absent for a call that had a head start. */
  readonly fiber: AnyFiber | undefined
  /** Makes a step as interruptible as the caller was. The rest of a call is uninterruptible. */
  restore: Restore = Effect.interruptible
  /** The frame that the call was made in. */
  readonly outer: Frame | undefined
  readonly startedAt: number
  readonly deadline: number
  patience: number
  attempts = 0
  last: AttemptError | undefined = undefined
  /** When a write last may have been applied, unless it has since been shown not to be. */
  doubtSince: number | undefined = undefined
  /** Whether any attempt has ended without a known outcome. */
  hadUnknownOutcome = false
  idempotencyKey: string | undefined
  backoffState: unknown
  /** The wall clock at the start, from which a Schedule's time is counted. */
  wallStart: number | undefined = undefined
  /** When the hints so far allow another attempt. A hedge's other copy may have had a longer one. */
  hintedUntil = -Infinity
  refreshed = false
  /** Whether a conflict has been retried although nothing showed the resource to be in transition. */
  retriedBlindly = false
  /** Whether the enclosing frames count it among their `openWrites`. */
  private exposed = false

  constructor(
    shared: Shared,
    plan: Plan<A>,
    work: Work<A>,
    settings: RetrySettings,
    fiber: AnyFiber | undefined,
    startedAt: number,
    outer: Frame | undefined
  ) {
    this.shared = shared
    this.plan = plan
    this.work = work
    this.settings = settings
    this.fiber = fiber
    this.outer = outer
    this.startedAt = startedAt
    this.deadline = Math.min(startedAt + settings.deadline, inheritedDeadline(outer, this.timers))
    this.patience = fullPatience(this.settings, this.deadline)
    this.idempotencyKey = plan.idempotencyKey
    this.backoffState = settings.backoff.initial
  }

  get timers(): Timers {
    return this.shared.gates.timers
  }

  get policy(): Settings {
    return this.shared.gates.settings
  }

  get refresher(): Refresher {
    return (this.plan.credential ?? this.shared).refresher
  }

  get isWrite(): boolean {
    return this.plan.write === true
  }

  /** Whether sending it again is harmless even if it was applied. */
  get isRepeatable(): boolean {
    const { idempotencyKey, idempotent, ifExists, ifMissing } = this.plan
    return idempotent === true || idempotencyKey !== undefined || (ifExists ?? ifMissing) !== undefined
  }

  /** Whether a fallback should answer sooner than this call would wait. None can, for a write in doubt. */
  get hurried(): boolean {
    return this.doubtSince === undefined && isHurried(this.outer)
  }

  /** Counts the latest attempt as the first. */
  startOver(): void {
    this.attempts = 1
    this.patience = fullPatience(this.settings, this.deadline)
    this.backoffState = this.settings.backoff.initial
    this.refreshed = false
  }

  /** Tells the enclosing attempts and the telemetry that the call has its result. */
  succeeded(now: number): void {
    this.expose(false)
    if (this.isWrite && this.plan.idempotent !== true) noteWrite(this.outer)
    this.shared.gates.telemetry.metrics.callEnded("success", now - this.startedAt)
  }

  /** Tells the enclosing attempts and the telemetry that the call has failed. */
  failed(cause: Cause.Cause<unknown>): void {
    const error = Option.getOrUndefined(Cause.failureOption(cause))
    const outcome = isSeawallError(error) ? error._tag : Cause.isInterruptedOnly(cause) ? "interrupted" : "other"
    if (outcome === "interrupted" && this.attempts > 1) {
      for (let frame = this.outer; frame !== undefined; frame = frame.parent) frame.cutRetries = true
    }
    if (outcome === "GaveUpError" || outcome === "OutcomeUnknownError") {
      for (let frame = this.outer; frame !== undefined; frame = frame.parent) {
        if (frame.ending !== "OutcomeUnknownError") frame.ending = outcome
      }
    }
    this.shared.gates.telemetry.metrics.callEnded(outcome, this.timers.now() - this.startedAt)
    if (isSeawallError(error)) this.emit({ _tag: "Failed", attempts: this.attempts, error: error as PolicyError })
  }

  emit(happening: Happening): void {
    this.shared.gates.telemetry.emit(this.plan.key, happening, this.fiber)
  }

  /** Tells the enclosing attempts whether this write may have been applied, so that they do not run it again. */
  expose(open: boolean): void {
    if (open === this.exposed || this.plan.idempotent === true) return
    this.exposed = open
    for (let frame = this.outer; frame !== undefined; frame = frame.parent) frame.openWrites += open ? 1 : -1
  }
}
