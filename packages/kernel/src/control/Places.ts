import type { Sent } from "./attempts.ts"

/** A limit on the attempts in flight. A size below one is a duty cycle: at 0.25 it rests for three attempts' time. */
export class Places {
  size: number
  /** Oldest first. */
  readonly taken = new Set<Sent>()
  restsUntil = 0

  constructor(size: number) {
    this.size = size
  }

  /** The attempt that has held its place the longest, if there is no free one among at least `min`. */
  blocker(min: number): Sent | undefined {
    const [oldest] = this.taken.size >= Math.max(min, Math.floor(this.size)) ? this.taken : []
    return oldest
  }

  /** Begins the rest that its size calls for, after an attempt that `took` so long. */
  rest(now: number, took: number, longest: number): void {
    this.restsUntil = now + Math.min(took / this.size - took, longest)
  }
}
