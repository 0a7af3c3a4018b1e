import type { LaneAsk } from "./asks.ts"
import type { Grant, Grants } from "./grants.ts"
import type { LimitLogs } from "./logs.ts"

/**
 * How many times more turns are fetched after the last ones were used up in time. The rate of calls so far says
 * little, since the round trips held it down. Giving back many turns costs the same as one, so it errs on that side.
 */
const growth = 16

/** Fetches turns ahead for calls that follow each other within the leeway, which would otherwise make a round trip each. */
export class Spares {
  private readonly grants: Grants
  /** The latest grant of each holder. */
  private readonly latest = new WeakMap<object, Grant>()

  constructor(grants: Grants) {
    this.grants = grants
  }

  /** How many spare turns to ask for. Those still held are given back, so that they are not why the ask is refused. */
  renew(ask: LaneAsk, logs: LimitLogs, now: number): number {
    const latest = this.latest.get(this.holderOf(ask))
    if (latest === undefined) return 0
    this.grants.close(latest)
    if (latest.user !== ask.user || !logs.costsTheSame(latest.cost, ask.first.entrant.plan.cost)) return 0
    if (now <= latest.usableUntil) return growth * latest.used
    // They lasted their time, and the calls go on.
    return now <= latest.usableUntil + logs.leeway ? 2 * Math.max(0, latest.used - 1) : 0
  }

  granted(ask: LaneAsk, grant: Grant): void {
    this.latest.set(this.holderOf(ask), grant)
  }

  /** Each user may hold spare turns, unless they come out of a common limit too: many users could then tie it up. */
  private holderOf({ common, first }: LaneAsk): object {
    return common.length === 0 ? first.userEntry! : this
  }
}
