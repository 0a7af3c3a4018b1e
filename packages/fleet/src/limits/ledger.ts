// What the members of a fleet and their store say to each other about shared rate limits.
import { clamp } from "@seawall/kernel/clamp"
import type { RateLimitSettings } from "@seawall/kernel/control/RateLimits"

/** One limit's log of uses. A user's own is named "limit:user". */
export interface Terms {
  readonly log: string
  readonly limit: number
  /** How many milliseconds a use counts for. */
  readonly span: number
}

/** What one turn takes from a log. */
export interface Draw extends Terms {
  readonly amount: number
}

/** What a log held when it was read. None of that counts beyond a span after `lastUseAt`, on the store's clock. */
export interface Reading extends Terms {
  readonly used: number
  readonly lastUseAt: number
}

/** A reading that the store sends to every member, so that those who make no calls know it too. */
export interface Bulletin extends Reading {
  readonly at: number
  /** When the store began this log. It may know nothing of uses before that. */
  readonly since: number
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
  /** What the member last knew. A log that has lost any of it is mended first. */
  readonly known: ReadonlyArray<Reading>
  /** For how many milliseconds the member may hold spare turns. */
  readonly leeway: number
}

export interface Answer {
  readonly granted: number
  /** With fewer turns than were asked for: the milliseconds until the next, and whether the user's limit is why. */
  readonly wait: number
  readonly own: boolean
  /** Another member holds spare turns, and will have used them or given them back by the end of the wait. */
  readonly unsure: boolean
}

export interface Receipt {
  /** The store's time. */
  readonly at: number
  /** They end with the first ask that a common limit refused, so that no cheaper call overtakes it. */
  readonly answers: ReadonlyArray<Answer>
  /** Every log that the order named, as it left it. */
  readonly readings: ReadonlyArray<Reading>
}

/** A member that is this many milliseconds late for its turn loses its place. */
export const claimGrace = 100
/** The most of a limit that one ask may hold as spare turns. */
export const spareShare = 0.05
/** The last part of a limit is never given as spare turns, so that a refusal seldom has to wait for them. */
export const reserve = 0.25

/**
 * How soon after it was asked for a turn must be used. The store counts each use for that much longer than `per`,
 * so the limit holds for the times at which calls leave, and not only for those at which they were allowed.
 */
export const leewayOf = ({ per }: RateLimitSettings): number => clamp(Math.round(per / 100), 2, 500)

export const isPerUser = ({ log }: Terms): boolean => log.includes(":")

/**
 * A bulletin goes out when a log has changed by this much since the last, or has filled up. Users are many and every
 * member hears of each, so only their heavy use is told.
 */
export const bulletinStep = (terms: Terms): number => terms.limit / (isPerUser(terms) ? 4 : 64)

/** A script holds up the whole store while it runs, so an order has at most this many corrections or readings. */
export const mostPerOrder = 512
