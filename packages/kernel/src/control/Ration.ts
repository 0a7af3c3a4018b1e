import { Log } from "./RateLimits.ts"

const minute = 60_000
/** A shorter wait is a bucket's, which the pace deals with. */
const shortestWindow = 2000
/** Fewer requests than this show no limit. */
const leastSample = 10
/** The ration grows by 2% in two minutes, doubles in this time and is soon no limit, in case it was wrong. */
const doublingTime = 7 * minute

/**
 * What background calls are given of a window that the server shows only by a long wait once it is used up. Sent as
 * fast as they are taken, they would close each window early, to all calls. Times are monotonic milliseconds.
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
    // An even flow that closed the window early was too fast by the part that was left.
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
