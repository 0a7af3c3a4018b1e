import { retryDefaults } from "@seawall/kernel/retry"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as Option from "effect/Option"
import { type AttemptError, isSeawallError, type PolicyError } from "../Errors.ts"
import type { Happening } from "../Events.ts"
import type { Attempt, Plan } from "./contract.ts"
import { end, overLimit } from "./ending.ts"
import { type Frame, frameAround, inheritedDeadline, isHurried, noteWrite, slotOf } from "./frame.ts"
import type { Gates } from "./gate/gates.ts"
import type { Entrant, Pass, Refusal } from "./gate/pass.ts"
import { hedged } from "./hedge.ts"
import { logIn, recover } from "./recover.ts"
import type { Refresher } from "./refresher.ts"
import { type Failure, send } from "./send.ts"
import { prepare, sendLightly } from "./sendLightly.ts"
import type { RetrySettings, Settings } from "./settings.ts"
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

/** One call's progress through its attempts. */
export class Call<A> implements Entrant {
  readonly shared: Shared
  readonly plan: Plan<A>
  readonly work: Work<A>
  readonly settings: RetrySettings
  /** Absent for a call that had a head start. */
  readonly fiber: Fiber.RuntimeFiber<unknown, unknown> | undefined
  restore: Restore = Effect.interruptible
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
  private exposed = false

  constructor(
    shared: Shared,
    plan: Plan<A>,
    work: Work<A>,
    settings: RetrySettings,
    fiber: Fiber.RuntimeFiber<unknown, unknown> | undefined
  ) {
    const { timers } = shared.gates
    this.shared = shared
    this.plan = plan
    this.work = work
    this.settings = settings
    this.fiber = fiber
    this.outer = fiber && frameAround(fiber)
    this.startedAt = timers.now()
    this.deadline = Math.min(this.startedAt + settings.deadline, inheritedDeadline(this.outer, timers))
    this.patience = this.fullPatience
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

  start(): Step<A> {
    const fiber = this.fiber!
    if (this.isLight) {
      const slot = slotOf(fiber)
      if (slot === undefined) return Effect.flatMap(prepare(fiber), () => this.start())
      const pass = this.shared.gates.enterFreely(this, this.startedAt)
      if (pass !== undefined) return sendLightly(this, pass, slot)
    }
    return this.shielded(() => overLimit(this) ?? this.begin())
  }

  /** Runs the rest of the call uninterruptibly, but for the parts given to `restore`. */
  shielded(rest: () => Step<A>): Step<A> {
    return Effect.uninterruptibleMask((restore) => {
      this.restore = restore
      return Effect.catchAllCause(rest(), (cause) => this.failed(cause))
    })
  }

  /** Goes on after a failure that came later than the result, as a stream's does. */
  relapse(failure: Failure): Step<A> {
    return Effect.catchAllCause(this.proceed(failure), (cause) => this.failed(cause))
  }

  /** Counts the latest attempt as the first. */
  startOver(): void {
    this.attempts = 1
    this.patience = this.fullPatience
    this.backoffState = this.settings.backoff.initial
    this.refreshed = false
  }

  succeeded(now: number): void {
    this.expose(false)
    if (this.isWrite && this.plan.idempotent !== true) noteWrite(this.outer)
    this.shared.gates.telemetry.metrics.callEnded("success", now - this.startedAt)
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

  private get isLight(): boolean {
    const { hedge, timeout } = this.settings
    return (
      timeout === Infinity &&
      this.deadline === Infinity &&
      hedge === undefined &&
      this.plan.cost === undefined &&
      !this.plan.credential?.missing
    )
  }

  private get fullPatience(): number {
    return this.settings.patience ?? (this.deadline === Infinity ? retryDefaults.patience : Infinity)
  }

  private begin(): Step<A> {
    const { credential } = this.plan
    if (!credential?.missing) return this.attempt(this.startedAt)
    return Effect.flatMap(this.restore(logIn(this, credential.refresh)), () => this.attempt(this.timers.now()))
  }

  private attempt(now: number): Step<A> {
    if (now >= this.deadline) return this.refused({ reason: "deadline" })
    const pass = this.shared.gates.approach(this)
    if (pass.gate.tryEnter(pass, now)) return this.fly(pass)
    return Effect.flatMap(this.wait(pass), (refusal) => (refusal ? this.refused(refusal) : this.fly(pass)))
  }

  private wait(pass: Pass): Step<Refusal | undefined> {
    return Effect.suspend(() => {
      let answer: Step<Refusal | undefined> | undefined
      let wake: ((answer: Step<Refusal | undefined>) => void) | undefined
      pass.gate.enqueue(pass, this.timers.now(), (refusal) => {
        answer = Effect.succeed(refusal)
        wake?.(answer)
      })
      if (answer !== undefined) return answer
      const answered = Effect.async<Refusal | undefined, unknown>((resume) => {
        if (answer === undefined) wake = resume
        else resume(answer)
      })
      return Effect.onError(this.restore(answered), () =>
        Effect.sync(() => pass.gate.withdraw(pass, this.timers.now()))
      )
    })
  }

  private fly(pass: Pass): Step<A> {
    const proceed = (failure: Failure): Step<A> => this.proceed(failure)
    const { attempts, hedge } = this.settings
    if (hedge !== undefined && this.attempts === 0 && attempts > 1) return hedged(this, pass, hedge, proceed)
    return send(this, pass, this.restore, (now) => this.succeeded(now), proceed)
  }

  proceed(failure: Failure): Step<A> {
    return Effect.flatMap(this.restore(recover(this, failure)), (result) =>
      Option.isSome(result) ? this.found(result.value) : this.attempt(this.timers.now())
    )
  }

  private refused({ reason, retryAfter }: Refusal): Step<A> {
    return Effect.flatMap(this.restore(end(this, reason, retryAfter)), (result) => this.found(result))
  }

  private found(result: A): Step<A> {
    this.succeeded(this.timers.now())
    return Effect.succeed(result)
  }

  private failed(cause: Cause.Cause<unknown>): Step<A> {
    this.report(cause)
    return Effect.failCause(cause)
  }

  /** Tells the enclosing attempts and the telemetry that the call has failed. */
  report(cause: Cause.Cause<unknown>): void {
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
}
