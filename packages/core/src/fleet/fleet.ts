// How the policies of one name share their state through a store (store.ts).
//
// `Fleet` is one policy's membership, and gives each of its gates a `SharedGate`, which has three parts:
// - `SharedCircuit` and `SharedPause` each keep one `SharedValue`. The store broadcasts every change, so a call reads
//   only this member's copy.
// - `SharedLimits` fetches turns under the rate limits, which the store alone counts.
import { shareOf } from "@seawall/kernel/control/Ledger"
import type { Pace } from "@seawall/kernel/control/Pace"
import type { RateLimitSettings } from "@seawall/kernel/control/RateLimits"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Scope } from "effect/Scope"
import type { StoreSnapshot } from "../Events.ts"
import type { Gate } from "../gate/gate.ts"
import type { Gates } from "../gate/gates.ts"
import type { Pass } from "../gate/pass.ts"
import type { Timers } from "../call/timers.ts"
import { NoteCache } from "./sharedValue.ts"
import { SharedPause } from "./pause.ts"
import { SharedGate } from "./sharedGate.ts"
import { FleetStore, type StoreListener, type StoreClient, type Note } from "./store.ts"
import { LimitLogs } from "./logs.ts"
import type { SharedLimits } from "./limits.ts"

/** A strict limit refuses every call until the store is reached, so its policy waits this long for that. */
const strictStart = 2000

/** One policy's membership of the fleet that shares its name. */
export class Fleet implements StoreListener {
  readonly name: string
  readonly timers: Timers
  readonly notes = new NoteCache()
  readonly limitsByGate = new Map<string, SharedLimits>()
  store!: StoreClient
  isUp = false
  private readonly site: Gates
  private readonly pauses = new Map<Pace, SharedPause>()
  private status: "joining" | "joined" | "left" = "joining"
  private members = 1
  private knownLogs: LimitLogs | undefined = undefined
  private onNews: (() => void) | undefined = undefined

  constructor(name: string, site: Gates) {
    this.name = name
    this.site = site
    this.timers = site.timers
  }

  get logs(): LimitLogs {
    const { settings } = this.site
    return this.knownLogs?.settings === settings
      ? this.knownLogs
      : (this.knownLogs = new LimitLogs(settings, this.store))
  }

  /** Whether calls take their turns from the store. */
  get isLimiting(): boolean {
    return this.isUp && !this.logs.isEmpty
  }

  /** The limits that this member keeps by itself: the whole of each, or its share while the store is out of reach. */
  localPart(limits: ReadonlyArray<RateLimitSettings>): ReadonlyArray<RateLimitSettings> {
    return this.isUp ? limits : limits.map((limit) => shareOf(limit, this.members))
  }

  approach(pass: Pass): void {
    const { gate, pace } = pass
    if (gate.shared === undefined) this.attend(gate)
    if (pass.paceEntry === undefined) return
    let pause = this.pauses.get(pace)
    if (pause === undefined) {
      this.pauses.set(pace, (pause = new SharedPause(this, gate, pass.entrant.plan.account, pace)))
      pause.catchUp(this.timers.now())
    }
    pause.gate = gate
    pass.sharedPause = pause
  }

  forget(pace: Pace): void {
    this.pauses.get(pace)?.retire()
    this.pauses.delete(pace)
  }

  snapshot(): StoreSnapshot {
    return { connected: this.isUp, members: this.members }
  }

  up(stored: ReadonlyArray<Note>): void {
    if (this.status === "left") return
    if (!this.isUp && this.status === "joined") this.site.telemetry.emit(undefined, { _tag: "StoreUp" })
    this.isUp = true
    for (const note of stored) this.notes.put(note, this.timers.now())
    this.changed()
    for (const pause of this.pauses.values()) pause.rejoin(this.timers.now())
  }

  down(reason: string): void {
    if (this.status === "left" || (!this.isUp && this.status === "joined")) return
    this.isUp = false
    this.notes.clear(this.timers.now())
    this.site.telemetry.emit(undefined, { _tag: "StoreDown", reason })
    this.changed()
  }

  membersCounted(members: number): void {
    this.members = members
  }

  noteWritten(note: Note): void {
    if (this.status !== "left") this.notes.put(note, this.timers.now())
  }

  turnFreed(gateId: string, log: string): void {
    this.limitsByGate.get(gateId)?.turnFreed(LimitLogs.ownerOf(log))
  }

  /** Ends when the store has been reached or has failed, so that the first call knows what the fleet knows. */
  join(service: FleetStore["Type"]): Effect.Effect<void, never, Scope> {
    return Effect.flatMap(service.join(this.name, this), (store) => {
      this.store = store
      this.site.fleet = this
      this.site.all().forEach((gate) => this.attend(gate))
      return Effect.zipRight(
        Effect.addFinalizer(() => this.leave()),
        this.firstNews()
      )
    })
  }

  private firstNews(): Effect.Effect<void> {
    return Effect.async((resume) => {
      const start = (): void => {
        this.onNews = undefined
        timer?.cancel()
        resume(Effect.void)
      }
      const timer = this.site.settings.strict ? this.timers.at(this.timers.now() + strictStart, start) : undefined
      this.onNews = () => {
        if (this.isUp || timer === undefined) start()
      }
      if (this.status === "joined") this.onNews()
      return Effect.sync(start)
    })
  }

  /** Calls that outlive the policy go on as they do when the store is down. */
  private leave(): Effect.Effect<void> {
    return Effect.async((resume) =>
      // What the last call found out is sent first.
      this.store.soon(() => {
        for (const limits of this.limitsByGate.values()) limits.flush()
        this.isUp = false
        this.changed()
        this.status = "left"
        resume(Effect.void)
      })
    )
  }

  private attend(gate: Gate): void {
    const shared = (gate.shared = new SharedGate(this, gate))
    const now = this.timers.now()
    shared.circuit.catchUp(now)
    shared.pause.catchUp(now)
  }

  private changed(): void {
    this.status = "joined"
    this.site.configure(this.site.settings)
    for (const { shared } of this.site.all()) shared?.storeChanged(this.timers.now())
    this.onNews?.()
  }
}

const unnamed = Effect.logWarning(
  'Seawall: a policy without a "name" shares nothing through the store. Give it the same name in every process.'
)

/** Joins the fleet, if there is a store. Without a name, unrelated policies would share a circuit, so they stay apart. */
export const joinFleet = (site: Gates): Effect.Effect<void, never, Scope> =>
  Effect.flatMap(Effect.serviceOption(FleetStore), (store) => {
    const { name } = site.settings
    if (Option.isNone(store)) return Effect.void
    return name ? new Fleet(name, site).join(store.value) : unnamed
  })
