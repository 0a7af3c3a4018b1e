import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import { type Draw, leewayOf } from "./ledger.ts"
import { amountOf, type RateLimitSettings } from "@seawall/kernel/control/RateLimits"
import type { Configured, Waiter } from "./line.ts"
import type { StoreClient } from "../store.ts"

export interface LimitDraw extends Draw {
  readonly settings: RateLimitSettings
}

/** The logs that one user's calls count in, with what a call of no stated cost takes from each. */
interface UserLogs {
  readonly user: string
  readonly draws: ReadonlyArray<LimitDraw>
}

/** Whose limits a call counts against when there are none per user. No digest is empty. */
export const everyone = ""

const noUser: UserLogs = { user: everyone, draws: [] }

/** A log is named by its unit and span, so members that disagree on the limit still count each other's calls. */
const drawsOn = (limits: ReadonlyArray<RateLimitSettings>, store: StoreClient): ReadonlyArray<LimitDraw> => {
  const tightestLast = limits.toSorted((a, b) => b.limit - a.limit)
  const byLog = new Map(tightestLast.map((settings) => [store.digest(settings.unit, settings.per), settings]))
  return Array.from(byLog, ([log, settings]) => ({
    log,
    limit: settings.limit,
    span: settings.per + leewayOf(settings),
    amount: amountWithin(settings, undefined),
    settings
  }))
}

const amountWithin = (settings: RateLimitSettings, cost: Cost | undefined): number =>
  Math.min(amountOf(settings, cost), settings.limit)

const costing = (draws: ReadonlyArray<LimitDraw>, cost: Cost | undefined): ReadonlyArray<LimitDraw> =>
  cost === undefined ? draws : draws.map((draw) => ({ ...draw, amount: amountWithin(draw.settings, cost) }))

/** Maps a policy's rate limits to the store's logs of their use: one for each limit, or for each limit and user. */
export class LimitLogs {
  readonly settings: Configured
  readonly isEmpty: boolean
  /** How soon after it was asked for a turn must be used. The store's clock is read to the millisecond. */
  readonly leeway: number
  readonly shortestPer: number
  private readonly store: StoreClient
  private readonly all: ReadonlyArray<RateLimitSettings>
  private readonly common: ReadonlyArray<LimitDraw>
  private readonly perUser: ReadonlyArray<LimitDraw>
  private readonly users = new WeakMap<object, UserLogs>()

  constructor(settings: Configured, store: StoreClient) {
    this.settings = settings
    this.store = store
    this.all = [...settings.sharedLimits, ...settings.userLimits]
    this.isEmpty = this.all.length === 0
    this.leeway = Math.min(...this.all.map(leewayOf)) - 1
    this.shortestPer = Math.min(...this.all.map(({ per }) => per))
    this.common = drawsOn(settings.sharedLimits, store)
    this.perUser = drawsOn(settings.userLimits, store)
  }

  /** The user whose log that is. */
  static ownerOf(log: string): string {
    return log.split(":")[1] ?? everyone
  }

  userOf(pass: Waiter): string {
    return this.logsOf(pass).user
  }

  commonDraws({ entrant }: Waiter): ReadonlyArray<LimitDraw> {
    return costing(this.common, entrant.plan.cost)
  }

  ownDraws(pass: Waiter): ReadonlyArray<LimitDraw> {
    return costing(this.logsOf(pass).draws, pass.entrant.plan.cost)
  }

  draws(pass: Waiter): ReadonlyArray<LimitDraw> {
    return [...this.ownDraws(pass), ...this.commonDraws(pass)]
  }

  costsTheSame(a: Cost | undefined, b: Cost | undefined): boolean {
    return a === b || this.all.every((limit) => amountOf(limit, a) === amountOf(limit, b))
  }

  private logsOf({ entrant, userEntry }: Waiter): UserLogs {
    if (userEntry === undefined) return noUser
    let logs = this.users.get(userEntry)
    if (logs === undefined) {
      const user = this.store.digest(entrant.plan.user ?? "")
      logs = { user, draws: this.perUser.map((draw) => ({ ...draw, log: `${draw.log}:${user}` })) }
      this.users.set(userEntry, logs)
    }
    return logs
  }
}
