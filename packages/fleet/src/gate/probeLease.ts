import type { Timer } from "@seawall/core/adapter"
import type { Scope } from "@seawall/kernel/control/Scope"
import { holdsLease, leased, type Outage, probeLease, probeTurnAt, rested } from "./Outage.ts"
import type { Member } from "../member.ts"
import type { Recovery } from "./formats.ts"
import type { SharedValue } from "./sharedValue.ts"

export const outageIn = (value: Outage | Recovery | undefined): Outage | undefined =>
  value === undefined || "latency" in value ? undefined : value

/** What the lease needs of the circuit that it is for. */
interface Circuit {
  readonly subject: Scope | undefined
  readonly random: () => number
  begin(credible: boolean, since: number, now: number): Outage
}

/** The right to send the fleet's one probe. */
export class ProbeLease {
  claiming = false
  /** When it was won, while it is held. */
  heldSince: number | undefined = undefined
  private readonly fleet: Member
  private readonly circuit: Circuit
  private readonly shared: SharedValue<Outage | Recovery>
  private readonly onAnswer: (now: number) => void
  private renewal: Timer | undefined = undefined

  constructor(
    fleet: Member,
    circuit: Circuit,
    shared: SharedValue<Outage | Recovery>,
    onAnswer: (now: number) => void
  ) {
    this.fleet = fleet
    this.circuit = circuit
    this.shared = shared
    this.onAnswer = onAnswer
  }

  /** When this member may probe, as far as it knows. */
  turnAt(now: number): number {
    const outage = outageIn(this.shared.current(now))
    if (outage === undefined || this.heldSince !== undefined || !this.fleet.isUp) return now
    return Math.max(now, probeTurnAt(outage, this.fleet.store.member))
  }

  /** Like `turnAt`, for a member that wants to probe. If it is time, the lease is claimed. */
  seek(now: number): number {
    if (this.heldSince !== undefined || !this.fleet.isUp) return now
    const turnAt = this.turnAt(now)
    if (turnAt > now) return turnAt
    if (!this.claiming) this.claim()
    return Infinity
  }

  /** The probe has failed. */
  rest(now: number): void {
    const since = this.heldSince
    if (since === undefined) return
    this.drop()
    this.updateIfHeld((outage) => rested(outage, since, now, this.circuit.random()))
  }

  drop(): void {
    this.heldSince = undefined
    this.renewal?.cancel()
  }

  private claim(): void {
    const { store, timers } = this.fleet
    this.claiming = true
    const take = (value: Outage | Recovery | undefined, now: number): Outage | undefined => {
      if (!this.circuit.subject?.isOpen || this.turnAt(now) > now) return undefined
      const outage = outageIn(value) ?? this.circuit.begin(false, now, now)
      return leased(outage, store.member, now)
    }
    this.shared.update(take, (won) => {
      const now = timers.now()
      this.claiming = false
      if (won && this.circuit.subject?.isOpen) {
        this.heldSince = now
        this.renewLater(now, Infinity)
      }
      this.onAnswer(now)
    })
  }

  /** It lasts until its first probe counts as hung, however many are abandoned and sent again meanwhile. */
  private renewLater(from: number, hungAt: number): void {
    const { timers } = this.fleet
    this.renewal = timers.at(Math.min(from + probeLease / 2, hungAt), () => {
      const now = timers.now()
      const { subject } = this.circuit
      const end = subject?.breaker.circuit === "probing" ? Math.min(hungAt, subject.probeAt(now)) : now
      if (end <= now) {
        this.drop()
        return this.updateIfHeld((outage) => ({ ...outage, leasedUntil: now }))
      }
      this.updateIfHeld((outage) => ({ ...outage, leasedUntil: now + probeLease }))
      this.renewLater(now, end)
    })
  }

  private updateIfHeld(change: (outage: Outage) => Outage): void {
    this.shared.update((value, now) => {
      const outage = outageIn(value)
      return outage !== undefined && holdsLease(outage, this.fleet.store.member, now) ? change(outage) : undefined
    })
  }
}
