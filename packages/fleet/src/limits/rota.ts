// How members keep to a limit of fewer calls than there are members, while the store is down. They cannot have a call
// each, so they go one after another, by their seats and the store's clock.
import type { Peers } from "../member.ts"
import { isPerUser } from "./ledger.ts"
import type { LimitDraw } from "./logs.ts"

/** A member's opening lasts for this part of a span. As much again allows for its clock. */
const openingShare = 0.05

/**
 * A rota cannot hold a limit on units, since smaller calls go outside it. On a user's limit it would refuse nearly
 * every request that a server gets.
 */
export const goesByRota = (draw: LimitDraw, { seat }: Peers): boolean =>
  seat !== undefined && draw.settings.unit === undefined && !isPerUser(draw)

/** The first time from `earliest` that lies in an opening of this member's. No span meets more than `limit` openings. */
export const nextOnRota = (
  { limit, span }: LimitDraw,
  { clockOffset, members, seat = 0 }: Peers,
  earliest: number
): number => {
  const opening = openingShare * span
  const gap = (span + 2 * opening) / Math.max(1, Math.floor(limit))
  const cycle = gap * members
  const first = seat * gap - clockOffset
  const latest = first + Math.floor((earliest - first) / cycle) * cycle
  return earliest < latest + opening ? earliest : latest + cycle
}
