export interface HedgeSettings {
  /** A fixed delay in milliseconds, or undefined to learn one. */
  readonly after: number | undefined
  readonly extraLoad: number
}

export const hedgeDefaults: HedgeSettings = { after: undefined, extraLoad: 0.05 }

const samplesKept = 1000
const samplesPerUpdate = 25
const mostSaved = 20
/** Aiming under the budget leaves some of it for a run of slow calls. */
const aimedShare = 0.8

/** When to send a second copy of a call to one dependency, and whether the extra load allows it. */
export class Hedging {
  private readonly latencies: Array<number> = []
  private seen = 0
  private learned = Infinity
  private saved = 1

  /** Counts one call, and gives the delay before its second copy. Infinity until enough is known. */
  begin({ after, extraLoad }: HedgeSettings): number {
    this.saved = Math.min(this.saved + extraLoad, mostSaved)
    return after ?? this.learned
  }

  get affordable(): boolean {
    return this.saved >= 1
  }

  spend(): void {
    this.saved--
  }

  /** How long a first copy took, or had taken when the second won. */
  observe({ after, extraLoad }: HedgeSettings, latency: number): void {
    if (after !== undefined) return
    this.latencies[this.seen++ % samplesKept] = latency
    if (this.seen % samplesPerUpdate !== 0) return
    const sorted = Float64Array.from(this.latencies).sort()
    const slowest = (share: number): number => sorted[Math.floor((sorted.length - 1) * (1 - share))]!
    // When slow calls outnumber the budget, the first figure is itself a slow call's, and a copy then would be too late.
    this.learned = Math.min(slowest(aimedShare * extraLoad), 2 * slowest(Math.min(2 * extraLoad, 0.5))) + 1
  }
}
