import type { Allowance, Cost } from "../classify/Diagnosis.ts"
import { Meter, type Tally } from "./Meter.ts"

/** More units than any server reports, so that a hostile one cannot fill memory. */
const mostUnits = 16
/** While attempts are in flight, a wait is looked at again this often. */
const recheckAfter = 1000

/** Holds calls back by what a server's headers say is left of its limits. */
export class Allowances {
  private meters: Array<Meter> = []

  /** `busy` says that attempts are in flight, whose reports may yet shorten the wait. */
  readyAt(now: number, cost: Cost | undefined, busy: boolean): number {
    let time = now
    for (const meter of this.meters) time = Math.max(time, meter.readyAt(now, cost, busy))
    return busy ? Math.min(time, now + recheckAfter) : time
  }

  spend(now: number, cost: Cost | undefined): void {
    for (const meter of this.meters) meter.spend(now, cost)
  }

  report(allowances: ReadonlyArray<Allowance>, tally: Tally, latest: Tally, now: number): void {
    for (const allowance of allowances) {
      const declared = allowance.unit !== "requests" && typeof latest.declared?.[allowance.unit] === "number"
      const found = this.meters.findIndex(({ unit }) => unit === allowance.unit)
      const index = found < 0 ? this.meters.length : found
      if (index >= mostUnits) continue
      if (this.meters[index]?.declared !== declared) this.meters[index] = new Meter(allowance, tally, declared)
      this.meters[index]!.report(allowance, tally, latest, now)
    }
  }

  /** Some servers send their headers only with a refusal. What those said must not hold calls back for ever. */
  succeeded(tally: Tally): void {
    this.meters = this.meters.filter((meter) => !meter.isOutdatedBy(tally))
  }

  /** Whether a window is used up. Its reset then says when to go on, so no rate need be guessed. */
  explainsRefusal(now: number): boolean {
    return this.meters.some((meter) => meter.isSpent(now))
  }

  isIdle(now: number): boolean {
    return this.meters.every((meter) => meter.isFull(now))
  }
}
