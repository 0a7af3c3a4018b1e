import { Breaker } from "@seawall/kernel/control/Breaker"
import type { Coverage } from "./coverage.ts"

/** What a fleet knows of a dependency that is down. Times are monotonic milliseconds. */
export interface Outage {
  readonly since: number
  /** The calls for which it is down. Without it, all. */
  readonly covers?: Coverage | undefined
  /** The members that saw it fail and are believed. One may have a broken network, so it takes two to be sure. */
  readonly witnesses: ReadonlyArray<string>
  /** Another member was answered, so the fault lies with those who were the witnesses. */
  readonly overruled: boolean
  /** The latest members to probe, the newest last. */
  readonly probers: ReadonlyArray<string>
  /** When the next probe is due. */
  readonly dueAt: number
  /** From then on, a member that has not probed lately may send that probe ahead of its time. */
  readonly earlyAt: number
  /** Nobody else probes until then. */
  readonly leasedUntil: number
}

/** A lease is renewed while its probe is out, so that its holder's death delays the next by no more than this. */
export const probeLease = 2000
/** After a lease has lapsed, the others get this head start on its holder. */
const headStart = 100
const witnessesNeeded = 2
const probersKept = 2

export const isConfirmed = (outage: Outage): boolean => outage.witnesses.length >= witnessesNeeded

/** The gap that one breaker would leave, so that the fleet probes no more often than a lone member. */
const gapAfter = (since: number, now: number, chance: number): number => {
  const breaker = new Breaker()
  breaker.open(since, chance)
  breaker.rest(now, chance)
  return breaker.probeAt - now
}

/**
 * A member's circuit has been open `since` then. One that is not `credible` can back up another's word, but starts only an outage
 * without witnesses, which binds nobody whose circuit is closed. Undefined if there is nothing to add.
 */
export const testified = (
  outage: Outage | undefined,
  member: string,
  credible: boolean,
  since: number,
  now: number,
  chance: number
): Outage | undefined => {
  if (outage === undefined || (credible && outage.witnesses.length === 0)) {
    const witnesses = credible ? [member] : []
    const dueAt = now + gapAfter(since, now, chance)
    return { since, witnesses, overruled: false, probers: [member], dueAt, earlyAt: now, leasedUntil: -Infinity }
  }
  if (outage.witnesses.length === 0 || isConfirmed(outage) || outage.witnesses.includes(member)) return undefined
  const witnesses = [...outage.witnesses, member]
  return { ...outage, witnesses, probers: witnesses }
}

/** A call sent at `sentAt` has been answered. Undefined if that proves nothing. */
export const overruled = (outage: Outage | undefined, sentAt: number): Outage | undefined =>
  outage !== undefined && outage.witnesses.length > 0 && sentAt >= outage.since
    ? { ...outage, witnesses: [], overruled: true }
    : undefined

/** When a member may take the lease. The latest probers go last, so a broken one cannot keep it to itself. */
export const probeTurnAt = (outage: Outage, member: string): number =>
  outage.probers.includes(member)
    ? Math.max(outage.dueAt, outage.leasedUntil + headStart)
    : Math.max(outage.earlyAt, outage.leasedUntil)

export const leased = (outage: Outage, member: string, now: number): Outage => ({
  ...outage,
  probers: [...outage.probers, member].slice(-probersKept),
  leasedUntil: now + probeLease
})

export const holdsLease = (outage: Outage, member: string, now: number): boolean =>
  outage.probers.at(-1) === member && outage.leasedUntil > now

/** The probe that was leased at `leasedAt` has failed. If it went early, the next waits that much longer. */
export const rested = (outage: Outage, leasedAt: number, now: number, chance: number): Outage => {
  const earlyAt = now + Math.max(0, outage.dueAt - leasedAt)
  return { ...outage, earlyAt, dueAt: earlyAt + gapAfter(outage.since, earlyAt, chance), leasedUntil: now }
}
