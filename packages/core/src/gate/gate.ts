import type { AnyFiber } from "#compat/fiber"
import type { Allowance, Cost, Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { Health, type Outcome } from "@seawall/kernel/control/Health"
import type { Hedging } from "@seawall/kernel/control/Hedging"
import { Pace } from "@seawall/kernel/control/Pace"
import { RateLimits } from "@seawall/kernel/control/RateLimits"
import * as Duration from "effect/Duration"
import type { Circuit, GateSnapshot } from "../Events.ts"
import type { Gates } from "./gates.ts"
import { type Admission, Inherits, type Pass, type Refusal } from "./pass.ts"
import { Prober } from "./prober.ts"
import { closureOf, distressOf, isolated, isPaused, paceClosure, reasonNotToWait } from "./refusals.ts"
import type { SharedGate } from "./sharing.ts"
import { shortestReprieve, WaitingRoom } from "./waitingRoom.ts"

/** An open circuit that was tried this recently is in use. */
const inUseFor = 60_000

/** Where every attempt on one dependency asks to go, and says how it went. */
export class Gate {
  readonly site: Gates
  readonly key: string | undefined
  readonly health: Health
  limits: RateLimits | undefined = undefined
  room: WaitingRoom | undefined = undefined
  hedging: Hedging | undefined = undefined
  /** Each is called when the circuit opens. They wake calls that would rather fall back than sleep. */
  sleepers: Set<() => void> | undefined = undefined
  /** Set if the policy shares its state with a fleet. */
  shared: SharedGate<Pass, Admission> | undefined = undefined
  inFlight = 0
  private inBulkhead = 0
  private ownPace: Pace | undefined = undefined
  private prober: Prober | undefined = undefined
  private reportedCircuit: Circuit = "closed"
  private reportedWindow = false

  constructor(site: Gates, key: string | undefined) {
    this.site = site
    this.key = key
    this.health = new Health(site.settings.health, site.random)
    this.configure()
    if (!site.isolated) return
    this.health.isolate()
    this.notice(site.timers.now())
  }

  /** The pace of the calls that name no account. */
  get pace(): Pace {
    return (this.ownPace ??= new Pace(this.site.settings.pace, this.site.random))
  }

  get circuit(): Circuit {
    const { circuit } = this.health
    return circuit === "probing" ? "open" : circuit
  }

  configure(): void {
    const { health, pace } = this.site.settings
    const sharedLimits = this.site.localLimits("sharedLimits")
    this.shared?.configure()
    this.health.configure(health)
    this.ownPace?.configure(pace)
    if (sharedLimits.length === 0) this.limits = undefined
    else (this.limits ??= new RateLimits(sharedLimits)).configure(sharedLimits)
  }

  /** Admits the attempt if it can go now and nobody is ahead of it. Under a window, the backlog is not. */
  tryEnter(pass: Pass, now: number): boolean {
    const clear =
      (this.room === undefined || this.health.limit !== Infinity) &&
      this.placeAt(pass, now) <= now &&
      pass.turnAt(now) <= now &&
      closureOf(pass, now) === undefined &&
      (this.shared?.hasTurn(pass, now) ?? true)
    if (clear) this.admit(pass, now)
    return clear
  }

  /** Puts the attempt in line. `resume` is called once, perhaps at once. */
  enqueue(pass: Pass, now: number, resume: (refusal: Refusal | undefined) => void): void {
    const closure = closureOf(pass, now)
    if (closure !== undefined) {
      this.site.release(pass, now)
      return resume(closure)
    }
    const room = (this.room ??= new WaitingRoom(this))
    pass.queuedAt = now
    if (pass.entrant.attempts === 0) pass.pace.held()
    room.add(pass, resume)
    this.pump(now)
    if (pass.resume === undefined) return
    const refusal = reasonNotToWait(pass, now, room.size)
    const deferred = this.shared?.defers(pass, now, refusal)
    if (refusal === undefined) room.watch(pass, now)
    else if (deferred) room.watch(pass, now, shortestReprieve)
    else this.turnAway([pass], now, refusal)
  }

  turnAway(passes: Iterable<Pass>, now: number, refusal: Refusal): void {
    for (const pass of passes) if (pass.resume !== undefined) this.room!.remove(pass, now, refusal)
    this.pump(now)
  }

  /** When the dependency's health and the bulkhead have a place for it. */
  placeAt(pass: Pass, now: number): number {
    const { inherits } = pass
    if (inherits === Inherits.everything) return now
    if (inherits === Inherits.nothing && this.inBulkhead >= this.site.settings.bulkhead) return Infinity
    const readyAt = this.health.readyAt(now, this.inBacklog(pass, now))
    return this.shared === undefined || readyAt > now ? readyAt : this.shared.circuit.placeAt(pass, now)
  }

  /** Whether it has waited longer than a call usually takes. Until then it counts as new. */
  inBacklog({ queuedAt }: Pass, now: number): boolean {
    return now - queuedAt > this.health.usualLatency
  }

  admit(pass: Pass, now: number): void {
    const { attempts, plan, settings } = pass.entrant
    pass.admittedAt = now
    this.inFlight++
    if (pass.inherits !== Inherits.everything) {
      pass.underDistress = this.health.distressed
      const allowed = Math.min(settings.timeout, settings.deadline)
      pass.ticket = this.health.start(now, attempts + 1, allowed, this.inBacklog(pass, now))
    }
    if (pass.inherits === Inherits.nothing && this.site.settings.bulkhead !== Infinity) {
      pass.inBulkhead = true
      this.inBulkhead++
    }
    pass.paceTicket = pass.pace.start(now, plan.cost)
    this.limits?.take(now, plan.cost)
    pass.userEntry?.state.take(now, plan.cost)
    this.shared?.admitted(pass, now)
  }

  /** Records how an admitted attempt ended. `leave` must follow. */
  settle(pass: Pass, now: number, outcome: Outcome, diagnosis?: Diagnosis): void {
    if (pass.ticket !== undefined) this.health.finish(pass.ticket, now, outcome)
    if (diagnosis === undefined) pass.pace.finish(pass.paceTicket!, now, outcome === "success" ? "success" : "other")
    else this.heed(pass, now, diagnosis)
    this.shared?.settled(pass, now, outcome, diagnosis, pass.pace)
    this.notice(now, pass.entrant.fiber)
  }

  /** Passes on what a response said about the server's limits. */
  report(pass: Pass, now: number, allowances: ReadonlyArray<Allowance>): void {
    pass.pace.report(pass.paceTicket!, now, allowances)
  }

  /** Whether the budget pays for a retry of a failure that has just been settled. */
  spendRetry(pass: Pass, now: number): boolean {
    if (pass.ticket === undefined) return true
    const affordable = this.health.spendRetry()
    this.notice(now, pass.entrant.fiber)
    return affordable
  }

  /** The failure that has just been settled was the last attempt of a call that began at `startedAt`. */
  exhausted(pass: Pass, now: number, startedAt: number): void {
    if (pass.ticket === undefined) return
    this.health.exhausted(now, pass.entrant.attempts, startedAt)
    this.notice(now, pass.entrant.fiber)
  }

  /** Lets an attempt that was settled as a success be settled again, since its stream has failed after all. */
  reopen(pass: Pass, now: number): void {
    const { attempts, settings } = pass.entrant
    // Under an open circuit, a new ticket would be taken for the probe.
    pass.ticket = this.circuit === "closed" ? this.health.start(now, attempts, settings.timeout) : undefined
    pass.paceTicket = pass.pace.start(now)
  }

  /** Why the next attempt of a call that has just failed would be held, if a circuit or a pause would hold it. */
  obstacle(pass: Pass, now: number): Refusal | undefined {
    if (this.circuit !== "closed") return distressOf(pass, now) ?? { reason: "circuit open" }
    return isPaused(pass.pace, now) ? { reason: "wait too long" } : undefined
  }

  /** Calls `wake` when the circuit over calls like this one opens, until the returned function is called. */
  onOpen(_like: Pass, wake: () => void): () => void {
    const sleepers = (this.sleepers ??= new Set())
    sleepers.add(wake)
    return () => void sleepers.delete(wake)
  }

  /** An admitted attempt came to no outcome. */
  abandon(pass: Pass, now: number): void {
    this.settle(pass, now, "abandoned")
    this.leave(pass, now)
  }

  /** A waiter was interrupted, perhaps just as it was admitted. */
  withdraw(pass: Pass, now: number): void {
    if (pass.resume !== undefined) return this.turnAway([pass], now, { reason: "deadline" })
    if (pass.paceTicket === undefined) return
    this.limits?.giveBack(now, pass.admittedAt, pass.entrant.plan.cost)
    pass.userEntry?.state.giveBack(now, pass.admittedAt, pass.entrant.plan.cost)
    this.shared?.giveBack(pass)
    this.abandon(pass, now)
  }

  /** Corrects the rate limits by what the attempt really used. */
  charge(pass: Pass, now: number, used: Cost): void {
    this.limits?.settle(now, pass.admittedAt, pass.entrant.plan.cost, used)
    pass.userEntry?.state.settle(now, pass.admittedAt, pass.entrant.plan.cost, used)
    this.shared?.charge(pass, used)
  }

  /** Gives the attempt's place to the next in line. */
  leave(pass: Pass, now: number): void {
    if (pass.left) return
    pass.left = true
    this.inFlight--
    if (pass.inBulkhead) this.inBulkhead--
    this.reconsider(pass, now)
    this.site.release(pass, now)
  }

  /** Looks again at those who share the limits of `pass`, which may have changed. */
  reconsider(pass: Pass, now: number): void {
    const { room } = this
    if (room === undefined) return
    const closure = paceClosure(pass, now)
    if (closure !== undefined) return this.turnAway(room.sharingPaceWith(pass), now, closure)
    room.wake(pass)
    this.pump(now)
  }

  pump(now: number): void {
    if (this.site.settings.probe !== undefined && this.room !== undefined) (this.prober ??= new Prober(this)).tend(now)
    this.room?.pump(now)
    if (this.room === undefined) this.prober?.rest()
  }

  /** Reports a change in the dependency's health, and acts on it. */
  notice(now: number, caller?: AnyFiber): void {
    const wasDistressed = this.reportedCircuit !== "closed" || this.reportedWindow
    if (!wasDistressed && !this.health.distressed) return
    this.shared?.circuit.report(now)
    const { circuit, reportedCircuit, room } = this
    const windowed = this.health.limit !== Infinity
    const { telemetry } = this.site
    if (circuit !== reportedCircuit) {
      this.reportedCircuit = circuit
      if (circuit !== "closed") this.sleepers?.forEach((wake) => wake())
      telemetry.emit(this.key, { _tag: "CircuitChanged", from: reportedCircuit, to: circuit }, caller)
    }
    if (windowed !== this.reportedWindow) {
      this.reportedWindow = windowed
      const limit = windowed ? this.health.limit : undefined
      telemetry.emit(this.key, { _tag: "WindowChanged", limit }, caller)
    }
    if (room === undefined) return
    if (circuit === "isolated") this.turnAway(room.everyone(), now, isolated)
    else if (!wasDistressed) for (const pass of room.everyone()) room.watch(pass, now)
  }

  snapshot(): GateSnapshot {
    const { limit } = this.health
    const { circuit, inFlight, key } = this
    return { key, circuit, window: limit === Infinity ? undefined : limit, inFlight, waiting: this.room?.size ?? 0 }
  }

  isPaused(now: number): boolean {
    return this.ownPace !== undefined && isPaused(this.ownPace, now)
  }

  isIdle(now: number): boolean {
    return this.health.isIdle(now) && (this.ownPace?.isIdle(now) ?? true) && (this.limits?.isIdle(now) ?? true)
  }

  isVital(now: number, usedAt: number): boolean {
    return this.circuit === "isolated" || (this.circuit === "open" && now - usedAt < inUseFor)
  }

  /** Takes this gate out of the gauges, when it is forgotten or its policy ends. */
  retire(): void {
    if (this.reportedCircuit !== "closed") this.site.telemetry.metrics.adjust("seawall_open_circuits", -1)
    this.reportedCircuit = "closed"
    this.shared?.retire()
  }

  private heed(pass: Pass, now: number, { retryAfter, retryable, tag }: Diagnosis): void {
    const { pace } = pass
    const { maxRetryAfter } = this.site.settings
    const wasPaused = isPaused(pace, now)
    const tooLong = retryable && tag !== "StateConflictError" && retryAfter !== undefined && retryAfter > maxRetryAfter
    pace.finish(pass.paceTicket!, now, tag === "RateLimitError" && retryable ? "throttled" : "other", retryAfter)
    if (tooLong) pace.ban(now, retryAfter)
    if (wasPaused || !isPaused(pace, now)) return
    const wait = Duration.millis(Math.ceil(pace.refusal(now) ?? pace.pausedUntil - now))
    this.site.telemetry.emit(this.key, { _tag: "Paused", wait }, pass.entrant.fiber)
  }
}
