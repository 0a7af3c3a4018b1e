import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Correction } from "./ledger.ts"
import { Log } from "@seawall/kernel/control/RateLimits"
import type { LimitLogs, LimitDraw } from "./logs.ts"

/** Turns of one cost that the store has counted for one user. */
export interface Grant {
  readonly user: string
  readonly cost: Cost | undefined
  readonly draws: ReadonlyArray<LimitDraw>
  /** On the store's clock. */
  takenAt: number
  /** On this member's clock. */
  usableUntil: number
  left: number
  used: number
}

const mostPerOrder = 512

/** The turns that a gate holds, and the corrections to the store's counts that it has yet to send. */
export class Grants {
  private readonly grants = new Map<string, Array<Grant>>()
  private readonly onCorrection: () => void
  private corrections: Array<Correction> = []
  /** Grants whose turns are being counted again, at the time of the next order. */
  private moved: Array<Grant> = []
  /** What was used of the common limits while the store was out of reach. */
  private readonly offlineUse = new Map<string, { readonly draw: LimitDraw; readonly log: Log }>()

  constructor(onCorrection: () => void) {
    this.onCorrection = onCorrection
  }

  get hasCorrections(): boolean {
    return this.corrections.length > 0
  }

  add(grant: Grant): void {
    const held = this.grants.get(grant.user)
    if (held === undefined) this.grants.set(grant.user, [grant])
    else held.push(grant)
  }

  find(logs: LimitLogs, user: string, cost: Cost | undefined, now: number): Grant | undefined {
    return this.grants.get(user)?.find((grant) => now <= grant.usableUntil && logs.costsTheSame(grant.cost, cost))
  }

  spend(grant: Grant): void {
    grant.used++
    if (--grant.left === 0) this.discard(grant)
  }

  /** Gives back the turns that nobody has used. */
  close(grant: Grant): void {
    if (grant.left === 0) return
    this.correct(grant, ({ amount }) => -grant.left * amount)
    grant.left = 0
    this.discard(grant)
  }

  closeAll(): void {
    for (const grant of [...this.grants.values()].flat()) this.close(grant)
  }

  /** The turns were used later than the store assumes, so it must count them from now. */
  move(grant: Grant): void {
    this.correct(grant, ({ amount }) => grant.used * amount)
    this.correct(grant, ({ amount }) => -grant.used * amount)
    this.moved.push(grant)
  }

  correct({ draws, takenAt }: Grant, difference: (draw: LimitDraw) => number): void {
    for (const draw of draws) {
      const amount = difference(draw)
      if (amount !== 0) this.corrections.push({ ...draw, amount, takenAt })
    }
    if (this.hasCorrections) this.onCorrection()
  }

  /** Hands over the corrections for one order. `recorded` takes the time at which the store made them. */
  drain(): { readonly corrections: ReadonlyArray<Correction>; readonly recorded: (at: number) => void } {
    const corrections = this.corrections.splice(0, mostPerOrder)
    const moved = this.hasCorrections ? [] : this.moved.splice(0)
    return { corrections, recorded: (at) => moved.forEach((grant) => (grant.takenAt = at)) }
  }

  /** The store is out of reach, so the estimates stand. */
  dropCorrections(): void {
    this.corrections = []
    this.moved = []
  }

  /** A call went while the store was out of reach. */
  noteOfflineUse(draws: ReadonlyArray<LimitDraw>, now: number): void {
    for (const draw of draws) {
      const { limit, span: per } = draw
      if (!this.offlineUse.has(draw.log))
        this.offlineUse.set(draw.log, { draw, log: new Log({ limit, per, unit: undefined }) })
      const { log } = this.offlineUse.get(draw.log)!
      log.usedAt(now)
      log.take(now, draw.amount)
    }
  }

  /** The store is back, and is told how much of that use still counts. */
  reportOfflineUse(now: number): void {
    for (const { draw, log } of this.offlineUse.values()) {
      const amount = log.usedAt(now)
      if (amount > 0) this.corrections.push({ ...draw, amount, takenAt: 0 })
    }
    this.offlineUse.clear()
    if (this.hasCorrections) this.onCorrection()
  }

  private discard(grant: Grant): void {
    const held = this.grants.get(grant.user)!
    if (held.length === 1) this.grants.delete(grant.user)
    else held.splice(held.indexOf(grant), 1)
  }
}
