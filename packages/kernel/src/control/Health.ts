import { Breaker, type BreakerSettings, type Circuit } from "./Breaker.ts"
import { Budget, type BudgetSettings } from "./Budget.ts"
import { Congestion, type Sent } from "./Congestion.ts"
import { hungAt, Window, type WindowSettings } from "./Window.ts"

/** A part without settings is off. */
export interface HealthSettings {
  readonly breaker: BreakerSettings | undefined
  readonly budget: BudgetSettings | undefined
  readonly window: WindowSettings | undefined
}

/**
 * "neutral" is an answer that says nothing against the dependency, such as a content error or a throttle.
 * "abandoned" is no answer, by the caller's doing.
 */
export type Outcome = "success" | "failure" | "timeout" | "neutral" | "abandoned"

/** One attempt in flight. Hand it to `finish` exactly once. */
export interface Ticket extends Sent {
  readonly generation: number
  /** Its place among first attempts, or zero for a retry. */
  readonly place: number
  readonly probe: boolean
}

/** Trouble that is this many milliseconds old says nothing about the present. */
const memory = 60_000

/** The breaker, retry budget and window of one dependency. Times are monotonic milliseconds. */
export class Health {
  /** When an attempt last ended in anything but a failure or a timeout. */
  answeredAt = -Infinity
  private settings: HealthSettings
  private readonly random: () => number
  private readonly breaker = new Breaker()
  private readonly budget = new Budget()
  private readonly congestion = new Congestion()
  private window: Window | undefined = undefined
  private probe: Ticket | undefined = undefined
  /** The attempt that finished last, which `spendRetry` and `exhausted` are asked about. */
  private last: Ticket | undefined = undefined
  private started = 0
  private inFlight = 0
  /** The latest attempt's number, while all since a first attempt look like one call's. Otherwise zero. */
  private solo = 0
  /** Failures and timeouts since the last answer. */
  private streak = 0
  private troubledAt = -Infinity

  constructor(settings: HealthSettings, random: () => number) {
    this.settings = settings
    this.random = random
  }

  configure(settings: HealthSettings): void {
    this.settings = settings
    if (settings.window === undefined) this.window = undefined
    else if (this.window !== undefined) this.window.size = Math.max(this.window.size, settings.window.min)
    if (settings.breaker === undefined && this.wantsProbe) this.breaker.enter("closed")
  }

  get circuit(): Circuit {
    return this.breaker.circuit
  }

  /** The window. Infinity while it is lifted. */
  get limit(): number {
    return this.window?.limit ?? Infinity
  }

  get distressed(): boolean {
    return this.breaker.circuit !== "closed" || this.window !== undefined
  }

  /** Milliseconds to a result in health. Zero until the first. */
  get usualLatency(): number {
    return this.congestion.usualLatency
  }

  /** Milliseconds that an attempt sent now is likely to take. */
  get expectedLatency(): number {
    return Math.max(this.usualLatency, this.window?.latency ?? 0)
  }

  /**
   * When an attempt may start. Infinity if time alone will not allow one. A call that has `waited` in the
   * backlog is let in more cautiously than a new one.
   */
  readyAt(now: number, waited = false): number {
    if (this.breaker.circuit === "closed") return this.window === undefined ? now : this.window.readyAt(now, waited)
    return this.settings.breaker?.externalProbe ? Infinity : this.probeAt(now)
  }

  /** When a probe is due. Infinity if none is wanted. */
  probeAt(now: number): number {
    return this.wantsProbe ? Math.max(now, this.breaker.probeAt) : Infinity
  }

  /** `attempt` counts from 1. `timeout` is the time that it is allowed, by its own limit or the deadline. */
  start(now: number, attempt: number, timeout: number, waited = false): Ticket {
    if (this.window !== undefined && this.isIdle(now) && now - this.answeredAt >= memory) this.window = undefined
    this.solo = this.inFlight === 0 && (attempt === 1 || attempt === this.solo + 1) ? attempt : 0
    const ticket: Ticket = {
      startedAt: now,
      timeout,
      concurrency: ++this.inFlight,
      waited,
      generation: this.breaker.generation,
      number: ++this.started,
      place: attempt === 1 ? this.breaker.place() : 0,
      probe: this.wantsProbe
    }
    if (ticket.probe) {
      this.probe = ticket
      this.breaker.probe(hungAt(ticket, this.expectedLatency))
    } else this.window?.start(ticket)
    return ticket
  }

  finish(ticket: Ticket, now: number, outcome: Outcome): void {
    const { breaker, budget } = this.settings
    const failed = outcome === "failure" || outcome === "timeout"
    this.inFlight--
    if (failed) {
      this.troubledAt = now
      this.last = ticket
      this.streak++
    } else if (outcome !== "abandoned") {
      this.answeredAt = now
      this.streak = 0
    }
    if (outcome === "success" && budget !== undefined) this.budget.earn(budget, ticket.place === 0, this.inFlight)
    if (ticket.generation !== this.breaker.generation) return this.window?.release(ticket, 1)

    const slow = outcome === "success" && breaker !== undefined && now - ticket.startedAt > breaker.slowCall
    if (ticket.probe) return this.judgeProbe(ticket, now, slow ? "failure" : outcome)
    if (failed && ticket.place === 0 && this.solo === 0 && !this.distressed) this.budget.charge()
    if (this.settings.window !== undefined) this.steer(this.settings.window, ticket, now, outcome)
    else if (outcome === "success") this.congestion.succeeded(ticket, now, this.inFlight, false)
    if (breaker === undefined) return
    // Retries are left out, so that one bad call cannot open the circuit.
    const counts = (failed || slow) && ticket.place > 0
    if (counts && this.breaker.fail(breaker, ticket.place, Math.max(ticket.concurrency, this.inFlight))) this.trip(now)
    else if (this.inFlight === 0) this.breaker.tidy(breaker)
  }

  /** Asked right after `finish` with a failure or timeout: whether that call may try again. */
  spendRetry(): boolean {
    const { breaker, budget } = this.settings
    // Under distress the gate already bounds the load, and a refusal would only lose the call.
    if (budget === undefined || this.distressed || this.last?.generation !== this.breaker.generation) return true
    // The circuit is about to open.
    if (breaker !== undefined && this.streak > breaker.consecutive) return true
    const overtaken = Math.max(0, this.inFlight - (this.started - this.last.number))
    return this.budget.grant(budget, overtaken) || this.solo > 0
  }

  /** Told right after `finish` with a failure or timeout, if that was the call's last attempt. */
  exhausted(now: number, attempts: number, callStartedAt: number): void {
    const current = this.last?.generation === this.breaker.generation
    if (current && attempts >= 3 && this.answeredAt <= callStartedAt) this.trip(now)
  }

  trip(now: number): void {
    if (this.circuit !== "closed" || this.settings.breaker === undefined) return
    this.troubledAt = now
    this.breaker.open(now, this.random())
  }

  isolate(): void {
    this.breaker.enter("isolated")
  }

  reset(): void {
    this.breaker.enter("closed")
    this.budget.refill()
    this.window = undefined
  }

  /** Whether forgetting this state would lose nothing that matters. */
  isIdle(now: number): boolean {
    return this.inFlight === 0 && this.circuit !== "isolated" && now - this.troubledAt >= memory
  }

  private get wantsProbe(): boolean {
    return this.breaker.circuit === "open" || this.breaker.circuit === "probing"
  }

  private steer(settings: WindowSettings, ticket: Ticket, now: number, outcome: Outcome): void {
    const { congestion, inFlight, window } = this
    if (outcome === "success" || outcome === "neutral") {
      const queueGrows = outcome === "success" && congestion.succeeded(ticket, now, inFlight, window !== undefined)
      if (queueGrows) return this.impose(settings, inFlight / 8, ticket, now)
      window?.answered(settings, ticket, now)
      if (window?.isSpent(now)) this.window = undefined
    } else if (outcome === "timeout" && this.showsQueue(ticket)) {
      if (window === undefined) this.impose(settings, congestion.usualConcurrency / 2, ticket, now)
      else window.timedOut(settings, ticket, now)
    } else window?.release(ticket, outcome === "abandoned" ? 1 : 0.5)
  }

  /** One timeout may be one bad call. A quiet client cannot wait for a second, so another unanswered attempt will do. */
  private showsQueue(ticket: Ticket): boolean {
    const needed = this.window === undefined && this.inFlight > 0 ? 1 : 2
    return this.congestion.timedOut(ticket, ticket.place > 0) && this.congestion.timeouts >= needed && this.solo < 2
  }

  private impose({ min }: WindowSettings, size: number, ticket: Ticket, now: number): void {
    this.troubledAt = now
    this.window = new Window(this.congestion, now, Math.max(min, size), now - ticket.startedAt)
  }

  private judgeProbe(ticket: Ticket, now: number, outcome: Outcome): void {
    // A probe that was given up as hung may still close the circuit, but must not free its successor's slot.
    const holdsSlot = ticket === this.probe
    if (holdsSlot) this.probe = undefined
    if (outcome === "success" || outcome === "neutral") this.close(now, now - ticket.startedAt)
    else if (holdsSlot && outcome === "abandoned") this.breaker.release(now)
    else if (holdsSlot) this.breaker.rest(now, this.random())
  }

  private close(now: number, latency: number): void {
    this.breaker.enter("closed")
    this.budget.refill()
    if (this.settings.window === undefined) return
    const unloaded = this.window === undefined && !this.congestion.late
    this.window ??= new Window(this.congestion, now, Infinity, latency)
    this.window.resume(this.settings.window, now, latency, unloaded)
  }
}
