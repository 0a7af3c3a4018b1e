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

  left(settings: BudgetSettings): number {
    return Math.max(0, settings.reserve - Math.max(this.owed, this.advanced))
  }

  grant(settings: BudgetSettings): boolean {
    if (this.left(settings) < 1) return false
    this.advanced++
    return true
  }

  earn(settings: BudgetSettings, retried: boolean): void {
    this.advanced--
    if (this.owed > 0) this.owed = Math.max(0, this.owed - settings.ratio - (retried ? 1 : 0))
  }

  charge(): void {
    this.owed++
  }

  refill(): void {
    this.owed = 0
    this.advanced = Math.min(this.advanced, 0)
  }
}
