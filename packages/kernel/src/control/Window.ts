import { clamp } from "../clamp.ts"
import { type Congestion, noise, type Sent } from "./Congestion.ts"

export interface WindowSettings {
  /** The least concurrency that distress may impose. */
  readonly min: number
}

export const windowDefaults: WindowSettings = { min: 1 }

const longestRest = 10_000
/** For a dependency whose calls take seconds, and whose queue takes longer to drain. */
const longestSlowRest = 40_000

/** When an attempt counts as hung, and stops keeping others waiting. */
export const hungAt = (sent: Sent, expectedLatency: number): number =>
  sent.startedAt + Math.min(2 * sent.timeout, Math.max(10_000, 4 * expectedLatency))

/**
 * A limit on concurrency, which exists only under distress. It steers by two latencies. `size` bounds all
 * attempts, and keeps them clear of their timeout. The backlog also needs permits, which come freely only at
 * about the usual latency: it gets the capacity that new calls leave, and so cannot prolong the incident.
 */
export class Window {
  size: number
  /** Recent milliseconds to a result. */
  latency: number
  private readonly congestion: Congestion
  /** Attempts in flight, oldest first. Those sent before the window appeared take no place in it. */
  private readonly places = new Set<Sent>()
  /** The size to go straight back to once latency is as usual. */
  private formerSize: number
  /** The least latency since the last cut, and the latency that a probe met with nothing queued. */
  private fastest: number
  private unloaded = 0
  private permits = 0
  /** Without permits, a waiting call goes alone, and no sooner than this. */
  private backlogRestsUntil = 0
  /** A window of one can only shrink by resting between attempts. */
  private allRestUntil = 0
  /** An attempt from before the window that is answered within this time adds a place. Zero after a cut. */
  private steadyLatency: number
  private cutAt: number
  private crowdedAt = -Infinity
  private neededAt: number

  constructor(congestion: Congestion, now: number, size: number, latency: number) {
    this.congestion = congestion
    this.size = size
    this.formerSize = congestion.usualPeak
    this.latency = this.fastest = latency
    this.steadyLatency = congestion.timeouts > 0 ? 1.5 * latency : 0
    this.cutAt = this.neededAt = now
  }

  get limit(): number {
    return Math.floor(this.size)
  }

  readyAt(now: number, waited: boolean): number {
    if (this.hasRoom(waited)) return Math.max(now, this.allRestUntil)
    const [oldest] = this.places
    if (oldest !== undefined) return hungAt(oldest, this.latency)
    return Math.max(now, this.allRestUntil, this.backlogRestsUntil)
  }

  start(sent: Sent): void {
    if (!this.hasRoom(sent.waited)) {
      const [hung] = this.places
      if (hung !== undefined) this.places.delete(hung)
    }
    this.places.add(sent)
    if (sent.waited) this.permits = Math.max(0, this.permits - 1)
    if (this.places.size < this.limit) return
    this.neededAt = sent.startedAt
    if (!sent.waited) this.crowdedAt = sent.startedAt
  }

  /** Frees the place of an attempt that tells nothing about latency, with this share of its permit. */
  release(sent: Sent, refund: number): void {
    if (this.places.delete(sent) && sent.waited) this.permits += refund
  }

  answered(settings: WindowSettings, sent: Sent, now: number): void {
    const latency = now - sent.startedAt
    // If latency has only stepped up, these answers come as fast as new calls do, and the window holds few back.
    if (!this.places.delete(sent) && latency < Math.min(this.steadyLatency, 0.75 * sent.timeout)) this.size++
    this.allRestUntil = 0
    if (sent.startedAt < this.cutAt) return
    this.latency += (latency - this.latency) / Math.sqrt(1 + sent.concurrency)
    this.fastest = Math.min(this.fastest, latency)
    // What is slow even at the least size is not slow because of this client.
    if (this.size <= settings.min) this.fastest = Math.max(this.fastest, latency / 6)
    const base = Math.max(this.congestion.usualLatency, this.fastest)
    const bearable = Math.min(8 * (base + noise), clamp(2.5 * base, 0.6 * sent.timeout, 0.9 * sent.timeout))
    // By Little's law, this many in flight would have met the bearable latency.
    const fitting = (sent.concurrency * bearable) / (latency + 0.001)
    const step = clamp(2 * (1 - this.size / fitting), -0.5, 1)
    if (latency > bearable) this.size = Math.max(settings.min, this.size + Math.min(step, 0))
    else if (this.size < 2 * sent.concurrency + 2) this.size += Math.max(step, 1 / this.size)
    this.recover()
    const usual = Math.max(this.congestion.usualLatency || base, this.unloaded)
    this.earnPermits(sent, now, Math.min(clamp(0.15 * sent.timeout, usual, 1.3 * usual + noise), bearable))
  }

  /** Halves the window, at most once per round trip. */
  timedOut(settings: WindowSettings, sent: Sent, now: number): void {
    this.places.delete(sent)
    if (sent.startedAt < this.cutAt) return
    const latency = now - sent.startedAt
    const { timeouts, usualLatency } = this.congestion
    if (this.size <= settings.min) {
      const longest = clamp(30 * usualLatency, longestRest, longestSlowRest)
      this.allRestUntil = now + Math.min(Math.sqrt(timeouts) * latency, longest)
    }
    this.restart(now, Math.max(settings.min, this.size / 2), latency)
    this.backlogRestsUntil = now + Math.min(10 * latency, longestRest)
  }

  /** A probe has closed the circuit. Its latency is `unloaded` unless it may have waited in a queue. */
  resume(settings: WindowSettings, now: number, latency: number, unloaded: boolean): void {
    const { usualConcurrency } = this.congestion
    this.restart(now, Math.max(settings.min, 2, Math.min(this.size, usualConcurrency / 2)), latency)
    this.places.clear()
    this.unloaded = unloaded ? latency : 0
    this.allRestUntil = this.backlogRestsUntil = 0
    this.permits = this.recover() ? 1 + usualConcurrency / 4 : 1
  }

  /** Whether it has held nothing back for several round trips. */
  isSpent(now: number): boolean {
    return now - this.neededAt > Math.max(2000, 8 * this.latency)
  }

  private hasRoom(waited: boolean): boolean {
    return this.places.size < this.limit && (!waited || this.permits >= 1)
  }

  private restart(now: number, size: number, latency: number): void {
    this.size = size
    this.permits = this.steadyLatency = 0
    this.latency = this.fastest = latency
    this.cutAt = this.neededAt = now
  }

  /** Growing step by step would take minutes when calls take seconds. Each leap is half the last, in case it was wrong. */
  private recover(): boolean {
    const recovered = this.latency <= 2 * this.congestion.usualLatency + noise
    if (recovered && this.size < this.formerSize) {
      this.size = this.formerSize
      this.formerSize /= 2
    }
    return recovered
  }

  private earnPermits(sent: Sent, now: number, brisk: number): void {
    if (this.permits < 1) this.neededAt = now
    const latency = now - sent.startedAt
    const slack = Math.max(1 - latency / brisk, -1)
    // New calls always cede a share, or a crowd of them could starve the backlog.
    const share = this.crowdedAt >= sent.startedAt ? 1 / 3 : 1 / 20
    const earned = sent.waited ? 1 + slack : share + Math.max(slack, 0)
    this.permits = Math.min(this.permits + earned, 2 + sent.concurrency / 8)
    this.backlogRestsUntil = now + Math.min(10 * (latency - brisk), longestRest)
  }
}
