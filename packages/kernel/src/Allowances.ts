import type { Allowance, Cost } from "./Diagnosis.ts"

/** What a server's headers say is left of its limits, less what has been sent since. */
export class Allowances {
  private readonly known = new Map<string, { remaining: number; resetAt: number }>()

  readyAt(now: number, cost: Cost | undefined): number {
    let time = now
    for (const [unit, { remaining, resetAt }] of this.known) {
      if (remaining < (cost?.[unit] ?? 1)) time = Math.max(time, resetAt)
    }
    return time
  }

  spend(cost: Cost | undefined): void {
    for (const [unit, state] of this.known) state.remaining -= cost?.[unit] ?? 1
  }

  report(now: number, allowances: ReadonlyArray<Allowance>): void {
    for (const { unit, remaining, resetIn } of allowances) this.known.set(unit, { remaining, resetAt: now + resetIn })
  }

  isIdle(now: number): boolean {
    return [...this.known.values()].every(({ resetAt }) => resetAt <= now)
  }
}
