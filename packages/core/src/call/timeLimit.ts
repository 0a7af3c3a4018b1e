import { systemTimers, type Timer, type Timers } from "./timers.ts"

/** A timer that fires later than this, in milliseconds, shows that the process was not running. */
const usualLateness = 10
/** A stall is noticed only when a timer fires late. So a timeout is timed in parts, and at most one part goes unseen. */
const checks = 4
/** After a stall, timers fire before sockets are read. This is the most time that is given for reading them. */
const longestGrace = 1000

/**
 * A timeout and a deadline as one timer. Time in which the process was frozen or blocked does not count towards the
 * timeout, and an answer that arrived meanwhile is read before either expires.
 */
export class TimeLimit {
  /** How long the process was seen to stall, in milliseconds. */
  stalled = 0
  private readonly timers: Timers
  private readonly timeout: number
  private readonly deadline: number
  private timeoutAt: number
  private timer: Timer | undefined = undefined
  private hadGrace = false

  constructor(timers: Timers, startedAt: number, timeout: number, deadline: number = Infinity) {
    this.timers = timers
    this.timeout = timeout
    this.deadline = deadline
    this.timeoutAt = startedAt + timeout
  }

  get until(): number {
    return Math.min(this.timeoutAt, this.deadline)
  }

  /** Calls `expire` when the time is up, unless it is cancelled first. */
  watch(expire: () => void): void {
    const { timers, until } = this
    if (until === Infinity) return
    // Only the system's clock runs on while the process does not.
    this.checkAt(timers === systemTimers ? Math.min(until, timers.now() + this.timeout / checks) : until, expire)
  }

  /** Starts the timeout again. It sets no timer, so it is cheap enough for every chunk of a body. */
  restart(): void {
    this.timeoutAt = this.timers.now() + this.timeout
    this.hadGrace = false
  }

  cancel(): void {
    this.timer?.cancel()
    this.timer = undefined
  }

  private checkAt(time: number, expire: () => void): void {
    this.timer = this.timers.at(time, () => {
      const now = this.timers.now()
      const stall = this.timers === systemTimers && now - time > usualLateness ? now - time : 0
      this.stalled += stall
      if (time < this.until && now < this.deadline) {
        this.timeoutAt = Math.min(this.timeoutAt + stall, now + this.timeout)
        return this.watch(expire)
      }
      if (stall === 0 || this.hadGrace) return expire()
      this.hadGrace = true
      this.checkAt(now + Math.min(stall, longestGrace), expire)
    })
  }
}
