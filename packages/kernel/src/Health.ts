import { Breaker, type BreakerSettings, type Circuit } from "./Breaker.ts"
import { Budget, type BudgetSettings } from "./Budget.ts"
import { type Sent, Window, type WindowSettings } from "./Window.ts"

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

const shortestLease = 10_000
const memory = 60_000

/** The breaker, retry budget and window of one dependency. Times are monotonic milliseconds. */
export class Health {
  private settings: HealthSettings
  private readonly random: () => number
  private readonly breaker = new Breaker()
  private readonly budget = new Budget()
  private readonly window = new Window()
  private inFlight = 0
  /** The attempts that the window counts, oldest first. Those sent before it appeared are not among them. */
  private counted: Set<Ticket> | undefined = undefined
  private probe: Ticket | undefined = undefined
  /** The number of the latest attempt, while all the attempts since a first one look like one call's. Else zero. */
  private solo = 0
  /** Whether the latest result came from before the circuit last changed. */
  private stale = false
  private answeredAt = -Infinity
  private troubledAt = -Infinity

  constructor(settings: HealthSettings, random: () => number) {
    this.settings = settings
    this.random = random
  }

  configure(settings: HealthSettings): void {
    this.settings = settings
    if (settings.window === undefined) this.window.lift()
    else this.window.size = Math.max(this.window.size, settings.window.min)
    if (settings.breaker === undefined && this.circuit !== "isolated") this.breaker.enter("closed")
  }

  get circuit(): Circuit {
    return this.breaker.circuit
  }

  /** The window. Infinity while it is lifted. */
  get limit(): number {
    return Math.floor(this.window.size)
  }

  get distressed(): boolean {
    return this.breaker.circuit !== "closed" || this.window.size !== Infinity
  }

  get budgetLeft(): number {
    return this.settings.budget === undefined ? Infinity : this.budget.left(this.settings.budget)
  }

  /** When an attempt may start. Infinity if time alone will not allow one. */
  readyAt(now: number): number {
    if (this.circuit !== "closed") return this.settings.breaker?.externalProbe ? Infinity : this.probeAt(now)
    if (this.counted === undefined || this.counted.size < this.limit) return now
    const [oldest] = this.counted
    return oldest === undefined ? now : oldest.startedAt + this.lease(oldest.timeout)
  }

  /** When a probe is due. Infinity if none is wanted. */
  probeAt(now: number): number {
    return this.circuit === "open" || this.circuit === "probing" ? Math.max(now, this.breaker.probeAt) : Infinity
  }

  start(now: number, attempt: number, timeout: number): Ticket {
    const { breaker } = this
    const probe = breaker.circuit === "open" || breaker.circuit === "probing"
    this.solo = this.inFlight === 0 && (attempt === 1 || attempt === this.solo + 1) ? attempt : 0
    const ticket: Ticket = {
      startedAt: now,
      timeout,
      concurrency: ++this.inFlight,
      generation: breaker.generation,
      place: attempt === 1 ? breaker.place() : 0,
      probe
    }
    if (probe) {
      this.probe = ticket
      breaker.probe(now, this.lease(timeout))
    } else if (this.window.size === Infinity) this.counted = undefined
    else this.count(ticket, now)
    return ticket
  }

  finish(ticket: Ticket, now: number, outcome: Outcome): void {
    const { breaker, budget } = this.settings
    this.inFlight--
    this.counted?.delete(ticket)
    if (outcome === "success" && budget !== undefined) this.budget.earn(budget, ticket.place === 0)
    if (outcome === "success" || outcome === "neutral") this.answeredAt = now
    else this.troubledAt = now
    this.stale = ticket.generation !== this.breaker.generation
    if (this.stale) return
    const slow = outcome === "success" && breaker !== undefined && now - ticket.startedAt > breaker.slowCall
    if (ticket.probe) this.judgeProbe(ticket, now, slow ? "failure" : outcome)
    else if (this.breaker.circuit === "closed") this.judge(ticket, now, outcome, slow)
    if (this.inFlight === 0 && breaker !== undefined) this.breaker.tidy(breaker)
  }

  /** Asked right after `finish` with a failure or timeout: whether that call may try again. */
  spendRetry(_now: number): boolean {
    const { budget } = this.settings
    // Under distress the gate already bounds the load, and a refusal would only lose the call.
    return budget === undefined || this.distressed || this.stale || this.budget.grant(budget) || this.solo > 0
  }

  /** A call has failed its last attempt. */
  exhausted(now: number, attempts: number, callStartedAt: number): void {
    if (attempts >= 3 && this.answeredAt <= callStartedAt && !this.stale) this.trip(now)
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
    this.window.lift()
  }

  /** Whether forgetting this state would lose nothing that matters. */
  isIdle(now: number): boolean {
    return this.inFlight === 0 && this.circuit !== "isolated" && now - this.troubledAt >= memory
  }

  /** How long an attempt may keep others waiting. */
  private lease(timeout: number): number {
    return Math.min(2 * timeout, Math.max(shortestLease, 4 * this.window.usual))
  }

  private count(ticket: Ticket, now: number): void {
    const counted = (this.counted ??= new Set())
    if (counted.size >= this.limit) counted.delete(counted.values().next().value!)
    if (counted.add(ticket).size >= this.limit) this.window.full(now)
  }

  private judge(ticket: Ticket, now: number, outcome: Outcome, slow: boolean): void {
    const { breaker, window } = this.settings
    const failed = outcome === "failure" || outcome === "timeout"
    if (failed && ticket.place === 0 && this.solo === 0 && !this.distressed) this.budget.charge()
    if (window !== undefined) {
      if (outcome === "timeout") this.window.timedOut(window, ticket, now)
      else if (outcome === "success") this.window.answered(window, ticket, now)
    }
    if (!(failed || slow) || ticket.place === 0 || breaker === undefined) return
    if (this.breaker.fail(breaker, ticket.place, Math.max(ticket.concurrency, this.inFlight))) this.trip(now)
  }

  private judgeProbe(ticket: Ticket, now: number, outcome: Outcome): void {
    const holdsSlot = ticket === this.probe
    if (holdsSlot) this.probe = undefined
    if (outcome === "success" || outcome === "neutral") {
      this.breaker.enter("closed")
      this.budget.refill()
      this.counted = undefined
      if (this.settings.window !== undefined) this.window.resume(this.settings.window, now, now - ticket.startedAt)
    } else if (holdsSlot) {
      if (outcome === "abandoned") this.breaker.release(now)
      else this.breaker.rest(now, this.random())
    }
  }
}
