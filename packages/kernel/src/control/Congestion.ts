/** What is known of an attempt when it starts. */
export interface Sent {
  /** Its place among all attempts, from 1. */
  readonly number: number
  readonly startedAt: number
  /** The milliseconds that it is allowed. */
  readonly timeout: number
  /** Attempts in flight when it started, itself included. */
  readonly concurrency: number
  /** Whether it came from the backlog of waiting calls. */
  readonly waited: boolean
}

/** Differences in latency of fewer milliseconds than this are noise. */
export const noise = 5

/** The baseline is an average over about this many milliseconds. */
const horizon = 60_000

/**
 * Learns how a dependency behaves in health, and notices when requests queue up in it. A queue delays
 * everything behind it, so a slow attempt that later ones have overtaken is no sign of one.
 */
export class Congestion {
  /** Mean milliseconds to a result, in health. Zero until the first. */
  usualLatency = 0
  /** Mean attempts in flight, in health. */
  usualConcurrency = 0
  /** First attempts that timed out, not overtaken, since the last result. That counts too if it was a near miss. */
  timeouts = 0
  /** Whether any attempt has timed out since the last result. */
  late = false
  private samples = 0
  private calmAt = 0
  /** The newest attempt that has had a result: its number and its start. */
  private frontier = 0
  private frontierAt = 0
  private wasSlow = false
  private rises = 0
  private risenTo = 0
  private risenAt = 0

  /** The most attempts in flight that chance explains. */
  get usualPeak(): number {
    return 2 * this.usualConcurrency + 4
  }

  /** Notes a result, and tells whether the dependency's queue is growing. */
  succeeded(sent: Sent, now: number, inFlight: number, distressed: boolean): boolean {
    const latency = now - sent.startedAt
    const newest = sent.number > this.frontier
    if (newest) {
      this.frontier = sent.number
      this.frontierAt = sent.startedAt
    }
    const lag = now - this.frontierAt
    const slow = lag > 1.5 * this.usualLatency + noise && lag > latency / 2
    const queued = slow && (inFlight > 0 || this.wasSlow)
    this.wasSlow = slow
    // An incident must not become the standard that it is judged by, unless it lasts. Under a window it must
    // last far longer, since the window's own backlog raises latency.
    if (!(queued || distressed) || this.samples < 8) this.calmAt = now
    if (this.calmAt === now || now - this.calmAt > (distressed ? 10 : 1) * (horizon + 20 * latency))
      this.learn(latency, inFlight)
    const nearMiss = lag > sent.timeout / 3 && lag > 3 * this.usualLatency + noise
    this.timeouts = nearMiss ? 1 : 0
    this.late = false
    // Few calls show a trend only once it is too late, so a near miss does not wait for one.
    if (queued && !distressed)
      return newest && (this.keepsRising(latency, now) || nearMiss) && inFlight > this.usualPeak
    this.rises = this.risenTo = 0
    return false
  }

  /** Notes a timeout, and tells whether a queue could explain it. Retries repeat one call's luck, so are not counted. */
  timedOut(sent: Sent, first: boolean): boolean {
    this.late = true
    if (sent.number < this.frontier) return false
    if (first) this.timeouts++
    return true
  }

  private learn(latency: number, inFlight: number): void {
    const perHorizon = this.usualConcurrency * Math.max(horizon / (this.usualLatency + 1), 50)
    const weight = Math.max(2 / (++this.samples + 1), 1 / Math.max(perHorizon, 50))
    this.usualLatency += (latency - this.usualLatency) * weight
    this.usualConcurrency += (inFlight - this.usualConcurrency) * weight
  }

  /** A dependency that has only become slower reaches a new level and stays there. A queue climbs on. */
  private keepsRising(latency: number, now: number): boolean {
    if (latency < this.risenTo / 1.3) this.rises = 0
    else if (latency > 1.3 * this.risenTo) {
      const steep = latency > 2 * this.usualLatency && latency - this.risenTo > (now - this.risenAt) / 5
      this.rises = steep && this.risenTo > 0 ? this.rises + 1 : 0
      this.risenTo = latency > 2 * this.usualLatency ? latency : 0
      this.risenAt = now
    }
    return this.rises >= 3
  }
}
