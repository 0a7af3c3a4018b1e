import { Keyed } from "@seawall/kernel/Keyed"
import { Pace } from "@seawall/kernel/control/Pace"
import { RateLimits, type RateLimitSettings } from "@seawall/kernel/control/RateLimits"
import type { Effect } from "effect/Effect"
import type { Snapshot } from "../Events.ts"
import type { Settings } from "../options/settings.ts"
import type { Telemetry } from "../telemetry/telemetry.ts"
import type { Timers } from "../call/timers.ts"
import { Gate } from "./gate.ts"
import { type Entrant, Pass } from "./pass.ts"
import { isPaused } from "./refusals.ts"
import type { SharedGates } from "./sharing.ts"

const mostGatesShown = 100

/** The length keeps "a" with "bc" apart from "ab" with "c". */
const within = (key: string | undefined, name: string): string =>
  key === undefined ? `:${name}` : `${key.length}:${key}${name}`

export interface Surroundings {
  readonly timers: Timers
  readonly random: () => number
  readonly telemetry: Telemetry
  /** Runs work of the policy's own, which ends with it. */
  readonly spawn: (effect: Effect<unknown>) => void
}

/** All of a policy's state: a gate per key, a pace per key and account, and rate limits per key and user. */
export class Gates implements Surroundings {
  settings: Settings
  isolated = false
  fleet: SharedGates<Pass> | undefined = undefined
  readonly timers: Timers
  readonly random: () => number
  readonly telemetry: Telemetry
  readonly spawn: (effect: Effect<unknown>) => void
  readonly unkeyed: Gate
  private readonly gates = new Keyed(
    (key) => new Gate(this, key),
    (gate) => gate.retire()
  )
  private readonly paces = new Keyed(
    () => new Pace(this.settings.pace, this.random),
    (pace) => this.fleet?.forget(pace)
  )
  private readonly users = new Keyed(() => new RateLimits(this.localLimits("userLimits")))

  constructor(settings: Settings, { random, spawn, telemetry, timers }: Surroundings) {
    this.settings = settings
    this.timers = timers
    this.random = random
    this.telemetry = telemetry
    this.spawn = spawn
    this.unkeyed = new Gate(this, undefined)
  }

  /** Holds the state that an attempt needs, until `release`. */
  approach(entrant: Entrant): Pass {
    const { account, key, user } = entrant.plan
    const gateEntry = key === undefined ? undefined : this.gates.hold(key)
    const gate = gateEntry?.state ?? this.unkeyed
    const paceEntry = account === undefined ? undefined : this.paces.hold(within(key, account))
    const pass = new Pass(entrant, gate, paceEntry?.state ?? gate.pace)
    pass.gateEntry = gateEntry
    pass.paceEntry = paceEntry
    // Calls that name no user share one allowance, so that leaving it out is no way around the limit.
    if (this.settings.userLimits.length > 0) pass.userEntry = this.users.hold(within(key, user ?? ""))
    this.fleet?.approach(pass)
    return pass
  }

  /** Admits a second copy if nothing restrains the dependency and it need not wait. Otherwise it holds nothing. */
  enterAsHedge(entrant: Entrant, now: number): Pass | undefined {
    const pass = this.approach(entrant)
    if (pass.pace.rate === Infinity && !pass.gate.health.distressed && pass.gate.tryEnter(pass, now)) return pass
    this.release(pass, now)
    return undefined
  }

  localLimits(which: "sharedLimits" | "userLimits"): ReadonlyArray<RateLimitSettings> {
    return this.fleet?.localPart(this.settings[which]) ?? this.settings[which]
  }

  release({ gateEntry, paceEntry, userEntry }: Pass, now: number): void {
    if (gateEntry !== undefined) this.gates.release(gateEntry, now)
    if (paceEntry !== undefined) this.paces.release(paceEntry, now)
    if (userEntry !== undefined) this.users.release(userEntry, now)
  }

  configure(settings: Settings): void {
    const now = this.timers.now()
    this.settings = settings
    for (const pace of this.paces) pace.configure(settings.pace)
    const userLimits = this.localLimits("userLimits")
    for (const limits of this.users) limits.configure(userLimits)
    for (const gate of this.all()) {
      gate.configure()
      gate.notice(now)
      for (const pass of gate.room?.everyone() ?? []) gate.room?.wake(pass)
      gate.pump(now)
    }
  }

  /** Without a key it covers every key, also those first seen later. */
  force(action: "isolate" | "reset", key: string | undefined): void {
    const now = this.timers.now()
    const entry = key === undefined ? undefined : this.gates.hold(key)
    if (entry === undefined) this.isolated = action === "isolate"
    for (const gate of entry === undefined ? this.all() : [entry.state]) {
      gate.health[action]()
      gate.notice(now)
      gate.pump(now)
    }
    if (entry !== undefined) this.gates.release(entry, now)
  }

  /** The rate limits that a user's calls without a key count against. */
  limitsOf(user: string): { readonly own: RateLimits | undefined; readonly common: RateLimits | undefined } {
    return { own: this.users.peek(within(undefined, user)), common: this.unkeyed.limits }
  }

  snapshot(): Snapshot {
    const now = this.timers.now()
    const gates = this.all()
    const shut = gates.filter((gate) => gate.circuit !== "closed")
    const strained = gates.filter((gate) => gate.circuit === "closed" && (gate.health.distressed || gate.room))
    return {
      name: this.settings.name,
      healthy: shut.length === 0,
      inFlight: gates.reduce((sum, gate) => sum + gate.inFlight, 0),
      waiting: gates.reduce((sum, gate) => sum + (gate.room?.size ?? 0), 0),
      keys: this.gates.size,
      paused:
        gates.filter((gate) => gate.isPaused(now)).length +
        [...this.paces].filter((pace) => isPaused(pace, now)).length,
      troubled: [...shut, ...strained].slice(0, mostGatesShown).map((gate) => gate.snapshot()),
      ...(this.fleet && { store: this.fleet.snapshot() })
    }
  }

  all(): Array<Gate> {
    return [this.unkeyed, ...this.gates]
  }
}
