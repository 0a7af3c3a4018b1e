export interface BudgetSettings {
  /** The most failed retries that can be saved up for. */
  readonly reserve: number
  /** What one success earns. */
  readonly ratio: number
}

export const budgetDefaults: BudgetSettings = { reserve: 20, ratio: 0.2 }

/** Allows retries while they work. Only one that fails is waste, so only that one is charged. */
export class Budget {
  /** Failed retries that successes have not yet paid for. */
  private owed = 0
  /** Retries less successes. It bounds the retries that are granted before any has been charged. */
  private advanced = 0

  /** Errors often return sooner than results, so the attempts that a failure has `overtaken` count as successes. */
  grant(settings: BudgetSettings, overtaken: number): boolean {
    const spent = Math.max(this.owed - overtaken * settings.ratio, this.advanced - overtaken)
    if (settings.reserve - spent < 1) return false
    this.advanced++
    return true
  }

  earn(settings: BudgetSettings, retried: boolean, inFlight: number): void {
    this.advanced--
    // Timeouts return later than results, so savings may exceed the reserve by what is still at risk.
    if (this.owed > -inFlight) this.owed = Math.max(-inFlight, this.owed - settings.ratio - (retried ? 1 : 0))
  }

  charge(): void {
    this.owed++
  }

  refill(): void {
    this.owed = 0
    this.advanced = Math.min(this.advanced, 0)
  }
}
