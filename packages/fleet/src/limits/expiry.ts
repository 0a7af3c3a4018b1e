import type { Timer, Timers } from "@seawall/core/adapter"
import type { Grant, Grants } from "./grants.ts"

/** Has turns counted again if they were used too late, and gives spare ones back once it is too late to use them. */
export class Expiry {
  private readonly grants: Grants
  private readonly timers: Timers
  private readonly running = new Set<Timer>()
  private unchecked: Array<Grant> = []

  constructor(grants: Grants, timers: Timers) {
    this.grants = grants
    this.timers = timers
  }

  /** Takes the grants of one order, whose calls have just been let through. */
  watch(granted: ReadonlyArray<Grant>): void {
    if (granted.length === 0) return
    // A call starts some steps after it is let through. By the time that a timer fires, it has.
    if (this.unchecked.length === 0) this.at(this.timers.now(), () => this.moveLate())
    this.unchecked.push(...granted)
    const spare = granted.filter(({ left }) => left > 0)
    if (spare.length > 0) this.at(spare[0]!.usableUntil, () => spare.forEach((grant) => this.grants.close(grant)))
  }

  /** The policy ends, and must not keep its process alive. */
  stop(): void {
    this.moveLate()
    for (const timer of this.running) timer.cancel()
    this.running.clear()
  }

  private moveLate(): void {
    const now = this.timers.now()
    for (const grant of this.unchecked) {
      if (now <= grant.usableUntil) continue
      this.grants.close(grant)
      this.grants.move(grant)
    }
    this.unchecked = []
  }

  private at(time: number, task: () => void): void {
    const timer = this.timers.at(time, () => {
      this.running.delete(timer)
      task()
    })
    this.running.add(timer)
  }
}
