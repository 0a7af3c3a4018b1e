import type { Admission, Gate, Pass } from "@seawall/core/adapter"
import type { Outcome } from "@seawall/kernel/control/Health"
import { isConfirmed, type Outage, overruled, testified } from "./Outage.ts"
import type { Member } from "../member.ts"
import { circuitFormat, type Recovery } from "./formats.ts"
import { ProbeLease, outageIn } from "./probeLease.ts"
import { SharedValue } from "./sharedValue.ts"

/** A member that was answered this lately has its own reason to think that the dependency is well. */
const lately = 2000
/** How long an idle member holds calls back while the first of them tests another member's word. */
const longestDoubt = 1000

/**
 * Ties one gate's circuit to the fleet's. One member's trip opens no other's circuit, since the fault may be its own
 * network. It makes the others doubt: their next answer overrules it, and a failure confirms it, which opens them all.
 */
export class SharedCircuit {
  readonly lease: ProbeLease
  private readonly fleet: Member
  private readonly gate: Gate
  private readonly shared: SharedValue<Outage | Recovery>
  private readonly onChange: (now: number) => void
  /** Whose failures opened the circuit, if it is open. */
  private cause: "own failures" | "other members" | undefined = undefined
  private openedAt = -Infinity
  /** False from when another member proved the dependency well, until this one is answered itself. */
  private credible = true
  private isWitness = false
  /** When the latest attempt to be answered was sent. */
  private answeredFrom = -Infinity
  private answeredAt = -Infinity
  /** Set while an outage has one witness, and this member has nothing to say about it yet. */
  private doubt: { failures: number; testedAt: number | undefined } | undefined = undefined

  constructor(fleet: Member, gate: Gate, onChange: (now: number) => void) {
    this.fleet = fleet
    this.gate = gate
    this.onChange = onChange
    this.shared = new SharedValue(fleet, fleet.store.digest("circuit", gate.key), circuitFormat, (now) =>
      this.heard(now)
    )
    this.lease = new ProbeLease(fleet, gate, this.shared, onChange)
  }

  get isCalm(): boolean {
    return this.cause === undefined && this.doubt === undefined
  }

  catchUp(now: number): void {
    this.shared.refresh(now)
  }

  /** Says again what the store may have missed or lost. */
  rejoin(): void {
    if (this.cause === "own failures" && this.credible) this.shared.update(this.testify)
  }

  /** When the fleet has a place for an attempt that this member's own health lets through now. */
  placeAt(pass: Pass, now: number): number {
    if (this.cause !== undefined) return this.lease.seek(now)
    const testedAt = this.doubt?.testedAt
    if (testedAt === undefined || now - this.answeredAt < lately) return now
    // One member's word never costs another a call.
    const { deadline, hurried, patience, settings } = pass.entrant
    const hasRoom = hurried !== true && (this.gate.room?.size ?? 0) < settings.queue
    return hasRoom && Math.min(patience, deadline - now) > 2 * longestDoubt ? testedAt + longestDoubt : now
  }

  admitted(now: number): void {
    if (this.doubt !== undefined) this.doubt.testedAt ??= now
  }

  settled({ admittedAt, ticket }: Admission, now: number, outcome: Outcome): void {
    const slowCall = this.gate.site.settings.health.breaker?.slowCall ?? Infinity
    if (outcome === "neutral" || (outcome === "success" && now - admittedAt <= slowCall)) {
      this.answeredAt = now
      this.answeredFrom = Math.max(this.answeredFrom, admittedAt)
      this.credible = true
      if (this.doubt !== undefined || (this.cause === "other members" && this.gate.circuit === "open"))
        this.dissent(now)
    } else if (this.doubt !== undefined && outcome !== "abandoned" && ticket?.place) {
      if (outageIn(this.shared.current(now)) === undefined) this.doubt = undefined
      else if (++this.doubt.failures >= (now - this.answeredAt < lately ? 2 : 1)) this.gate.health.trip(now)
    }
  }

  /** Tells the fleet what this member's own calls have done to its circuit. */
  report(now: number): void {
    const { circuit, health } = this.gate
    if (circuit === "open" && this.cause === undefined) {
      this.open("own failures", now)
      this.shared.update(this.testify)
    } else if (circuit !== "open" && this.cause !== undefined) {
      const latency = now - (this.lease.heldSince ?? now)
      this.close()
      if (circuit === "isolated") return
      this.credible = true
      this.answeredFrom = now
      this.shared.update((value) => outageIn(value) && { latency })
    } else if (health.circuit === "open" && health.probeAt(now) > now) this.lease.rest(now)
  }

  retire(): void {
    this.lease.drop()
    this.shared.forget()
  }

  private readonly testify = (value: Outage | Recovery | undefined, now: number): Outage | undefined =>
    this.cause === "own failures"
      ? testified(outageIn(value), this.fleet.store.member, this.credible, this.openedAt, now, this.gate.site.random())
      : undefined

  private readonly overrule = (value: Outage | Recovery | undefined): Outage | undefined =>
    this.cause === "own failures" ? undefined : overruled(outageIn(value), this.answeredFrom)

  /** Overrules the outage, if this member knows better. */
  private dissent(now: number): boolean {
    if (this.overrule(this.shared.current(now)) === undefined) return false
    this.doubt = undefined
    this.shared.update(this.overrule)
    return true
  }

  private heard(now: number): void {
    const value = this.shared.current(now)
    if (value === undefined || this.gate.site.settings.health.breaker === undefined) return
    if ("latency" in value) this.heardOfRecovery(value, now)
    else if (value.witnesses.length === 0) this.heardOfNoWitness(value)
    else if (this.gate.circuit === "closed" && !this.dissent(now)) this.heardOfOutage(value)
    this.isWitness = outageIn(value)?.witnesses.includes(this.fleet.store.member) === true
    this.gate.notice(now)
    this.onChange(now)
  }

  private heardOfOutage(outage: Outage): void {
    if (!isConfirmed(outage)) return void (this.doubt ??= { failures: 0, testedAt: undefined })
    this.open("other members", outage.since)
    this.gate.health.trip(outage.since)
  }

  private heardOfNoWitness(outage: Outage): void {
    this.doubt = undefined
    if (!outage.overruled) return
    if (this.cause === "other members") {
      this.close()
      this.gate.health.reset()
    } else if (this.cause !== undefined && this.isWitness) this.credible = false
  }

  /** Replays the other member's probe, so that this one too comes back through a window. */
  private heardOfRecovery({ latency }: Recovery, now: number): void {
    const { health } = this.gate
    this.doubt = undefined
    if (this.cause === undefined || this.shared.writtenAt < this.openedAt) return
    this.close()
    this.credible = false
    health.finish(health.start(now - latency, 1, Infinity), now, "neutral")
  }

  private open(cause: "own failures" | "other members", at: number): void {
    this.cause = cause
    this.openedAt = at
    this.doubt = undefined
  }

  private close(): void {
    this.cause = undefined
    this.lease.drop()
  }
}
