import { hungAt, isFailure, type Outcome, type Request, type Sent } from "./attempts.ts"
import { Breaker, type BreakerSettings } from "./Breaker.ts"
import { Budget, type BudgetSettings } from "./Budget.ts"
import { Evidence } from "./Evidence.ts"
import { Latency } from "./Latency.ts"
import { Pace, type PaceSettings } from "./Pace.ts"
import { describe, everything, matches, type Pattern, widest } from "./traits.ts"
import { Window, type WindowSettings } from "./Window.ts"

/** A part without settings is off. */
export interface ControlSettings {
  readonly breaker: BreakerSettings | undefined
  readonly budget: BudgetSettings | undefined
  readonly window: WindowSettings | undefined
  readonly pace: PaceSettings | undefined
}

export type CircuitReason =
  | "first attempts keep failing"
  | "a call used up its attempts, and nothing was answered meanwhile"
  | "other members of the fleet found it down"

/** One attempt in flight. Hand it to `finish` exactly once. */
export interface Ticket extends Sent {
  readonly scope: Scope
  readonly generation: number
  /** Its number among first attempts, or zero for a retry. */
  readonly place: number
  /** Its number among the attempts that the pace has counted, or zero if the pace did not count it. */
  turn: number
  readonly probe: boolean
}

/** Trouble that is this many milliseconds old says nothing about the present. */
const memory = 60_000
/** If every attempt is refused for this long, no per-minute limit explains it, so it counts as an outage. */
const hopelessAfter = 90_000

/**
 * The circuit, retry budget, window and pace of the calls that match `pattern`. Its restraints hold only those calls
 * that are like the ones which met the trouble, and only those feed them. Times are monotonic milliseconds.
 */
export class Scope {
  pattern: Pattern
  /** The calls that its restraints hold. */
  covered: ReadonlyArray<Pattern> = []
  /** Recent failures and successes. Absent while nothing is failing. */
  evidence: Evidence | undefined = undefined
  window: Window | undefined = undefined
  circuitReason: CircuitReason = "first attempts keep failing"
  /** When an attempt last ended in anything but a failure or a timeout. */
  answeredAt = -Infinity
  troubledAt = -Infinity
  readonly breaker = new Breaker()
  readonly pace = new Pace()
  readonly latency: Latency
  private settings: ControlSettings
  private readonly random: () => number
  private readonly budget = new Budget()
  private probe: Ticket | undefined = undefined
  private started = 0
  private inFlight = 0
  /** Failures since the last answer. */
  private streak = 0
  /** While a single call seems to be the only traffic, the number of its latest attempt. Otherwise zero. */
  private solo = 0

  constructor(pattern: Pattern, settings: ControlSettings, random: () => number, usualLatency = 0) {
    this.pattern = pattern
    this.settings = settings
    this.random = random
    this.latency = new Latency(usualLatency)
  }

  get isOpen(): boolean {
    return this.breaker.circuit !== "closed"
  }

  get restrains(): boolean {
    return this.isOpen || this.window !== undefined || this.pace.rate !== Infinity
  }

  /** The window's size. Infinity while there is none. */
  get limit(): number {
    return this.window?.limit(this.settings.window!) ?? Infinity
  }

  /** Milliseconds that an attempt sent now is likely to take. */
  get expectedLatency(): number {
    return Math.max(this.latency.usual, this.window?.expected ?? 0)
  }

  get description(): string {
    return (this.covered.length > 0 ? this.covered : [this.pattern]).map(describe).join("; ")
  }

  /** Whether the dependency is unhealthy, and not merely limiting its callers. */
  isDistressed(now: number): boolean {
    return this.isOpen || this.window !== undefined || this.pace.shutFor(now) > hopelessAfter
  }

  configure(settings: ControlSettings): void {
    this.settings = settings
    if (settings.window === undefined) this.window = undefined
    if (settings.breaker === undefined && this.isOpen) this.breaker.enter("closed")
    if (settings.pace === undefined) this.pace.lift("it has held nothing back for a while")
  }

  holds(request: Pick<Request, "traits">): boolean {
    return this.restrains && this.covered.some((pattern) => matches(pattern, request.traits))
  }

  /** Whether a waiting call is backlog rather than new: it has waited longer than a call takes, or is background. */
  inBacklog({ background, queuedAt }: Request, now: number): boolean {
    return background === true || now - queuedAt > this.latency.usual
  }

  /** When the circuit and the window let an attempt that they hold start. Infinity if time alone will not. */
  placeAt(request: Request, now: number): number {
    if (this.isOpen) return this.settings.breaker!.externalProbe ? Infinity : this.probeAt(now)
    return this.window?.readyAt(this.settings.window!, now, this.inBacklog(request, now)) ?? now
  }

  /** When the pace lets an attempt that it holds start. */
  turnAt(request: Request, now: number): number {
    return this.isOpen ? now : this.pace.readyAt(request, now, this.inFlight)
  }

  /** When a probe is due. Infinity if none is wanted. */
  probeAt(now: number): number {
    return this.isOpen ? Math.max(now, this.breaker.probeAt) : Infinity
  }

  /** A `guest` is nested in an attempt that already has a place, so it takes none in the window, pace or circuit. */
  start(request: Request, now: number, guest: boolean): Ticket {
    const { attempt } = request
    if (this.evidence !== undefined && this.isIdle(now) && !this.isOpen && now - this.answeredAt >= memory) this.reset()
    this.solo = this.inFlight === 0 && (attempt === 1 || attempt === this.solo + 1) ? attempt : 0
    const ticket: Ticket = {
      scope: this,
      request,
      startedAt: now,
      concurrency: ++this.inFlight,
      generation: this.breaker.generation,
      number: ++this.started,
      place: attempt === 1 ? this.breaker.place() : 0,
      turn: 0,
      probe: this.isOpen && !guest
    }
    if (guest) return ticket
    ticket.turn = this.pace.start(ticket)
    if (ticket.probe) {
      this.probe = ticket
      this.breaker.probe(hungAt(ticket, this.expectedLatency))
    } else this.window?.start(ticket, this.inBacklog(request, now))
    return ticket
  }

  finish(ticket: Ticket, now: number, reported: Outcome): void {
    const { breaker } = this.settings
    const calm = !this.restrains
    const tooSlow = reported === "success" && breaker !== undefined && now - ticket.startedAt > breaker.slowCall
    const outcome = tooSlow ? "failure" : reported
    this.inFlight--
    this.weigh(ticket, now, outcome)
    if (!calm && !ticket.probe && !this.holds(ticket.request)) return this.window?.release(ticket)

    this.feedPace(ticket, now, reported)
    this.feedBudget(ticket, now, reported)
    // An attempt that was sent before the circuit last changed says nothing about the present.
    if (ticket.generation !== this.breaker.generation) this.window?.release(ticket)
    else if (ticket.probe) this.judgeProbe(ticket, now, outcome)
    else {
      this.feedWindow(ticket, now, reported)
      this.feedBreaker(ticket, now, outcome)
    }
    if (calm && this.restrains && !this.isOpen) this.focus()
  }

  /** Ends the user's own health check, which stands in for a probe and says nothing of any route. */
  checked(ticket: Ticket, now: number, healthy: boolean): void {
    this.inFlight--
    if (!healthy) this.troubledAt = now
    if (ticket.generation === this.breaker.generation) this.judgeProbe(ticket, now, healthy ? "success" : "failure")
  }

  /** Asked right after `finish` with a failure: whether that call may try again. */
  spendRetry(failed: Ticket, now: number): boolean {
    const { breaker, budget } = this.settings
    // Under distress the gate already bounds the load, and a refusal would only lose the call.
    if (budget === undefined || this.isDistressed(now) || failed.generation !== this.breaker.generation) return true
    // The circuit is about to open.
    if (breaker !== undefined && this.streak > breaker.consecutive) return true
    const overtaken = Math.max(0, this.inFlight - (this.started - failed.number))
    return this.budget.grant(budget, overtaken, failed.request.attempt) || this.solo > 0
  }

  /** Told right after `finish` with a failure, if that was the last attempt of a call that began at `startedAt`. */
  exhausted(failed: Ticket, now: number, attempts: number, startedAt: number): void {
    const current = failed.generation === this.breaker.generation
    if (!current || attempts < 3 || this.answeredAt > startedAt) return
    const pattern = this.evidence?.around(failed.request.traits)
    this.trip(now, "a call used up its attempts, and nothing was answered meanwhile", pattern)
  }

  /** Opens the circuit, by default over calls like the run of failures that has just been seen. */
  trip(now: number, reason: CircuitReason, pattern?: Pattern): void {
    const { breaker } = this.settings
    if (this.isOpen || breaker === undefined) return
    this.evidence?.keep(breaker.consecutive)
    this.covered = pattern === undefined ? this.suspects : [pattern]
    this.circuitReason = reason
    this.troubledAt = now
    this.breaker.open(now, this.random())
  }

  /** Closes the circuit, after a probe that was answered in `took` milliseconds. */
  recover(now: number, took: number): void {
    // A rate limit would have let an early probe through, so a circuit that stayed open shows an outage.
    if (now - took - this.breaker.openedAt > 1000) this.pace.lift("the failures are an outage, not a limit")
    this.breaker.enter("closed")
    this.budget.refill()
    // A flaky dependency opens the circuit again and again. Keep the window from the last recovery, which has grown.
    if (this.settings.window === undefined || this.window?.reason === "the dependency has just recovered") return
    this.window = Window.afterRecovery(this.latency, took, now)
  }

  reset(): void {
    this.breaker.enter("closed")
    this.budget.refill()
    this.pace.lift("it has held nothing back for a while")
    this.window = this.evidence = undefined
  }

  /** Whether forgetting this state would lose nothing that matters. */
  isIdle(now: number): boolean {
    return this.inFlight === 0 && now - this.troubledAt >= memory
  }

  /** Whether its trouble is long past. One that still restrains is kept for longer, in case its calls are only rare. */
  isOver(now: number): boolean {
    return now - this.troubledAt >= (this.restrains ? 10 : 1) * memory
  }

  private get suspects(): ReadonlyArray<Pattern> {
    const patterns = this.evidence?.patterns ?? []
    return patterns.length > 0 ? patterns : [everything]
  }

  /** Sets which calls a new window or pace holds. One slow call shows no pattern, so its window holds all calls. */
  private focus(): void {
    this.evidence!.keep(4)
    this.covered = this.window !== undefined && this.evidence!.failures < 2 ? [everything] : this.suspects
  }

  /** Adds an attempt to the evidence, which may change what is covered. */
  private weigh(ticket: Ticket, now: number, outcome: Outcome): void {
    const slow = outcome === "success" && this.window !== undefined && this.latency.isAbove(3, now - ticket.startedAt)
    if (isFailure(outcome) || outcome === "throttled" || slow) return this.suspect(ticket, now)
    const { evidence } = this
    if (evidence === undefined || outcome !== "success") return
    if (now - this.troubledAt > memory && !this.restrains) return void (this.evidence = undefined)
    const { traits } = ticket.request
    evidence.success(traits, ticket.number)
    if (this.covered[0] === everything && !evidence.covers(traits)) this.covered = this.suspects
  }

  private suspect({ number, request }: Ticket, now: number): void {
    const evidence = (this.evidence ??= new Evidence())
    this.troubledAt = now
    // A call's retries would make its id look like something that the failures have in common.
    if (request.attempt > 1 && evidence.covers(request.traits)) return
    evidence.failure(request.traits, number)
    if (!this.restrains) return
    if (!this.holds(request)) this.covered = widest([...this.covered, ...evidence.patterns])
    // A pace never narrows to fewer calls. A wrong guess would release its backlog into a burst of refusals.
    else if (this.pace.rate === Infinity || this.isOpen) this.covered = evidence.narrowed(this.covered)
  }

  private feedPace(ticket: Ticket, now: number, outcome: Outcome): void {
    const { pace } = this.settings
    // One call that keeps getting a 503 is no sign of a limit.
    const mayBeLimit = outcome === "unavailable" && (ticket.request.attempt === 1 || this.pace.rate !== Infinity)
    if (outcome === "success" || outcome === "neutral") this.pace.answered(ticket, ticket.turn)
    else if (pace !== undefined && ticket.turn > 0 && (outcome === "throttled" || mayBeLimit)) {
      this.pace.refused(pace, ticket, ticket.turn, outcome === "throttled", now, this.random())
    }
  }

  private feedBudget({ generation, request }: Ticket, now: number, outcome: Outcome): void {
    const { budget } = this.settings
    const retried = request.attempt > 1
    if (isFailure(outcome)) {
      this.streak++
      if (retried && this.solo === 0 && generation === this.breaker.generation && !this.isDistressed(now))
        this.budget.charge()
    } else if (outcome !== "abandoned") {
      this.answeredAt = now
      this.streak = 0
      // A retry has done its job if it gets any verdict, such as "already exists" after a lost reply.
      const worked = outcome === "success" || (retried && outcome === "neutral")
      if (worked && budget !== undefined) this.budget.earn(budget, retried, this.inFlight)
    }
  }

  private feedWindow(ticket: Ticket, now: number, outcome: Outcome): void {
    const { inFlight, latency, window } = this
    const enabled = this.settings.window !== undefined
    if (outcome === "success" && latency.succeeded(ticket, now, inFlight, window !== undefined) && enabled && !window) {
      this.suspect(ticket, now)
      this.window = Window.afterSlowAnswer(latency, ticket, now)
    } else if (outcome === "success" || outcome === "neutral") {
      const falseAlarm = window?.isDisprovedBy(ticket, now) === true
      if (falseAlarm) latency.falseAlarm()
      window?.answered(ticket, now)
      if (falseAlarm || window?.isSpent(now)) this.window = undefined
    } else if (outcome === "timeout" && enabled && this.showsQueue(ticket)) {
      if (window === undefined) this.window = Window.afterTimeout(latency, ticket, now)
      else window.timedOut(ticket, now)
    } else window?.release(ticket)
  }

  /** Whether timeouts show a queue. That takes two, or one while another attempt is unanswered too. */
  private showsQueue(ticket: Ticket): boolean {
    const needed = this.window === undefined && this.inFlight > 0 ? 1 : 2
    return this.latency.timedOut(ticket) && this.latency.timeouts >= needed + this.latency.falseAlarms && this.solo < 2
  }

  private feedBreaker({ concurrency, place }: Ticket, now: number, outcome: Outcome): void {
    const { breaker } = this.settings
    if (breaker === undefined) return
    // Retries are left out, so that one bad call cannot open the circuit.
    if (isFailure(outcome) && place > 0 && this.breaker.fail(breaker, place, Math.max(concurrency, this.inFlight))) {
      this.trip(now, "first attempts keep failing")
    } else if (this.inFlight === 0) this.breaker.tidy(breaker)
  }

  private judgeProbe(ticket: Ticket, now: number, outcome: Outcome): void {
    // A probe that was given up as hung may still close the circuit, but must not free its successor's slot.
    const holdsSlot = ticket === this.probe
    if (holdsSlot) this.probe = undefined
    if (outcome === "abandoned") return holdsSlot ? this.breaker.release(now) : undefined
    if (!isFailure(outcome)) this.recover(now, now - ticket.startedAt)
    else if (holdsSlot) this.breaker.rest(now, this.random())
  }
}
