import type { Sent } from "./attempts.ts"

/** Differences in latency of fewer milliseconds than this are noise. */
export const noise = 5

/** What is usual is an average over about this many milliseconds. */
const horizon = 60_000

/**
 * Learns how a dependency answers in health, and notices when requests queue up in it. A queue delays everything
 * behind it, so a slow attempt that later ones have overtaken is no sign of one.
 */
export class Latency {
  /** Mean milliseconds to a result, in health. Zero until the first. */
  usual: number
  /** Mean attempts in flight, in health. */
  usualConcurrency = 0
  /** The latency of the last result that had not been overtaken. */
  newest = 0
  /** Timeouts of first attempts since the last result, plus one if that result nearly timed out. */
  timeouts = 0
  /** How often lately timeouts turned out to be no queue, as with one dead machine behind a balancer. */
  falseAlarms = 0
  private samples = 0
  private calmAt = 0
  private newestNumber = 0
  /** The least of the newest latencies since they became slow. Zero while they are not. */
  private slowFrom = 0

  constructor(usual = 0) {
    this.usual = usual
  }

  /** The most attempts in flight that chance explains. */
  get usualPeak(): number {
    return 2 * this.usualConcurrency + 4
  }

  isAbove(times: number, latency: number): boolean {
    return this.usual > 0 && latency > times * this.usual + noise
  }

  /** Notes a result, and tells whether a queue is growing. A dependency that has only become slower levels off. */
  succeeded(sent: Sent, now: number, inFlight: number, restrained: boolean): boolean {
    const latency = now - sent.startedAt
    const slow = sent.number > this.newestNumber && this.isAbove(2, latency)
    if (sent.number > this.newestNumber) {
      this.newestNumber = sent.number
      this.newest = latency
      this.slowFrom = slow ? Math.min(this.slowFrom || latency, latency) : 0
    }
    // In light traffic a trend shows too late, so one slow answer that neared its timeout is enough.
    const nearMiss = slow && latency > sent.request.timeout / 3
    this.timeouts = Number(nearMiss)
    if (nearMiss) this.falseAlarms = 0
    // Latency during an incident must not be learned as usual, unless it lasts long enough to be the new normal.
    if (!(this.slowFrom > 0 || restrained) || this.samples < 8) this.calmAt = now
    const lasts = now - this.calmAt > (restrained ? 10 : 1) * (horizon + 20 * latency)
    if (this.calmAt === now || lasts) this.learn(latency, inFlight)
    return nearMiss || (slow && latency > 2 * this.slowFrom && inFlight > this.usualPeak)
  }

  /** Notes a timeout, and tells whether a queue could explain it. A retry may time out for its own call's reasons. */
  timedOut({ number, request }: Sent): boolean {
    if (number < this.newestNumber) return false
    if (request.attempt === 1) this.timeouts++
    return true
  }

  falseAlarm(): void {
    this.falseAlarms = Math.min(this.falseAlarms + 2, 6)
  }

  private learn(latency: number, inFlight: number): void {
    const perHorizon = (this.usualConcurrency * horizon) / (this.usual + 1)
    const weight = 1 / Math.min(++this.samples, Math.max(perHorizon, 50))
    this.usual += (latency - this.usual) * weight
    this.usualConcurrency += (inFlight - this.usualConcurrency) * weight
  }
}
