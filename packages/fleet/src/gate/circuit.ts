import type { Gate, Pass } from "@seawall/core/adapter"
import { isFailure, type Outcome } from "@seawall/kernel/control/attempts"
import type { Scope } from "@seawall/kernel/control/Scope"
import { everything, matches, type Pattern, type Traits, traitsOf } from "@seawall/kernel/control/traits"
import { coverageOf, patternOf } from "./coverage.ts"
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
 * The fleet follows one outage of a dependency at a time. A member's other circuits stay its own.
 */
export class SharedCircuit {
  readonly lease: ProbeLease
  readonly random: () => number
  /** The scope whose open circuit is tied to the fleet's. */
  subject: Scope | undefined = undefined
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
  /** The latest attempt to be answered: what it was, when it was sent, and when it ended. */
  private answered = { traits: traitsOf({}), from: -Infinity, at: -Infinity }
  /** What the fleet's outage covers, once one of this member's calls has shown it. */
  private pattern: Pattern | undefined = undefined
  /** Set while an outage has one witness, and this member has nothing to say about it yet. */
  private doubt: { failures: number; testedAt: number | undefined } | undefined = undefined

  constructor(fleet: Member, gate: Gate, onChange: (now: number) => void) {
    this.fleet = fleet
    this.gate = gate
    this.random = gate.commons.random
    this.onChange = onChange
    this.shared = new SharedValue(fleet, fleet.store.digest("circuit", gate.key), circuitFormat, (now) =>
      this.heard(now)
    )
    this.lease = new ProbeLease(fleet, this, this.shared, onChange)
  }

  catchUp(now: number): void {
    this.shared.refresh(now)
  }

  /** Says again what the store may have missed or lost. */
  rejoin(): void {
    if (this.cause === "own failures" && this.credible) this.shared.update(this.testify)
  }

  /** A call is about to ask the gate. If it is the first here that the outage covers, the outage now applies. */
  approach({ traits }: Pass): void {
    if (this.pattern !== undefined || this.shared.writtenAt === -Infinity) return
    const now = this.fleet.timers.now()
    const outage = outageIn(this.shared.current(now))
    if (outage !== undefined && this.place(outage, traits)) this.heard(now)
  }

  placeAt(pass: Pass, now: number): number {
    if (this.subject !== undefined)
      return this.gate.checks.scopeOver(pass) === this.subject ? this.lease.seek(now) : now
    const testedAt = this.doubt?.testedAt
    if (testedAt === undefined || !this.covers(pass.traits) || this.wasAnsweredLately(now)) return now
    // One member's word never costs another a call.
    const { deadline, patience } = pass.entrant
    return !pass.impatient && Math.min(patience, deadline - now) > 2 * longestDoubt ? testedAt + longestDoubt : now
  }

  probeAt(scope: Scope, now: number, claim: boolean): number {
    return scope !== this.subject ? now : claim ? this.lease.seek(now) : this.lease.turnAt(now)
  }

  admitted({ traits }: Pass, now: number): void {
    if (this.doubt !== undefined && this.covers(traits)) this.doubt.testedAt ??= now
  }

  settled({ admittedAt, attempt, traits }: Pass, now: number, outcome: Outcome): void {
    const slowCall = this.gate.commons.settings.control.breaker?.slowCall ?? Infinity
    if (outcome === "abandoned" || (this.pattern !== undefined && !this.covers(traits))) return
    if (!isFailure(outcome) && (outcome !== "success" || now - admittedAt <= slowCall)) {
      this.answered = { traits, from: Math.max(this.answered.from, admittedAt), at: now }
      this.credible = true
      if (this.doubt !== undefined || (this.cause === "other members" && this.subject!.isOpen)) this.dissent(now)
    } else if (this.doubt !== undefined && attempt === 1) {
      if (outageIn(this.shared.current(now)) === undefined) this.doubt = undefined
      else if (++this.doubt.failures >= (this.wasAnsweredLately(now) ? 2 : 1)) this.trip(now)
    }
  }

  /** Tells the fleet what this member's own calls have done to its circuits. */
  report(now: number): void {
    const { isolated, restraints } = this.gate.checks
    const { subject } = this
    if (subject === undefined) return this.testifyIfOpen(now)
    if (subject.isOpen && restraints.scopes.all.includes(subject)) {
      if (subject.breaker.circuit === "open" && subject.probeAt(now) > now) this.lease.rest(now)
      return
    }
    const latency = now - (this.lease.heldSince ?? now)
    this.close()
    if (isolated) return
    this.credible = true
    this.answered = { ...this.answered, from: now }
    this.shared.update((value) => outageIn(value) && { latency })
  }

  /** A new outage, over the calls that this member's circuit covers. */
  begin(credible: boolean, since: number, now: number): Outage {
    const outage = testified(undefined, this.fleet.store.member, credible, since, now, this.random())!
    return { ...outage, covers: coverageOf(this.subject!.covered[0]!, this.fleet.store.digest) }
  }

  retire(): void {
    this.lease.drop()
    this.shared.forget()
  }

  private readonly testify = (value: Outage | Recovery | undefined, now: number): Outage | undefined => {
    const outage = outageIn(value)
    if (this.cause !== "own failures") return undefined
    if (outage === undefined || (this.credible && outage.witnesses.length === 0))
      return this.begin(this.credible, this.openedAt, now)
    return testified(outage, this.fleet.store.member, this.credible, this.openedAt, now, this.random())
  }

  private readonly overrule = (value: Outage | Recovery | undefined): Outage | undefined =>
    this.cause === "own failures" || !this.covers(this.answered.traits)
      ? undefined
      : overruled(outageIn(value), this.answered.from)

  private covers(traits: Pattern): boolean {
    return this.pattern !== undefined && matches(this.pattern, traits)
  }

  /** Whether one of this member's circuits is for the calls that the fleet's outage is for. */
  private isAlike({ covered }: Scope): boolean {
    const { pattern } = this
    return pattern !== undefined && covered.some((own) => matches(own, pattern) || matches(pattern, own))
  }

  private wasAnsweredLately(now: number): boolean {
    return now - this.answered.at < lately && this.covers(this.answered.traits)
  }

  private place({ covers }: Outage, traits: Traits): boolean {
    this.pattern = covers === undefined ? everything : patternOf(covers, traits, this.fleet.store.digest)
    return this.pattern !== undefined
  }

  private testifyIfOpen(now: number): void {
    const followed = (outageIn(this.shared.current(now))?.witnesses.length ?? 0) > 0
    const open = this.gate.checks.restraints.scopes.all.find(
      (scope) => scope.isOpen && (!followed || this.isAlike(scope))
    )
    if (open === undefined) return
    this.open(open, "own failures", now)
    this.shared.update(this.testify)
  }

  /** Overrules the outage, if this member knows better. */
  private dissent(now: number): boolean {
    if (this.overrule(this.shared.current(now)) === undefined) return false
    this.doubt = undefined
    this.shared.update(this.overrule)
    return true
  }

  private heard(now: number): void {
    const value = this.shared.current(now)
    if (value === undefined || this.gate.commons.settings.control.breaker === undefined) return
    if ("latency" in value) this.heardOfRecovery(value, now)
    else this.heardOfOutage(value, now)
    this.isWitness = outageIn(value)?.witnesses.includes(this.fleet.store.member) === true
    this.gate.notice(now)
    this.onChange(now)
  }

  private heardOfOutage(outage: Outage, now: number): void {
    const known = [this.pattern, ...(this.subject?.covered ?? []), this.answered.traits]
    known.some(
      (pattern) =>
        pattern !== undefined &&
        this.place(
          outage,
          pattern.map((trait) => trait ?? "")
        )
    )
    if (outage.witnesses.length === 0) return this.heardOfNoWitness(outage)
    // Two members found different troubles at the same moment, and the other wrote first.
    if (this.subject !== undefined && !this.isAlike(this.subject)) this.close()
    if (this.pattern === undefined || this.subject !== undefined || this.gate.checks.isolated || this.dissent(now))
      return
    if (!isConfirmed(outage)) this.doubt ??= { failures: 0, testedAt: undefined }
    else if (!this.gate.checks.restraints.scopes.of({ traits: this.pattern }).isOpen) {
      this.open(this.trip(outage.since), "other members", outage.since)
    }
  }

  private heardOfNoWitness(outage: Outage): void {
    const { cause, subject } = this
    this.doubt = undefined
    if (!outage.overruled) return
    if (cause === "other members") {
      this.close()
      subject!.reset()
    } else if (cause !== undefined && this.isWitness) this.credible = false
  }

  /** Takes the other member's probe for its own, so that this one too comes back through a window. */
  private heardOfRecovery({ latency }: Recovery, now: number): void {
    const { subject } = this
    this.doubt = this.pattern = undefined
    if (subject === undefined || this.shared.writtenAt < this.openedAt) return
    this.close()
    this.credible = false
    subject.recover(now, latency)
  }

  private trip(since: number): Scope {
    const scope = this.gate.checks.restraints.scopes.of({ traits: this.pattern! })
    scope.trip(since, "other members of the fleet found it down", this.pattern)
    return scope
  }

  private open(subject: Scope, cause: "own failures" | "other members", at: number): void {
    this.subject = subject
    this.cause = cause
    this.openedAt = at
    this.doubt = undefined
  }

  private close(): void {
    this.subject = this.cause = undefined
    this.lease.drop()
  }
}
