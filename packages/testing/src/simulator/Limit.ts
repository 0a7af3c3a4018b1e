import type { Allowance } from "@seawall/kernel/classify/Diagnosis"
import type { Setup } from "./Scenario.ts"

type Rule = Setup["dependency"]["limits"][number]

/** One of the dependency's rate limits, which all clients share. */
export class Limit {
  readonly rule: Rule
  private readonly cost: number
  private remaining: number
  private updatedAt = 0

  constructor(rule: Rule, tokens: number) {
    this.rule = rule
    this.cost = rule.unit === "tokens" ? tokens : 1
    this.remaining = rule.limit
  }

  /** The milliseconds until one more request fits. */
  wait(now: number): number {
    const { limit, per, kind } = this.rule
    const earned =
      kind === "bucket" ? (now - this.updatedAt) / per : Math.floor(now / per) - Math.floor(this.updatedAt / per)
    this.remaining = Math.min(limit, this.remaining + earned * limit)
    this.updatedAt = now
    return this.remaining >= this.cost ? 0 : this.until(this.cost)
  }

  take(): void {
    this.remaining -= this.cost
  }

  allowance(): Allowance {
    const { unit = "requests", limit, kind } = this.rule
    const refills = kind === "bucket" ? "steadily" : "at-reset"
    return { unit, limit, remaining: Math.floor(this.remaining), resetIn: this.until(limit), refills }
  }

  private until(amount: number): number {
    const { limit, per, kind } = this.rule
    return kind === "bucket" ? ((amount - this.remaining) / limit) * per : per - (this.updatedAt % per)
  }
}
