import type { Request, Sent } from "./attempts.ts"

/** A burst of this many is never held. */
const small = 32
/** Calls that come less than this many milliseconds apart, on average, are a burst and not steady traffic. */
const burstGap = 2
/** Until an answer comes, the crowd's limit doubles this often, in milliseconds. */
const longestStep = 700

/** Lets a crowd out in steps, by answers or by time, so that a limit is met by a few of its calls and not by all. */
export class Crowd {
  /** How many the dependency may be given at once: a few times what it has been seen to take. */
  size = small
  private burst = 0
  private burstAt = 0
  private grewAt = 0
  private latency = 0

  /** Notes a new attempt, and tells whether it is part of a crowd. */
  arrives(now: number): boolean {
    this.burst = Math.min(Math.max(0, this.burst - (now - this.burstAt) / burstGap) + 1, small + 1)
    this.burstAt = now
    return this.burst > small
  }

  readyAt({ timeout }: Request, now: number, inFlight: number): number {
    // The steps of even a huge crowd use only a small part of a call's time.
    const step = Math.max(Math.min(longestStep, timeout / 40), 2 * this.latency)
    return inFlight < this.size ? now : Math.max(now, this.grewAt + step)
  }

  start(now: number, inFlight: number, member: boolean): void {
    if (member && inFlight >= this.size) this.size = 2 * inFlight
    if (inFlight < this.size) this.grewAt = now
  }

  /** It grows fourfold a round trip, unless a queue that long would take half the timeout. */
  answered({ concurrency, request, startedAt }: Sent, now: number): void {
    this.latency = now - startedAt
    this.grewAt = now
    this.size = Math.max(this.size, concurrency * Math.min(4, request.timeout / 2 / this.latency))
  }

  troubled(): void {
    this.size = small
  }
}
