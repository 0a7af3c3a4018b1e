import { RateLimits } from "@seawall/kernel/control/RateLimits"
import { Keyed, type Slot } from "@seawall/kernel/Keyed"
import type { Effect } from "effect/Effect"
import type { Timers } from "../call/timers.ts"
import type { GateSnapshot, Snapshot } from "../Events.ts"
import type { Settings } from "../options/settings.ts"
import type { Telemetry } from "../telemetry/telemetry.ts"
import type { Destination } from "./destination.ts"
import { Gate } from "./gate.ts"
import { type Entrant, Pass } from "./pass.ts"
import type { SharedGates } from "./sharing.ts"
import type { Commons, Surroundings } from "./commons.ts"

const mostShown = 100
/** For this long after a refusal, a second copy would only use up what is scarce. */
const refusalMatters = 10_000

/** Joins a key and a user. The length prefix keeps ("a", "bc") apart from ("ab", "c"). */
const within = (key: string | undefined, name: string): string =>
  key === undefined ? `:${name}` : `${key.length}:${key}${name}`

const sum = (gates: ReadonlyArray<GateSnapshot>, count: (gate: GateSnapshot) => number): number =>
  gates.reduce((total, gate) => total + count(gate), 0)

/** All of a policy's state: a gate per key, and rate limits per key and user. */
export class Gates implements Commons {
  settings: Settings
  isolated = false
  fleet: SharedGates<Gate> | undefined = undefined
  readonly timers: Timers
  readonly random: () => number
  readonly telemetry: Telemetry
  readonly spawn: (effect: Effect<unknown>) => void
  readonly unkeyed: Gate
  private readonly gates = new Keyed(
    (key) => new Gate(this, key),
    (gate) => gate.retire()
  )
  private readonly users = new Keyed(() => new RateLimits(this.settings.userLimits))

  constructor(settings: Settings, { random, spawn, telemetry, timers }: Surroundings) {
    this.settings = settings
    this.timers = timers
    this.random = random
    this.telemetry = telemetry
    this.spawn = spawn
    this.unkeyed = new Gate(this, undefined)
  }

  /** Holds the state that an attempt needs, until `release`. */
  approach(entrant: Entrant, destination?: Destination): Pass {
    const { key, user } = entrant.plan
    const gateKey = destination?.key ?? key
    const gateSlot = gateKey === undefined ? undefined : this.gates.hold(gateKey)
    const gate = gateSlot?.state ?? this.unkeyed
    const pass = new Pass(entrant, gate, destination)
    pass.gateSlot = gateSlot
    // Calls that name no user share one allowance, so that leaving it out is no way around the limit.
    if (this.settings.userLimits.length > 0) pass.userEntry = this.users.hold(within(key, user ?? ""))
    this.fleet?.approach(gate, pass)
    return pass
  }

  /** Admits a second copy if nothing restrains calls like it and it need not wait. Otherwise it holds nothing. */
  enterAsHedge(entrant: Entrant, now: number, destination: Destination | undefined): Pass | undefined {
    const pass = this.approach(entrant, destination)
    const gate = pass.gate as Gate
    const scope = gate.checks.restraints.scopes.of(pass)
    const strained = scope.holds(pass) || now - scope.pace.refusals.lastAt < refusalMatters
    if (!strained && gate.tryEnter(pass, now)) return pass
    this.release(pass, now)
    return undefined
  }

  release({ gateSlot, userEntry }: Pass, now: number): void {
    if (gateSlot !== undefined) this.gates.release(gateSlot as Slot<Gate>, now)
    if (userEntry !== undefined) this.users.release(userEntry, now)
  }

  configure(settings: Settings): void {
    const now = this.timers.now()
    this.settings = settings
    for (const limits of this.users) limits.configure(settings.userLimits)
    for (const gate of this.all()) gate.configure(now)
  }

  /** Without a key it covers every key, also those first seen later. */
  force(action: "isolate" | "reset", key: string | undefined): void {
    const now = this.timers.now()
    const slot = key === undefined ? undefined : this.gates.hold(key)
    if (slot === undefined) this.isolated = action === "isolate"
    for (const gate of slot === undefined ? this.all() : [slot.state]) gate.force(action, now)
    if (slot !== undefined) this.gates.release(slot, now)
  }

  /** The rate limits that a user's calls without a key count against. */
  limitsOf(user: string): { readonly own: RateLimits | undefined; readonly common: RateLimits | undefined } {
    return { own: this.users.peek(within(undefined, user)), common: this.unkeyed.checks.limits }
  }

  snapshot(): Snapshot {
    const now = this.timers.now()
    const gates = this.all().map((gate) => gate.snapshot())
    const shut = gates.filter(({ circuit }) => circuit !== "closed")
    const strained = gates.filter(({ circuit, waiting, window }) => circuit === "closed" && (window ?? waiting) > 0)
    const restraints = this.all().flatMap((gate) => gate.inForce(now).map((each) => ({ key: gate.key, ...each })))
    return {
      name: this.settings.name,
      healthy: shut.length === 0,
      inFlight: sum(gates, ({ inFlight }) => inFlight),
      waiting: sum(gates, ({ waiting }) => waiting),
      keys: this.gates.size,
      paused: restraints.filter(({ kind }) => kind === "pause").length,
      troubled: [...shut, ...strained].slice(0, mostShown),
      restraints: restraints.slice(0, mostShown),
      ...(this.fleet && { store: this.fleet.snapshot() })
    }
  }

  all(): Array<Gate> {
    return [this.unkeyed, ...this.gates]
  }
}
