import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import { type Correction, mostPerOrder } from "./ledger.ts"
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

/** The turns that a gate holds, and the corrections to the store's counts that it has yet to send. */
export class Grants {
  private readonly grants = new Map<string, Array<Grant>>()
  private readonly onCorrection: () => void
  private corrections: Array<Correction> = []
  /** Grants whose turns are being counted again, at the time of the next order. */
  private moved: Array<Grant> = []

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

  correct({ draws, takenAt }: Pick<Grant, "draws" | "takenAt">, difference: (draw: LimitDraw) => number): void {
    for (const draw of draws) {
      const amount = difference(draw)
      if (amount !== 0) this.corrections.push({ log: draw.log, limit: draw.limit, span: draw.span, amount, takenAt })
    }
    if (this.hasCorrections) this.onCorrection()
  }

  /** Hands over the corrections for one order. `recorded` takes the time at which the store made them. */
  drain(): { readonly corrections: ReadonlyArray<Correction>; readonly recorded: (at: number) => void } {
    const corrections = this.corrections.splice(0, mostPerOrder)
    const moved = this.hasCorrections ? [] : this.moved.splice(0)
    return { corrections, recorded: (at) => moved.forEach((grant) => (grant.takenAt = at)) }
  }

  private discard(grant: Grant): void {
    const held = this.grants.get(grant.user)!
    if (held.length === 1) this.grants.delete(grant.user)
    else held.splice(held.indexOf(grant), 1)
  }
}
