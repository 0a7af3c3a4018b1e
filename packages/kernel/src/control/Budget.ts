export interface BudgetSettings {
  /** How many retries may fail before more must be earned. */
  readonly reserve: number
  /** What one success earns. */
  readonly ratio: number
}

export const budgetDefaults: BudgetSettings = { reserve: 20, ratio: 0.2 }

/** Allows retries while they work. Only one that fails is waste, so only that one is charged. */
export class Budget {
  /** Failed retries that successes have not yet paid for. */
  private owed = 0
  /** Retries granted minus successes. It limits a burst of retries, none of which has failed yet. */
  private advanced = 0

  /**
   * Errors often return sooner than results, so the attempts that a failure has `overtaken` count as successes. Half of
   * the reserve is kept for first retries, so that calls which can never succeed do not use up what the others need.
   */
  grant(settings: BudgetSettings, overtaken: number, attempts: number): boolean {
    const spent = Math.max(this.owed - overtaken * settings.ratio, this.advanced - overtaken)
    if (settings.reserve / (attempts > 1 ? 2 : 1) - spent < 1) return false
    this.advanced++
    return true
  }

  /** A retry that worked pays for more, so they go on even when only one in three does. */
  earn(settings: BudgetSettings, retried: boolean, inFlight: number): void {
    this.advanced -= retried ? 3 : 1
    // Timeouts come later than results, so allow extra credit for the attempts still in flight.
    if (this.owed > -inFlight) this.owed = Math.max(-inFlight, this.owed - settings.ratio - (retried ? 2 : 0))
  }

  charge(): void {
    this.owed++
  }

  refill(): void {
    this.owed = 0
    this.advanced = Math.min(this.advanced, 0)
  }
}
