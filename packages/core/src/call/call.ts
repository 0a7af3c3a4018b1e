import { errorsOf, isInterruptionOnly } from "#compat/cause"
import { type AnyFiber, interruptNow, type Restore } from "#compat/fiber"
import type { Stepper } from "#compat/schedule"
import type * as Cause from "effect/Cause"
import { type AttemptError, isSeawallError, type PolicyError } from "../Errors.ts"
import type { Happening } from "../Events.ts"
import type { Gates } from "../gate/gates.ts"
import type { Entrant } from "../gate/pass.ts"
import { fullPatience, type RetrySettings, type Settings } from "../options/settings.ts"
import type { CallAttempt } from "./attempt.ts"
import type { Abortable, Erased, Plan } from "./contract.ts"
import { frameAround } from "./currentFrame.ts"
import { type Frame, inheritedDeadline, isHurried } from "./frame.ts"
import { Itinerary } from "./itinerary.ts"
import type { Refresher } from "./refresher.ts"
import type { Timer, Timers } from "./timers.ts"
import { keepVigil } from "./workerd.ts"

/** What each attempt runs: a user's effect, or the effect or promise that an adapter makes for that attempt. */
export type Work<A> = Erased<A> | ((attempt: CallAttempt) => Erased<A>) | Abortable<A>

/** What a call does at most once: renew its credential, or retry a conflict although its resource was never seen busy. */
type LastResort = "refresh" | "blind retry"

/** What the calls of one policy share. */
export interface Shared {
  readonly gates: Gates
  readonly timers: Timers
  readonly refresher: Refresher
}

/** What one call knows across its attempts. */
export class Call<A> implements Entrant {
  readonly shared: Shared
  readonly plan: Plan<A>
  readonly work: Work<A>
  readonly settings: RetrySettings
  readonly fiber: AnyFiber
  /** Makes a step as interruptible as the caller was. The rest of a call is uninterruptible. */
  readonly restore: Restore
  /** The frame that the call was made in. */
  readonly outer: Frame | undefined
  readonly startedAt: number
  readonly deadline: number
  readonly itinerary: Itinerary | undefined
  patience: number
  attempts = 0
  last: AttemptError | undefined = undefined
  /** When a write last may have been applied, unless it has since been shown not to be. */
  doubtSince: number | undefined = undefined
  /** Whether any attempt has ended without a known outcome. */
  hadUnknownOutcome = false
  idempotencyKey: string | undefined
  /** The backoff schedule, once a failure has started it, with the wall clock at the start of the call. */
  backoff: { readonly next: Stepper<AttemptError>; readonly wallStart: number } | undefined = undefined
  /** When the hints so far allow another attempt. A hedge's other copy may have had a longer one. */
  hintedUntil = -Infinity
  /** How many of its attempts were cut and are still at work, and when the last such work ended. */
  stragglers = 0
  straggledUntil = -Infinity
  private vigil: Timer | undefined = undefined
  private tried: Set<LastResort> | undefined = undefined
  /** Whether the enclosing frames count it among their `openWrites`. */
  private exposed = false
  /** False from its first result. A stream's call may go on after that. */
  private isOpen = true

  constructor(
    shared: Shared,
    plan: Plan<A>,
    work: Work<A>,
    settings: RetrySettings,
    fiber: AnyFiber,
    restore: Restore
  ) {
    this.shared = shared
    this.plan = plan
    this.work = work
    this.settings = settings
    this.fiber = fiber
    this.restore = restore
    this.outer = frameAround(fiber)
    this.startedAt = this.timers.now()
    this.deadline = Math.min(this.startedAt + settings.deadline, inheritedDeadline(this.outer, this.timers))
    this.patience = fullPatience(this.settings, this.deadline)
    this.itinerary = plan.destinations && new Itinerary(plan.destinations)
    this.idempotencyKey = plan.idempotencyKey
    this.outer?.noteWait("began")
    this.keepVigil()
  }

  get timers(): Timers {
    return this.shared.timers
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

  get canResend(): boolean {
    return this.attempts < this.settings.attempts && (this.plan.replayable?.() ?? true)
  }

  /** Whether to give up rather than wait, because a fallback could answer. No fallback may follow a write in doubt. */
  get hurried(): boolean {
    return this.doubtSince === undefined && isHurried(this.outer)
  }

  /** On workerd, interrupts the call if its request ends before its next result. */
  keepVigil(): void {
    if (keepVigil !== undefined) this.vigil ??= keepVigil(() => interruptNow(this.fiber))
  }

  /** Counts the latest attempt as the first. */
  startOver(): void {
    this.attempts = 1
    this.patience = fullPatience(this.settings, this.deadline)
    this.backoff = undefined
    this.tried = undefined
  }

  /** Notes that the call has tried `resort`, and says whether that was the first time. */
  firstUseOf(resort: LastResort): boolean {
    const tried = (this.tried ??= new Set())
    const isFirst = !tried.has(resort)
    tried.add(resort)
    return isFirst
  }

  /** Tells the enclosing attempts and the telemetry that the call has its result. */
  succeeded(now: number): void {
    this.close()
    this.expose(false)
    if (this.isWrite && this.plan.idempotent !== true) this.outer?.noteWrite()
    this.shared.gates.telemetry.metrics.callEnded("success", now - this.startedAt)
  }

  /** Tells the enclosing attempts and the telemetry that the call has failed. */
  failed(cause: Cause.Cause<unknown>): void {
    this.close()
    const [error] = errorsOf(cause)
    const outcome = isSeawallError(error) ? error._tag : isInterruptionOnly(cause) ? "interrupted" : "other"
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

  /** Notes that the call's write may have been applied by `time`. */
  doubt(time: number): void {
    this.doubtSince = time
    this.expose(true)
  }

  /** Tells the enclosing attempts whether this write may have been applied, so that they do not run it again. */
  expose(open: boolean): void {
    if (open === this.exposed || this.plan.idempotent === true) return
    this.exposed = open
    for (let frame = this.outer; frame !== undefined; frame = frame.parent) frame.openWrites += open ? 1 : -1
  }

  private close(): void {
    if (this.isOpen) this.outer?.noteWait("ended")
    this.isOpen = false
    this.vigil?.cancel()
    this.vigil = undefined
  }
}
