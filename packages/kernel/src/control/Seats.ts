/** Refusals with no success at that concurrency, before a limit on it is believed. */
const strikesNeeded = 3
/** The most successes between two tries for one more seat. */
const longestRest = 32

/** A server's limit on the requests in flight. It shows as refusals that come only above some concurrency. */
export class Seats {
  /** The least concurrency that was refused, and has not succeeded since. */
  private refusedAt = Infinity
  private strikes = 0
  private untilTrial = 0

  /** Infinity unless there seems to be such a limit. */
  get limit(): number {
    return this.strikes >= strikesNeeded ? this.refusedAt - 1 : Infinity
  }

  /** Now and then one more is let in, in case the limit has risen or was never there. */
  hasRoom(inFlight: number): boolean {
    return inFlight < this.limit + Number(this.untilTrial <= 0)
  }

  started(concurrency: number): void {
    if (concurrency >= this.refusedAt) this.untilTrial = Math.min(2 ** (this.strikes - 2), longestRest)
  }

  succeeded(concurrency: number): void {
    this.untilTrial--
    if (concurrency >= this.refusedAt) this.clear()
  }

  /** Refusals of attempts that were in flight together make one `strike`. */
  refused(concurrency: number, strike: boolean): void {
    if (concurrency === 1) return this.clear()
    this.refusedAt = Math.min(this.refusedAt, concurrency)
    this.strikes += Number(strike)
  }

  clear(): void {
    this.refusedAt = Infinity
    this.strikes = 0
  }
}
