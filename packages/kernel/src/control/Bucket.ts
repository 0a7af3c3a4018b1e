import type { Allowance, Cost } from "../classify/Diagnosis.ts"
import { Meter, type Tally } from "./Meter.ts"
import type { Pattern } from "./traits.ts"

/** More units than any server reports, so that a hostile one cannot fill memory. */
const mostUnits = 16
/** While attempts are in flight, a wait is looked at again this often. */
const recheckAfter = 1000

const plus = (sum: Cost | undefined, cost: Cost): Cost => {
  const total: Record<string, number> = { ...sum }
  for (const unit in cost) total[unit] = (total[unit] ?? 0) + cost[unit]!
  return total
}

/** A group of limits that a server's headers report together, with the routes that count against them. */
export class Bucket {
  /** The server's name for it, if it gives one. */
  readonly name: string | undefined
  /** The routes that draw on it, and the latest of the requests that showed so. */
  patterns: ReadonlyArray<Pattern> = []
  examples: ReadonlyArray<Pattern> = []
  private meters: Array<Meter> = []
  private latest: Tally = { startedAt: 0, number: 0, declared: undefined }
  private inFlight = 0

  constructor(name: string | undefined) {
    this.name = name
  }

  readyAt(now: number, cost: Cost | undefined, background = false): number {
    // The reports of attempts in flight may yet shorten the wait.
    const busy = this.inFlight > 0
    const time = this.meters.reduce(
      (latest, meter) => Math.max(latest, meter.readyAt(now, cost, busy), background ? meter.spareAt(now, cost) : now),
      now
    )
    return busy ? Math.min(time, now + recheckAfter) : time
  }

  start(now: number, cost: Cost | undefined): Tally {
    const { declared, number } = this.latest
    this.inFlight++
    for (const meter of this.meters) meter.spend(now, cost)
    return (this.latest = { startedAt: now, number: number + 1, declared: cost ? plus(declared, cost) : declared })
  }

  /** `tally` is absent for an attempt that was sent before it was known to draw on this bucket. */
  report(
    allowances: ReadonlyArray<Allowance>,
    sentAt: number,
    cost: Cost | undefined,
    tally: Tally | undefined,
    now: number
  ): void {
    for (const allowance of allowances.slice(0, mostUnits)) {
      const { unit } = allowance
      const declared = unit !== "requests" && typeof (this.latest.declared?.[unit] ?? cost?.[unit]) === "number"
      const known = this.meters.find((meter) => meter.unit === unit && meter.declared === declared)
      if (known !== undefined && tally === undefined) known.lower(allowance.remaining, now)
      else {
        const from = tally ?? { ...this.latest, startedAt: sentAt }
        const meter = known ?? new Meter(allowance, from, declared)
        if (known === undefined)
          this.meters = [...this.meters.filter((old) => old.unit !== unit), meter].slice(-mostUnits)
        meter.report(allowance, from, this.latest, now)
      }
    }
  }

  /** Some servers send their headers only with a refusal. What those said must not hold calls back for ever. */
  finish(tally: Tally, succeeded: boolean): void {
    this.inFlight--
    if (succeeded) this.meters = this.meters.filter((meter) => !meter.isOutdatedBy(tally))
  }

  /** Whether a report is of a limit of this size. With `closely`, it must also have about as much left. */
  resembles(allowance: Allowance, now: number, closely: boolean): boolean {
    return this.meters.some((meter) => meter.resembles(allowance, now, closely))
  }

  /** Whether a window is used up. Its reset then says when to go on, so no rate need be learned. */
  isSpent(now: number): boolean {
    return this.meters.some((meter) => meter.isSpent(now))
  }

  isIdle(now: number): boolean {
    return this.inFlight === 0 && this.meters.every((meter) => meter.isFull(now))
  }
}
