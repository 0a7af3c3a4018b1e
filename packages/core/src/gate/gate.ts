import type { AnyFiber } from "#compat/fiber"
import type { Allowance, Cost, Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type { Outcome } from "@seawall/kernel/control/attempts"
import type { Hedging } from "@seawall/kernel/control/Hedging"
import type { Pause } from "@seawall/kernel/control/Pauses"
import type { Restraint } from "@seawall/kernel/control/Restraint"
import type { Hint } from "@seawall/kernel/control/Restraints"
import type { GateSnapshot } from "../Events.ts"
import { Announcer } from "./announcer.ts"
import { Checks } from "./checks.ts"
import { type Doorway, Inherits, type Pass, type Refusal } from "./pass.ts"
import { Prober } from "./prober.ts"
import type { Commons } from "./commons.ts"
import { WaitingRoom } from "./waitingRoom.ts"

/** An open circuit that was tried this recently is in use. */
const inUseFor = 60_000
/** The pause for a global limit that names no wait. */
const defaultWait = 1000

/** The wait that a failure imposes on other calls too: a throttle's hint, or any hint over `maxRetryAfter`. */
const hintOf = (
  { global, retryable, retryAfter, tag }: Diagnosis,
  maxRetryAfter: number,
  chance: () => number
): Hint | undefined => {
  const wait = retryAfter ?? (global && defaultWait)
  if (wait === undefined || !retryable || tag === "StateConflictError") return undefined
  const ban = wait > maxRetryAfter
  return ban || tag === "RateLimitError"
    ? { wait, jitter: ban ? 0 : (wait * chance()) / 10, ban, global: global === true }
    : undefined
}

/** Admits the attempts on one dependency, and learns from how they end. `Doorway` documents the methods. */
export class Gate implements Doorway {
  readonly commons: Commons
  readonly key: string | undefined
  readonly checks: Checks
  room: WaitingRoom | undefined = undefined
  hedging: Hedging | undefined = undefined
  inFlight = 0
  private announcer: Announcer | undefined = undefined
  private prober: Prober | undefined = undefined
  /** Calls that have a fallback and are backing off. They are woken if their circuit opens. */
  private sleepers: Map<() => void, Pass> | undefined = undefined

  constructor(commons: Commons, key: string | undefined) {
    this.commons = commons
    this.key = key
    this.checks = new Checks(commons)
    this.notice(commons.timers.now())
  }

  tryEnter(pass: Pass, now: number): boolean {
    const { checks, room } = this
    const { restraints } = checks
    pass.lineIsFull = (room?.countFor(pass) ?? 0) >= pass.entrant.settings.queue
    pass.inCrowd = restraints.arrives(pass, now) && checks.startsGently(pass)
    // It may overtake waiting calls only if it needs none of the limits that they are waiting for.
    const behind =
      room !== undefined &&
      (pass.inCrowd || pass.background || checks.sharesConfiguredLimit(pass) || restraints.bucketOf(pass) !== undefined)
    const clear =
      !behind &&
      checks.closureOf(pass, now) === undefined &&
      checks.isClear(pass, now) &&
      (checks.shared?.hasTurn(pass, now) ?? true)
    if (clear) this.admit(pass, now)
    return clear
  }

  enqueue(pass: Pass, now: number, resume: (refusal: Refusal | undefined) => void): void {
    const { checks } = this
    const closure = checks.closureOf(pass, now)
    if (closure !== undefined) {
      this.commons.release(pass, now)
      return resume(closure)
    }
    const room = (this.room ??= new WaitingRoom(this))
    room.add(pass, now, resume)
    this.pump(now)
    if (pass.resume === undefined) return
    const refusal = checks.reasonNotToWait(pass, now, room.countFor(pass))
    const deferred = checks.shared?.defers(pass, now, refusal)
    if (refusal === undefined || deferred) room.settleIn(pass, now, refusal !== undefined)
    else this.turnAway([pass], now, refusal)
  }

  turnAway(passes: Iterable<Pass>, now: number, refusal: Refusal): void {
    for (const pass of passes) if (pass.resume !== undefined) this.room!.remove(pass, now, refusal)
    this.pump(now)
  }

  admit(pass: Pass, now: number): void {
    const { checks } = this
    const guest = pass.inherits === Inherits.everything
    pass.admittedAt = now
    pass.underDistress = checks.isDistressed(pass, now)
    pass.admitted = checks.restraints.start(pass, now, pass.inCrowd, guest)
    pass.inBulkhead = pass.inherits === Inherits.nothing && this.commons.settings.bulkhead !== Infinity
    this.inFlight++
    checks.inBulkhead += Number(pass.inBulkhead)
    checks.limits?.take(now, pass.cost)
    pass.userEntry?.state.take(now, pass.cost)
    checks.shared?.admitted(pass, now)
    if (pass.destination === undefined) return
    const { health, owner } = pass.destination
    pass.wasOut = health.isOut(owner, now)
    health.sent(owner, now, pass.wasOut)
  }

  withdraw(pass: Pass, now: number): void {
    if (pass.resume !== undefined) return this.turnAway([pass], now, { reason: "deadline" })
    if (pass.admitted === undefined) return
    this.checks.limits?.giveBack(now, pass.admittedAt, pass.cost)
    pass.userEntry?.state.giveBack(now, pass.admittedAt, pass.cost)
    this.checks.shared?.giveBack(pass)
    this.abandon(pass, now)
  }

  stepOut(pass: Pass, now: number): void {
    if (pass.resume === undefined) return this.commons.release(pass, now)
    // The gate that took the call reports its wait.
    pass.heldBy = undefined
    this.room!.remove(pass, now, { reason: "overloaded" })
    if (this.room === undefined) this.prober?.rest()
  }

  report(pass: Pass, now: number, allowances: ReadonlyArray<Allowance>): void {
    this.checks.restraints.report(pass.admitted!, now, allowances)
  }

  settle(pass: Pass, now: number, outcome: Outcome, diagnosis?: Diagnosis): void {
    const { checks, commons } = this
    const hint = diagnosis && hintOf(diagnosis, commons.settings.maxRetryAfter, commons.random)
    const pauses = checks.restraints.finish(pass.admitted!, now, outcome, hint)
    const { destination } = pass
    pass.outcome = outcome
    destination?.health.settled(
      destination.owner,
      pass.admittedAt,
      now,
      outcome,
      diagnosis !== undefined && destination.isAtFault(diagnosis)
    )
    checks.shared?.settled(pass, now, outcome, pauses)
    for (const pause of pauses) this.paused(pause, now, pass.entrant.fiber)
    this.notice(now, pass.entrant.fiber)
  }

  abandon(pass: Pass, now: number): void {
    this.settle(pass, now, "abandoned")
    this.leave(pass, now)
  }

  reopen(pass: Pass, now: number): void {
    // Under an open circuit, a new ticket would be taken for the probe.
    pass.admitted = this.checks.restraints.start(pass, now, false, this.checks.scopeOver(pass)?.isOpen === true)
  }

  charge(pass: Pass, now: number, used: Cost): void {
    this.checks.limits?.settle(now, pass.admittedAt, pass.cost, used)
    pass.userEntry?.state.settle(now, pass.admittedAt, pass.cost, used)
    this.checks.shared?.charge(pass, used)
  }

  spendRetry({ admitted }: Pass, now: number): boolean {
    return admitted!.ticket.scope.spendRetry(admitted!.ticket, now)
  }

  exhausted({ admitted, entrant }: Pass, now: number, startedAt: number): void {
    admitted!.ticket.scope.exhausted(admitted!.ticket, now, entrant.attempts, startedAt)
    this.notice(now, entrant.fiber)
  }

  leave(pass: Pass, now: number): void {
    if (pass.left) return
    pass.left = true
    this.inFlight--
    this.checks.inBulkhead -= Number(pass.inBulkhead)
    this.reconsider(pass, now)
    this.commons.release(pass, now)
  }

  reconsider(pass: Pass, now: number): void {
    const { room } = this
    if (room === undefined) return
    if (this.checks.closureOf(pass, now)?.reason === "wait too long") room.turnAwayBarred(now)
    room.wake(pass, now)
    this.pump(now)
  }

  obstacle(pass: Pass, now: number): Refusal | undefined {
    const { checks } = this
    if (checks.isolated || checks.scopeOver(pass)?.isOpen)
      return checks.distressOf(pass, now) ?? { reason: "circuit open" }
    const throttled = pass.outcome === "throttled" && this.commons.settings.control.pace !== undefined
    return throttled || checks.restraints.pauseOver(pass, now) !== undefined ? { reason: "wait too long" } : undefined
  }

  onOpen(like: Pass, wake: () => void): () => void {
    const sleepers = (this.sleepers ??= new Map())
    sleepers.set(wake, like)
    return () => void sleepers.delete(wake)
  }

  pump(now: number): void {
    if (this.commons.settings.probe !== undefined && this.room !== undefined)
      (this.prober ??= new Prober(this)).tend(now)
    this.room?.pump(now)
    if (this.room === undefined) this.prober?.rest()
  }

  /** A pause has begun, been extended or ended. */
  paused(pause: Pause, now: number, caller?: AnyFiber): void {
    if (pause.until <= now) return this.room?.rearrange(now)
    this.announcerOf().paused(pause, now, caller)
    if (pause.trialAt !== Infinity) this.room?.turnAwayBarred(now)
  }

  /** Reports any change in the circuits, windows and paces, and acts on it. */
  notice(now: number, caller?: AnyFiber): void {
    const { checks } = this
    if (checks.restraints.scopes.isCalm && !checks.isolated && (this.announcer?.isQuiet ?? true)) return
    checks.shared?.circuit.report(now)
    if (!this.announcerOf().announce(now, caller)) return
    this.sleepers?.forEach((pass, wake) => (checks.isolated || checks.scopeOver(pass)?.isOpen) && wake())
    if (checks.isolated) this.room?.turnAwayBarred(now, "at once")
    this.room?.rearrange(now)
  }

  configure(now: number): void {
    this.checks.shared?.configure()
    this.checks.configure()
    this.notice(now)
    this.room?.rearrange(now, "at once")
    this.pump(now)
  }

  force(action: "isolate" | "reset", now: number): void {
    this.checks.isolated = action === "isolate"
    this.checks.restraints.scopes.reset()
    this.notice(now)
    this.pump(now)
  }

  snapshot(): GateSnapshot {
    const { checks, inFlight, key } = this
    const scopes = checks.restraints.scopes.all
    const window = Math.min(...scopes.map(({ limit }) => limit))
    return {
      key,
      circuit: checks.isolated ? "isolated" : scopes.some(({ isOpen }) => isOpen) ? "open" : "closed",
      window: window === Infinity ? undefined : window,
      inFlight,
      waiting: this.room?.size ?? 0
    }
  }

  inForce(now: number): ReadonlyArray<Restraint> {
    return [...this.checks.inForce(now), ...(this.room?.configuredHolds(now) ?? [])]
  }

  isIdle(now: number): boolean {
    const { isolated, limits, restraints } = this.checks
    return !isolated && restraints.isIdle(now) && (limits?.isIdle(now) ?? true)
  }

  isVital(now: number, usedAt: number): boolean {
    return (
      this.checks.isolated ||
      (now - usedAt < inUseFor && this.checks.restraints.scopes.all.some(({ isOpen }) => isOpen))
    )
  }

  retire(): void {
    this.announcer?.retire()
    this.checks.shared?.retire()
  }

  private announcerOf(): Announcer {
    return (this.announcer ??= new Announcer(this.checks, this.commons.telemetry, this.key))
  }
}
