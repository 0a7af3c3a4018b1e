import type { AnyFiber } from "#compat/fiber"
import type { Pause } from "@seawall/kernel/control/Pauses"
import type { Scope } from "@seawall/kernel/control/Scope"
import type { Pattern } from "@seawall/kernel/control/traits"
import * as Duration from "effect/Duration"
import type { Circuit, Happening } from "../Events.ts"
import type { Telemetry } from "../telemetry/telemetry.ts"
import type { Checks } from "./checks.ts"
import { isolation, pauseOf } from "./wording.ts"

interface State {
  readonly circuit: Circuit
  readonly windowed: boolean
  readonly paced: boolean
  readonly distressed: boolean
  readonly covered: ReadonlyArray<Pattern>
}

/** A scope's state as it was last announced, with the words that named the scope then. */
interface Told extends State {
  readonly scope: string
}

const calm: State = { circuit: "closed", windowed: false, paced: false, distressed: false, covered: [] }

const isSame = (one: State, other: State): boolean =>
  one.circuit === other.circuit &&
  one.windowed === other.windowed &&
  one.paced === other.paced &&
  one.distressed === other.distressed &&
  one.covered === other.covered

/** Turns the changes in one gate's restraints into events. */
export class Announcer {
  private readonly checks: Checks
  private readonly telemetry: Telemetry
  private readonly key: string | undefined
  /** Only scopes that restrain calls have an entry. */
  private readonly told = new Map<Scope, Told>()

  constructor(checks: Checks, telemetry: Telemetry, key: string | undefined) {
    this.checks = checks
    this.telemetry = telemetry
    this.key = key
  }

  /** Emits an event for each change since the last call. It gives true if anything changed. */
  announce(now: number, caller: AnyFiber | undefined): boolean {
    let changed = false
    for (const scope of new Set([...this.told.keys(), ...this.checks.restraints.scopes.all])) {
      const before = this.told.get(scope)
      const state = this.stateOf(scope, now)
      if (isSame(state, before ?? calm)) continue
      changed = true
      const isolated = state.circuit === "isolated"
      const after = { ...state, scope: isolated ? isolation.scope : state === calm ? before!.scope : scope.description }
      if (state === calm) this.told.delete(scope)
      else this.told.set(scope, after)
      for (const event of eventsOf(scope, before ?? calm, after)) this.telemetry.emit(this.key, event, caller)
    }
    return changed
  }

  paused(pause: Pause, now: number, caller?: AnyFiber): void {
    if (pause.announced) return
    pause.announced = true
    const { reason, scope } = pauseOf(pause)
    this.telemetry.emit(
      this.key,
      { _tag: "Paused", wait: Duration.millis(Math.ceil(pause.until - now)), scope, reason },
      caller
    )
  }

  get isQuiet(): boolean {
    return this.told.size === 0
  }

  /** Takes the gate out of the gauges, when it is forgotten or its policy ends. */
  retire(): void {
    const open = [...this.told.values()].filter(({ circuit }) => circuit !== "closed")
    if (open.length > 0) this.telemetry.metrics.adjust("seawall_open_circuits", -open.length)
    this.told.clear()
  }

  private stateOf(scope: Scope, now: number): State {
    const { isolated, restraints } = this.checks
    const shut = isolated && scope === restraints.scopes.general
    if (!shut && !(scope.restrains && restraints.scopes.all.includes(scope))) return calm
    return {
      circuit: shut ? "isolated" : scope.isOpen ? "open" : "closed",
      windowed: scope.window !== undefined,
      paced: scope.pace.rate !== Infinity,
      distressed: scope.isDistressed(now),
      covered: scope.covered
    }
  }
}

const circuitReason = (source: Scope, from: Circuit, to: Circuit): string =>
  to === "isolated"
    ? isolation.reason
    : to === "open"
      ? source.circuitReason
      : from === "open" && source.window
        ? "a probe was answered"
        : "it is no longer needed"

function* eventsOf(source: Scope, before: State, { circuit, paced, scope, windowed }: Told): Generator<Happening> {
  const from = before.circuit
  if (circuit !== from)
    yield { _tag: "CircuitChanged", from, to: circuit, scope, reason: circuitReason(source, from, circuit) }
  if (windowed !== before.windowed) {
    const reason = windowed ? source.window!.reason : "it has held nothing back for a while"
    yield { _tag: "WindowChanged", limit: windowed ? source.limit : undefined, scope, reason }
  }
  if (paced !== before.paced) {
    yield { _tag: "PaceChanged", rate: paced ? source.pace.rate : undefined, scope, reason: source.pace.reason }
  }
}
