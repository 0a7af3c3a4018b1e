import { placesKeptFree } from "@seawall/kernel/control/attempts"
import { RateLimits } from "@seawall/kernel/control/RateLimits"
import type { Restraint } from "@seawall/kernel/control/Restraint"
import { Restraints } from "@seawall/kernel/control/Restraints"
import { retryDefaults } from "@seawall/kernel/control/retry"
import type { Scope } from "@seawall/kernel/control/Scope"
import { Inherits, type Pass, type Refusal } from "./pass.ts"
import type { SharedGate } from "./sharing.ts"
import type { Commons } from "./commons.ts"
import * as wording from "./wording.ts"

export const isolated: Refusal = { reason: "circuit open", restraint: wording.isolation }

const finiteWait = (time: number, now: number): number | undefined =>
  time > now && time < Infinity ? time - now : undefined

/** Everything at one gate that can hold an attempt back: when each lets it go, and what to say if it cannot wait. */
export class Checks {
  readonly restraints: Restraints
  /** The configured rate limits that all users share. */
  limits: RateLimits | undefined = undefined
  inBulkhead = 0
  isolated: boolean
  /** Set if the policy shares its state with a fleet. */
  shared: SharedGate | undefined = undefined
  private readonly commons: Commons

  constructor(commons: Commons) {
    this.commons = commons
    this.isolated = commons.isolated
    this.restraints = new Restraints(commons.settings.control, commons.random)
    this.configure()
  }

  configure(): void {
    const { control, sharedLimits } = this.commons.settings
    this.restraints.configure(control)
    if (sharedLimits.length === 0) this.limits = undefined
    else (this.limits ??= new RateLimits(sharedLimits)).configure(sharedLimits)
  }

  /** Whether another call may be waiting for a configured limit that this one would take from. */
  sharesConfiguredLimit({ userEntry }: Pass): boolean {
    return this.commons.settings.bulkhead !== Infinity || this.limits !== undefined || (userEntry?.holders ?? 0) > 1
  }

  /** Whether the gentle start applies to it, if it is part of a burst. */
  startsGently(pass: Pass): boolean {
    const { bulkhead, control } = this.commons.settings
    const unknown = control.window !== undefined && bulkhead === Infinity && this.limits === undefined
    return unknown && !pass.nested && !pass.impatient
  }

  /** The scope whose restraints hold calls like this one, if any does. */
  scopeOver(pass: Pass): Scope | undefined {
    const scope = this.restraints.scopes.of(pass)
    return scope.holds(pass) ? scope : undefined
  }

  /** When the bulkhead, shared rate limits and gentle start let it go. Here and below, Infinity means not by a time. */
  commonAt(pass: Pass, now: number): number {
    if (this.isBulkheadFull(pass)) return Infinity
    return Math.max(
      this.limits?.readyAt(now, pass.cost, pass.background) ?? now,
      pass.inCrowd ? this.restraints.crowdAt(pass, now) : now
    )
  }

  /** When the circuit, the window and the pace let it go. */
  scopeAt(pass: Pass, now: number): number {
    const scope = this.scopeOver(pass)
    const turnAt = scope?.turnAt(pass, now) ?? now
    if (pass.inherits === Inherits.everything) return turnAt
    const readyAt = Math.max(turnAt, scope?.placeAt(pass, now) ?? now)
    return readyAt > now || this.shared === undefined ? readyAt : this.shared.circuit.placeAt(pass, now)
  }

  /** When its user's own limits let it go. */
  userAt(pass: Pass, now: number): number {
    return pass.userEntry?.state.readyAt(now, pass.cost, pass.background) ?? now
  }

  /** Whether all but the fleet's rate limits let it go now. */
  isClear(pass: Pass, now: number): boolean {
    return (
      this.userAt(pass, now) <= now &&
      this.restraints.allowedAt(pass, now) <= now &&
      this.commonAt(pass, now) <= now &&
      this.scopeAt(pass, now) <= now
    )
  }

  /** What to report as holding it back. If nothing holds it itself, this guesses what holds the calls ahead of it. */
  restraintOn(pass: Pass, now: number): Restraint | undefined {
    const { restraints } = this
    const { bulkhead, sharedLimits, userLimits } = this.commons.settings
    const scope = this.scopeOver(pass)
    if (scope?.isOpen) return wording.circuitOf(scope)
    const pause = restraints.pauseOver(pass, now)
    if (pause !== undefined) return wording.pauseOf(pause)
    const [own] = pass.userEntry?.state.spent(now, pass.cost) ?? []
    if (own !== undefined) return wording.rateLimitOf(own, pass.entrant.plan.user ?? "(none)")
    const [common] = this.limits?.spent(now, pass.cost) ?? []
    if (common !== undefined) return wording.rateLimitOf(common)
    if (this.isBulkheadFull(pass)) return wording.bulkheadOf(bulkhead)
    const bucket = restraints.bucketOf(pass)
    if (bucket !== undefined && bucket.readyAt(now, pass.cost, pass.background) > now) return wording.bucketOf(bucket)
    if (scope !== undefined) return (scope.turnAt(pass, now) <= now && wording.windowOf(scope)) || wording.paceOf(scope)
    if (pass.inCrowd && restraints.crowdAt(pass, now) > now) return wording.gentleStart
    // Nothing here holds it, so it must be a limit that other members of the fleet have used up.
    const [limit] = sharedLimits
    return limit
      ? wording.rateLimitOf(limit)
      : userLimits[0] && wording.rateLimitOf(userLimits[0], pass.entrant.plan.user)
  }

  /** Whether the dependency is unhealthy for calls like this one, so that their patience runs. */
  isDistressed(pass: Pass, now: number): boolean {
    return pass.inherits !== Inherits.everything && this.scopeOver(pass)?.isDistressed(now) === true
  }

  /** Why the dependency's health is holding the attempt back, if it is. */
  distressOf(pass: Pass, now: number): Refusal | undefined {
    const scope = this.scopeOver(pass)
    if (scope === undefined || !this.isDistressed(pass, now)) return undefined
    if (scope.isOpen) {
      const probeAt = Math.max(scope.probeAt(now), this.shared?.circuit.probeAt(scope, now, false) ?? now)
      return { reason: "circuit open", retryAfter: finiteWait(probeAt, now), restraint: wording.circuitOf(scope) }
    }
    const held = scope.window === undefined || scope.placeAt(pass, now) > now
    return held ? { reason: "overloaded", restraint: wording.windowOf(scope) ?? wording.paceOf(scope) } : undefined
  }

  /** Why calls like this one are refused at once, without waiting. */
  closureOf(pass: Pass, now: number): Refusal | undefined {
    if (this.isolated) return isolated
    if (this.shared?.closure !== undefined) return this.shared.closure
    const pause = this.restraints.pauseOver(pass, now)
    if (pause !== undefined && pause.trialAt !== Infinity) {
      return { reason: "wait too long", retryAfter: pause.until - now, restraint: wording.pauseOf(pause) }
    }
    // Limit headers can also ask for a long wait. The margin is for a window that ends just past the maximum.
    const bucket = this.restraints.bucketOf(pass)
    if (bucket === undefined) return undefined
    const wait = bucket.readyAt(now, undefined) - now
    const longest = 1.5 * Math.max(this.commons.settings.maxRetryAfter, retryDefaults.maxRetryAfter)
    return wait > longest
      ? { reason: "wait too long", retryAfter: wait, restraint: wording.bucketOf(bucket) }
      : undefined
  }

  /** Why this call's own `queue`, `patience` or deadline forbids it to wait, when `waiting` calls are in line. */
  reasonNotToWait(pass: Pass, now: number, waiting: number): Refusal | undefined {
    const { deadline, hurried, patience, settings } = pass.entrant
    const crowded = hurried === true || waiting > settings.queue
    const distress = patience === 0 || crowded ? this.distressOf(pass, now) : undefined
    if (distress !== undefined) return distress
    const turnAt = Math.max(
      this.restraints.allowedAt(pass, now),
      this.limits?.readyAt(now, pass.cost, pass.background) ?? now,
      this.userAt(pass, now),
      this.shared?.turnAt(pass, now) ?? now
    )
    if (!crowded && !(turnAt > now && turnAt >= deadline && turnAt < Infinity)) return undefined
    const reason = crowded ? "overloaded" : "wait too long"
    return { reason, retryAfter: finiteWait(turnAt, now), restraint: this.restraintOn(pass, now) }
  }

  /** Every learned restraint that is in force. */
  inForce(now: number): ReadonlyArray<Restraint> {
    const { accounts, pauses, scopes } = this.restraints
    return [
      ...(this.isolated ? [wording.isolation] : []),
      ...scopes.all.flatMap((scope) => [
        ...(scope.isOpen ? [wording.circuitOf(scope)] : []),
        ...[wording.windowOf(scope) ?? []].flat(),
        ...(scope.pace.rate === Infinity ? [] : [wording.paceOf(scope)])
      ]),
      ...(pauses?.active(now).map(wording.pauseOf) ?? []),
      ...[...(accounts ?? [])].flatMap((buckets) => buckets.holding(now).map(wording.bucketOf))
    ]
  }

  private isBulkheadFull({ background, inherits }: Pass): boolean {
    const { bulkhead } = this.commons.settings
    return inherits === Inherits.nothing && this.inBulkhead >= bulkhead - (background ? placesKeptFree(bulkhead) : 0)
  }
}
