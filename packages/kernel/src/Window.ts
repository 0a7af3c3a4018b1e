export interface WindowSettings {
  /** The least concurrency that distress may impose. */
  readonly min: number
}

export const windowDefaults: WindowSettings = { min: 1 }

/** What the window needs to know of an attempt. */
export interface Sent {
  readonly startedAt: number
  readonly timeout: number
  /** Attempts in flight when it started, itself included. */
  readonly concurrency: number
}

/** A limit on concurrency that appears under distress and lifts afterwards. */
export class Window {
  /** Infinity while lifted. */
  size = Infinity
  /** The mean latency in health. */
  usual = 0
  private usualConcurrency = 0
  private samples = 0
  private recent = 0
  private floor = 0
  private timeouts = 0
  private cutAt = -Infinity
  private fullAt = 0

  full(now: number): void {
    this.fullAt = now
  }

  answered(settings: WindowSettings, sent: Sent, now: number): void {
    const latency = now - sent.startedAt
    this.timeouts *= 0.8
    if (this.size === Infinity) {
      const weight = this.samples < 200 ? 1 / ++this.samples : 1 / 200
      this.usual += (latency - this.usual) * weight
      this.usualConcurrency += (sent.concurrency - this.usualConcurrency) * weight
      return
    }
    this.recent += (latency - this.recent) / 4
    if (this.size <= settings.min || this.recent < this.floor) this.floor = Math.max(this.usual, this.recent)
    const target = 2 * this.floor + 5
    const step = Math.max(-0.5, Math.min(1, 2 * (1 - latency / target)))
    if (step < 0 || this.size < 2 * sent.concurrency + 2) this.size = Math.max(settings.min, this.size + step)
    if (now - this.fullAt > Math.max(2000, 4 * this.recent)) this.lift()
  }

  timedOut(settings: WindowSettings, sent: Sent, now: number): void {
    this.timeouts += (1 - this.timeouts) * 0.2
    if (this.timeouts < 0.55 || sent.startedAt < this.cutAt) return
    this.impose(settings, now, this.size === Infinity ? this.usualConcurrency : this.size / 2)
  }

  /** The circuit has closed. */
  resume(settings: WindowSettings, now: number, latency: number): void {
    this.impose(settings, now, Math.max(2, latency <= 2 * this.usual ? this.usualConcurrency : 0))
    this.recent = latency
    this.floor = Math.max(this.usual, latency)
  }

  lift(): void {
    this.size = Infinity
    this.timeouts = 0
  }

  private impose(settings: WindowSettings, now: number, size: number): void {
    if (this.size === Infinity) this.recent = this.floor = this.usual
    this.size = Math.max(settings.min, size)
    this.cutAt = this.fullAt = now
  }
}
