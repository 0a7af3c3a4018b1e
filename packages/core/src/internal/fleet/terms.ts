import type { Cost } from "@seawall/kernel/Diagnosis"
import { type Draw, leewayOf } from "@seawall/kernel/Ledger"
import { amountOf, type RateLimitSettings } from "@seawall/kernel/RateLimits"
import type { Pass } from "../gate/pass.ts"
import type { Settings } from "../settings.ts"
import type { Link } from "./store.ts"

export interface UnitDraw extends Draw {
  readonly unit: string | undefined
}

interface Named {
  readonly log: string
  readonly settings: RateLimitSettings
}

/** Whose limits a call counts against when there are none per user. No digest is empty. */
export const everyone = ""

/** A log is named by its unit and span, so members that disagree on the limit still count each other's calls. */
const named = (limits: ReadonlyArray<RateLimitSettings>, link: Link): ReadonlyArray<Named> => {
  const tightestLast = limits.toSorted((a, b) => b.limit - a.limit)
  const byLog = new Map(tightestLast.map((settings) => [link.digest(settings.unit, settings.per), settings]))
  return Array.from(byLog, ([log, settings]) => ({ log, settings }))
}

const drawsOn = (limits: ReadonlyArray<Named>, suffix: string, cost: Cost | undefined): ReadonlyArray<UnitDraw> =>
  limits.map(({ log, settings }) => ({
    log: log + suffix,
    limit: settings.limit,
    span: settings.per + leewayOf(settings),
    amount: Math.min(amountOf(settings, cost), settings.limit),
    unit: settings.unit
  }))

/** A policy's rate limits, as the store knows them. */
export class Terms {
  readonly settings: Settings
  readonly isEmpty: boolean
  readonly strict: boolean
  /** How soon after it was asked for a turn must be used. The store's clock is read to the millisecond. */
  readonly leeway: number
  private readonly link: Link
  private readonly all: ReadonlyArray<RateLimitSettings>
  private readonly common: ReadonlyArray<Named>
  private readonly own: ReadonlyArray<Named>
  private readonly users = new WeakMap<object, string>()

  constructor(settings: Settings, link: Link) {
    this.settings = settings
    this.link = link
    this.all = [...settings.sharedLimits, ...settings.userLimits]
    this.isEmpty = this.all.length === 0
    this.strict = settings.strict
    this.leeway = Math.min(...this.all.map(leewayOf)) - 1
    this.common = named(settings.sharedLimits, link)
    this.own = named(settings.userLimits, link)
  }

  /** The user whose log that is. */
  static ownerOf(log: string): string {
    return log.split(":")[1] ?? everyone
  }

  userOf({ entrant, userEntry }: Pass): string {
    if (userEntry === undefined) return everyone
    let user = this.users.get(userEntry)
    if (user === undefined) this.users.set(userEntry, (user = this.link.digest(entrant.plan.user ?? "")))
    return user
  }

  commonDraws(cost: Cost | undefined): ReadonlyArray<UnitDraw> {
    return drawsOn(this.common, "", cost)
  }

  ownDraws(user: string, cost: Cost | undefined): ReadonlyArray<UnitDraw> {
    return user === everyone ? [] : drawsOn(this.own, `:${user}`, cost)
  }

  /** Tells the member's own limits what the fleet has left, in the order of the draws, for RateLimit headers. */
  tellFree({ gate, userEntry }: Pass, free: ReadonlyArray<number>, now: number): void {
    const own = userEntry === undefined ? [] : this.own
    own.forEach(({ settings }, index) => userEntry!.state.hear(now, settings, free[index]!))
    this.common.forEach(({ settings }, index) => gate.limits?.hear(now, settings, free[own.length + index]!))
  }

  costsTheSame(a: Cost | undefined, b: Cost | undefined): boolean {
    return a === b || this.all.every((limit) => amountOf(limit, a) === amountOf(limit, b))
  }
}
