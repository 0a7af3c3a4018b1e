import type { Cost } from "../classify/Diagnosis.ts"
import { headroom } from "./attempts.ts"

export interface RateLimitSettings {
  readonly limit: number
  /** Milliseconds. */
  readonly per: number
  /** Undefined counts attempts. */
  readonly unit: string | undefined
}

/** What is left of one limit. */
export interface Standing {
  readonly settings: RateLimitSettings
  readonly remaining: number
  /** Milliseconds until there is more, or enough for the cost that was asked about. */
  readonly refillIn: number
}

/** Uses that are close in time share a slice, which bounds memory and gives up at most 1% of the rate. */
export const slicesPerSpan = 100

export const amountOf = ({ unit }: RateLimitSettings, cost: Cost | undefined): number =>
  unit === undefined ? 1 : (cost?.[unit] ?? 0)

/** A sliding log: no span of length `per` holds more than `limit`, whether it is one an hour or a million a second. */
export class Log {
  settings: RateLimitSettings
  /** What the rest of a fleet had used, as last heard. It is only reported. */
  elsewhere = 0
  /** Pairs of a slice's latest use and its amount, oldest first. A flat array keeps an idle user small. */
  private readonly slices: Array<number> = []
  private newestBegan = -Infinity
  private used = 0
  /** When all use so far would end, if it were spread evenly over the limit less its headroom. */
  private spreadUntil = -Infinity

  constructor(settings: RateLimitSettings) {
    this.settings = settings
  }

  readyAt(now: number, amount: number): number {
    const { slices } = this
    let excess = this.usedAt(now) + amount - this.settings.limit
    let ready = now
    for (let i = 0; excess > 1e-9 && i < slices.length; i += 2) {
      excess -= slices[i + 1]!
      ready = slices[i]! + this.settings.per
    }
    return ready
  }

  /** When a background call may go. They are spread evenly, since a burst would use the limit up for a whole `per`. */
  spareAt(now: number, amount: number): number {
    return amount === 0 ? now : this.spreadUntil - this.settings.per / slicesPerSpan
  }

  take(now: number, amount: number): void {
    const { slices } = this
    if (amount === 0) return
    this.used += amount
    this.spreadUntil = Math.min(Math.max(this.spreadUntil, now) + this.timeFor(amount), now + this.timeFor(this.used))
    if (slices.length > 0 && now - this.newestBegan < this.settings.per / slicesPerSpan) {
      slices[slices.length - 2] = now
      slices[slices.length - 1]! += amount
    } else {
      slices.push(now, amount)
      this.newestBegan = now
    }
  }

  refund(now: number, takenAt: number, amount: number): void {
    const { slices } = this
    if (takenAt + this.settings.per <= now) return
    let i = slices.length - 2
    while (i > 0 && slices[i - 2]! >= takenAt) i -= 2
    const returned = Math.min(amount, slices[i + 1] ?? 0)
    if (returned === 0) return
    slices[i + 1]! -= returned
    this.used -= returned
    this.spreadUntil -= this.timeFor(returned)
  }

  usedAt(now: number): number {
    const { slices } = this
    let expired = 0
    for (; expired < slices.length && slices[expired]! + this.settings.per <= now; expired += 2) {
      this.used -= slices[expired + 1]!
    }
    if (expired > 0) slices.splice(0, expired)
    if (slices.length === 0) this.used = 0
    return this.used
  }

  private timeFor(amount: number): number {
    return (amount * this.settings.per) / (this.settings.limit * (1 - headroom))
  }
}

/** Several limits that a call takes its turn from all at once. Times are monotonic milliseconds. */
export class RateLimits {
  private logs: ReadonlyArray<Log> = []

  constructor(settings: ReadonlyArray<RateLimitSettings>) {
    this.configure(settings)
  }

  /** What was used lately still counts against a limit of the same unit. */
  configure(settings: ReadonlyArray<RateLimitSettings>): void {
    const spare = new Set(this.logs)
    const reuse = (fits: (old: RateLimitSettings) => boolean): Log | undefined => {
      for (const log of spare) if (fits(log.settings) && spare.delete(log)) return log
      return undefined
    }
    const sameSpan = settings.map(({ per, unit }) => reuse((old) => old.unit === unit && old.per === per))
    this.logs = settings.map((next, i) => {
      const log = sameSpan[i] ?? reuse((old) => old.unit === next.unit) ?? new Log(next)
      log.settings = next
      log.elsewhere = 0
      return log
    })
  }

  readyAt(now: number, cost: Cost | undefined, background = false): number {
    let ready = now
    for (const log of this.logs) {
      const amount = amountOf(log.settings, cost)
      ready = Math.max(ready, log.readyAt(now, amount), background ? log.spareAt(now, amount) : now)
    }
    return ready
  }

  /** The limits that have no room for this cost now. */
  spent(now: number, cost: Cost | undefined): ReadonlyArray<RateLimitSettings> {
    return this.logs.filter((log) => log.readyAt(now, amountOf(log.settings, cost)) > now).map((log) => log.settings)
  }

  take(now: number, cost: Cost | undefined): void {
    for (const log of this.logs) log.take(now, amountOf(log.settings, cost))
  }

  /** Undoes a `take` whose turn was never used. */
  giveBack(now: number, takenAt: number, cost: Cost | undefined): void {
    for (const log of this.logs) log.refund(now, takenAt, amountOf(log.settings, cost))
  }

  /** Corrects what was reserved at `takenAt`. A unit that `used` leaves out keeps its estimate. */
  settle(now: number, takenAt: number, reserved: Cost | undefined, used: Cost): void {
    for (const log of this.logs) {
      const { unit } = log.settings
      const actual = unit === undefined ? undefined : used[unit]
      if (actual === undefined || !Number.isFinite(actual) || actual < 0) continue
      const extra = actual - amountOf(log.settings, reserved)
      if (extra > 0) log.take(now, extra)
      else log.refund(now, takenAt, -extra)
    }
  }

  standings(now: number, cost?: Cost): ReadonlyArray<Standing> {
    return this.logs.map((log) => {
      const { settings } = log
      const remaining = Math.max(0, Math.floor(settings.limit - log.usedAt(now)))
      const wanted = Math.max(remaining + 1, amountOf(settings, cost))
      return { settings, remaining: Math.max(0, remaining - log.elsewhere), refillIn: log.readyAt(now, wanted) - now }
    })
  }

  /** A fleet's store says how much of that limit is `free`. */
  hear(now: number, settings: RateLimitSettings, free: number): void {
    const log = this.logs.find((each) => each.settings === settings)
    if (log !== undefined) log.elsewhere = Math.max(0, Math.floor(settings.limit - log.usedAt(now)) - free)
  }

  isIdle(now: number): boolean {
    return this.logs.every((log) => log.usedAt(now) === 0)
  }
}
