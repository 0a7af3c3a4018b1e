import { Log } from "./RateLimits.ts"

const minute = 60_000
/** A shorter wait suggests a limit that refills steadily, which the pace handles. */
const shortestWindow = 2000
/** Fewer requests than this show no limit. */
const leastSample = 10
/** The ration grows by 2% in two minutes, doubles in this time and is soon no limit, in case it was wrong. */
const doublingTime = 7 * minute

/**
 * Spreads background calls over a per-minute limit that the server does not report. Such a limit shows only as a long
 * Retry-After once it is used up. Without this, a batch would use it up early each minute, and shut out all other
 * calls. Times are monotonic milliseconds.
 */
export class Ration {
  private readonly sent = new Log({ limit: Infinity, per: minute, unit: undefined })
  /** Since when requests have been sent with no minute's break. */
  private busySince = 0
  private perMinute = Infinity
  private closedAt = -Infinity
  private reopensAt = -Infinity

  readyAt(now: number): number {
    return this.sent.spareAt(now, 1)
  }

  start(now: number): void {
    const { sent } = this
    if (sent.usedAt(now) === 0) this.busySince = now
    const growth = 2 ** ((Math.max(0, now - this.reopensAt) / doublingTime) ** 3)
    sent.settings = { ...sent.settings, limit: this.perMinute * growth }
    sent.take(now, 1)
  }

  refused(sentAt: number, now: number, wait: number): void {
    this.sent.refund(now, sentAt, 1)
    const used = this.sent.usedAt(now)
    if (wait < shortestWindow || wait > minute || used < leastSample) return
    this.closedAt = now
    this.reopensAt = now + wait
    // If the ration itself used the limit up early, cut it by the share of the minute that was left.
    const sinceOpening = Math.min(minute, this.reopensAt - this.busySince)
    const wasRationed = this.sent.settings.limit < Infinity
    this.perMinute = wasRationed ? used * Math.max(0.5, 1 - wait / minute) : (used * minute) / sinceOpening
  }

  /** A success during the wait shows that there is no such window. Servers round their waits up to a second. */
  succeeded(sentAt: number): void {
    if (sentAt >= this.closedAt && sentAt < this.reopensAt - 1000) this.perMinute = Infinity
  }

  isIdle(now: number): boolean {
    return this.sent.usedAt(now) === 0
  }
}
