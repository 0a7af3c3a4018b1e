import type { Allowance } from "@seawall/kernel/classify/Diagnosis"
import type { SimulatedCall } from "./exchange.ts"
import type { LimitRule } from "./schema/dependency.ts"

/** A server cannot know when a request in flight will end, so it asks for the least wait that it can name. */
const waitForASeat = 1000

/** What remains of one of the dependency's limits, which all clients share. */
export class Limit {
  readonly rule: LimitRule
  private remaining: number
  private updatedAt = 0

  constructor(rule: LimitRule) {
    this.rule = rule
    this.remaining = rule.limit
  }

  /** The milliseconds until this call fits. */
  wait(call: SimulatedCall, now: number): number {
    const { limit, per, kind } = this.rule
    if (per !== undefined) {
      const earned =
        kind === "bucket" ? (now - this.updatedAt) / per : Math.floor(now / per) - Math.floor(this.updatedAt / per)
      this.remaining = Math.min(limit, this.remaining + earned * limit)
      this.updatedAt = now
    }
    return this.remaining >= this.costOf(call) ? 0 : this.until(this.costOf(call))
  }

  take(call: SimulatedCall): void {
    this.remaining -= this.costOf(call)
  }

  /** The request has been answered. */
  release(call: SimulatedCall): void {
    if (this.rule.kind === "concurrency") this.remaining += this.costOf(call)
  }

  allowance(): Allowance {
    const { unit = "requests", limit, kind } = this.rule
    const refills = kind === "bucket" ? "steadily" : "at-reset"
    return { unit, limit, remaining: Math.floor(this.remaining), resetIn: this.until(limit), refills }
  }

  private costOf({ tokens = 0 }: SimulatedCall): number {
    return this.rule.unit === "tokens" ? tokens : 1
  }

  private until(amount: number): number {
    const { limit, per, kind } = this.rule
    if (per === undefined) return waitForASeat
    return kind === "bucket" ? ((amount - this.remaining) / limit) * per : per - (this.updatedAt % per)
  }
}
