// What the members of a fleet and their store say to each other about shared rate limits.
import { clamp } from "@seawall/kernel/clamp"
import type { RateLimitSettings } from "@seawall/kernel/control/RateLimits"

/** What one turn takes from one limit's log. */
export interface Draw {
  readonly log: string
  readonly limit: number
  /** How many milliseconds a use counts for. */
  readonly span: number
  readonly amount: number
}

/** A request for turns that cost the same. Each is taken from all its logs or from none. */
export interface Ask {
  /** One user's limits. */
  readonly own: ReadonlyArray<Draw>
  readonly common: ReadonlyArray<Draw>
  readonly count: number
  /** Further turns, for calls that are expected at any moment. They are given only far from every limit. */
  readonly spare: number
  /** How many calls will wait if it is refused. */
  readonly backlog: number
}

/** A positive amount is charged now. A negative one is refunded from what was taken at `takenAt`. */
export interface Correction extends Draw {
  readonly takenAt: number
}

/** One member's business with the logs of one gate, done in one atomic step. */
export interface Order {
  readonly corrections: ReadonlyArray<Correction>
  readonly asks: ReadonlyArray<Ask>
}

export interface Answer {
  readonly granted: number
  /** With fewer turns than were asked for: the milliseconds until the next, and whether the user's limit is why. */
  readonly wait: number
  readonly own: boolean
  /** The whole units that are left in each log, the user's first. */
  readonly free: ReadonlyArray<number>
}

export interface Receipt {
  /** The store's time. */
  readonly at: number
  /** They end with the first ask that a common limit refused, so that no cheaper call overtakes it. */
  readonly answers: ReadonlyArray<Answer>
}

/** A member that is this many milliseconds late for its turn loses its place. */
export const claimGrace = 100
/** The most of a limit that one ask may hold as spare turns. */
export const spareShare = 0.001

/**
 * How soon after it was asked for a turn must be used. The store counts each use for that much longer than `per`,
 * so the limit holds for the times at which calls leave, and not only for those at which they were allowed.
 */
export const leewayOf = ({ per }: RateLimitSettings): number => clamp(Math.round(per / 100), 2, 50)

/** One member's part of a limit, for while the store is out of reach. Less than a call is one call, less often. */
export const shareOf = (settings: RateLimitSettings, members: number): RateLimitSettings => {
  const { limit, per, unit } = settings
  if (unit !== undefined) return { ...settings, limit: limit / members }
  return limit >= members
    ? { ...settings, limit: Math.floor(limit / members) }
    : { ...settings, limit: 1, per: (per * members) / limit }
}
