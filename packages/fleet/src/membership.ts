import type { Timers } from "@seawall/core/adapter"
import { FleetLimits } from "./limits/fleetLimits.ts"
import type { Bulletin } from "./limits/ledger.ts"
import type { Configured } from "./limits/line.ts"
import type { Member } from "./member.ts"
import { NoteCache } from "./notes.ts"
import type { Note, Store, StoreClient, StoreListener } from "./store.ts"

/** The policy that joins. */
export interface Joiner {
  readonly timers: Timers
  readonly settings: Configured
  emit(event: { readonly _tag: "StoreUp" } | { readonly _tag: "StoreDown"; readonly reason: string }): void
  /** The store has come or gone. */
  storeChanged(): void
}

/** A strict limit refuses every call until the store is reached, so its policy waits this long for that. */
const strictStart = 2000

/** Keeps a member's view of the store up to date, from joining to leaving. */
export class Membership implements Member, StoreListener {
  readonly name: string
  readonly timers: Timers
  readonly notes = new NoteCache()
  readonly store: StoreClient
  readonly limits: FleetLimits
  isUp = false
  members = 1
  seat: number | undefined = undefined
  clockOffset = 0
  downAt = -Infinity
  private readonly policy: Joiner
  private status: "joining" | "joined" | "left" = "joining"
  private onNews: (() => void) | undefined = undefined

  constructor(name: string, store: Store, policy: Joiner) {
    this.name = name
    this.policy = policy
    this.timers = policy.timers
    this.limits = new FleetLimits(this, policy)
    this.store = store.join(name, this)
  }

  /** Calls `ready` when the store has been reached or has failed, so that the first call knows what the fleet knows. */
  whenJoined(ready: () => void): void {
    const start = (): void => {
      this.onNews = undefined
      timer?.cancel()
      ready()
    }
    const timer = this.policy.settings.strict ? this.timers.at(this.timers.now() + strictStart, start) : undefined
    this.onNews = () => {
      if (this.isUp || timer === undefined) start()
    }
    if (this.status === "joined") this.onNews()
  }

  /** Calls that outlive the policy go on as they do when the store is down. */
  leave(done: () => void): void {
    // What the last call found out is sent first.
    this.store.soon(() => {
      this.limits.flush()
      this.isUp = false
      this.changed()
      this.status = "left"
      this.store.leave(done)
    })
  }

  up(stored: ReadonlyArray<Note>): void {
    if (this.status === "left") return
    if (!this.isUp && this.status === "joined") this.policy.emit({ _tag: "StoreUp" })
    this.isUp = true
    for (const note of stored) this.notes.put(note, this.timers.now())
    this.changed()
  }

  down(reason: string): void {
    if (this.status === "left" || (!this.isUp && this.status === "joined")) return
    this.isUp = false
    this.downAt = this.timers.now()
    this.notes.clear(this.downAt)
    this.policy.emit({ _tag: "StoreDown", reason })
    this.changed()
  }

  membersCounted(members: number): void {
    this.members = members
  }

  seated(seat: number | undefined): void {
    this.seat = seat
  }

  clockRead(time: number): void {
    this.clockOffset = time - this.timers.now()
  }

  noteWritten(note: Note): void {
    if (this.status !== "left") this.notes.put(note, this.timers.now())
  }

  turnFreed(gateId: string, log: string): void {
    this.limits.turnFreed(gateId, log)
  }

  logRead(gateId: string, bulletin: Bulletin): void {
    if (this.hasLimits()) this.limits.knowledge.noteBulletin(gateId, bulletin, this.timers.now())
  }

  hasLimits(): boolean {
    const { sharedLimits, userLimits } = this.policy.settings
    return sharedLimits.length + userLimits.length > 0
  }

  restore(done: () => void): void {
    this.limits.knowledge.restore(done)
  }

  private changed(): void {
    this.status = "joined"
    this.policy.storeChanged()
    this.onNews?.()
  }
}
