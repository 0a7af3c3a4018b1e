import { retryDefaults } from "@seawall/kernel/control/retry"
import type { Gate } from "./gate.ts"
import { Lanes, type Level } from "./lanes.ts"
import { Inherits, type Pass, type Refusal } from "./pass.ts"
import { distressOf } from "./refusals.ts"

/** A waiter whose patience ran out while only a rate limit held it is looked at again no sooner than this. */
export const shortestReprieve = 1000

const levels: ReadonlyArray<Level<Pass>> = [
  {
    laneOf: ({ gate }) => gate,
    readyAt: (pass, now) =>
      Math.max(pass.gate.placeAt(pass, now), pass.gate.limits?.readyAt(now, pass.entrant.plan.cost) ?? now)
  },
  { laneOf: ({ pace }) => pace, readyAt: ({ entrant, pace }, now) => pace.readyAt(now, entrant.plan.cost) },
  {
    laneOf: ({ userEntry }) => userEntry,
    readyAt: (pass, now, waiters) =>
      Math.max(
        pass.userEntry?.state.readyAt(now, pass.entrant.plan.cost) ?? now,
        pass.gate.shared?.seekTurn(pass, waiters, now) ?? now
      )
  }
]

/** The calls that wait at one gate, and how long each will. It exists only while some do. */
export class WaitingRoom {
  size = 0
  private readonly gate: Gate
  /** By what the waiters inherit, so that a nested call is never behind one that needs its place. */
  private readonly lines: Array<Lanes<Pass> | undefined> = []
  /** Whether a call from the backlog has been sent since the last one had to join it. */
  private shrinking = false

  constructor(gate: Gate) {
    this.gate = gate
  }

  add(pass: Pass, resume: (refusal: Refusal | undefined) => void): void {
    pass.resume = resume
    this.size++
    this.shrinking = false
    this.gate.site.telemetry.metrics.adjust("seawall_waiting", 1)
    this.lineOf(pass).add(pass)
  }

  remove(pass: Pass, now: number, refusal: Refusal): void {
    this.lineOf(pass).remove(pass)
    this.dismiss(pass, now, refusal)
  }

  pump(now: number): void {
    for (let inherits: number = Inherits.everything; inherits >= 0; inherits--) this.lines[inherits]?.pump(now)
  }

  wake(like: Pass): void {
    for (const line of this.lines) line?.wake(like)
  }

  everyone(): Array<Pass> {
    return this.lines.flatMap((line) => line?.everyone() ?? [])
  }

  sharingPaceWith(like: Pass): Array<Pass> {
    return this.lines.flatMap((line) => line?.beside(like) ?? [])
  }

  /** Sets the waiter's timer. Its patience runs only while the dependency is in distress. */
  watch(pass: Pass, now: number, least: number = 0): void {
    if (pass.impatientAt !== Infinity) return
    if (this.gate.health.distressed) pass.impatientAt = now + Math.max(pass.entrant.patience, least)
    if (pass.impatientAt === Infinity && pass.expiry !== undefined) return
    const time = Math.min(pass.impatientAt, pass.entrant.deadline)
    pass.expiry?.cancel()
    pass.expiry = time === Infinity ? undefined : this.gate.site.timers.at(time, () => this.expire(pass))
  }

  private expire(pass: Pass): void {
    const now = this.gate.site.timers.now()
    pass.expiry = undefined
    this.pump(now)
    if (pass.resume === undefined) return
    const renewed = now < pass.entrant.deadline && pass.entrant.settings.patience === undefined && this.isDraining(now)
    const refusal = renewed ? undefined : (distressOf(pass, now) ?? (now >= pass.entrant.deadline ? late : undefined))
    if (refusal !== undefined) {
      this.remove(pass, now, refusal)
      return this.pump(now)
    }
    pass.impatientAt = Infinity
    this.watch(pass, now, renewed ? retryDefaults.patience : shortestReprieve)
  }

  /** The dependency keeps up with new calls and works the backlog off, so a call with no limit of its own waits on. */
  private isDraining(now: number): boolean {
    const { circuit, health } = this.gate
    return this.shrinking && circuit === "closed" && now - health.answeredAt < retryDefaults.patience
  }

  /**
   * A turn is wasted on a call that is about to meet its deadline, if another could use it. In a line that is longer
   * than the deadline, that would be every turn. A write would also be left in doubt.
   */
  private isHopeless(pass: Pass, now: number): boolean {
    const { expectedLatency, usualLatency } = this.gate.health
    const needed = Math.max(1.5 * expectedLatency, 2 * usualLatency)
    const { deadline, plan } = pass.entrant
    return (this.size > 1 || plan.write === true) && deadline - now < Math.min(needed, (now - pass.queuedAt) / 3)
  }

  private lineOf({ inherits }: Pass): Lanes<Pass> {
    const { gate } = this
    return (this.lines[inherits] ??= new Lanes<Pass>({
      timers: gate.site.timers,
      levels,
      // A probe is the call with the most time left. Under a window, new calls stay prompt while the backlog drains.
      goesFirst: (newest, now) => gate.circuit !== "closed" || (gate.health.distressed && !gate.inBacklog(newest, now)),
      admit: (pass, now) => {
        if (now >= pass.entrant.deadline) return this.dismiss(pass, now, late)
        if (this.isHopeless(pass, now)) return this.dismiss(pass, now, overloaded)
        this.shrinking ||= gate.inBacklog(pass, now)
        gate.admit(pass, now)
        this.dismiss(pass, now, undefined)
      }
    }))
  }

  private dismiss(pass: Pass, now: number, refusal: Refusal | undefined): void {
    const resume = pass.resume!
    pass.resume = undefined
    pass.expiry?.cancel()
    if (pass.impatientAt !== Infinity) {
      pass.entrant.patience = Math.min(pass.entrant.patience, Math.max(0, pass.impatientAt - now))
    }
    this.gate.site.telemetry.metrics.adjust("seawall_waiting", -1)
    if (--this.size === 0) this.gate.room = undefined
    if (refusal !== undefined) {
      this.gate.shared?.left(pass)
      this.gate.site.release(pass, now)
    }
    resume(refusal)
  }
}

const late: Refusal = { reason: "deadline" }
const overloaded: Refusal = { reason: "overloaded" }
