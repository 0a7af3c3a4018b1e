import * as Entry from "@seawall/kernel/journal/Entry"
import type { Clock } from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as FiberId from "effect/FiberId"
import type { Store } from "../JournalTypes.ts"
import { before } from "../call/supervise.ts"
import { sleepUntil, type Timers, timersOf } from "../call/timers.ts"
import { type AccessError, update } from "./entries.ts"

/** A time on both local clocks. Only the wall clock runs on while the machine is suspended. */
export interface Moment {
  readonly monotonic: number
  readonly wall: number
}

export const momentOn = (clock: Clock): Moment => ({
  monotonic: timersOf(clock).now(),
  wall: clock.unsafeCurrentTimeMillis()
})

/** A granted claim, as its holder sees it. Its times are local, so the store's clock may differ freely. */
export class Lease {
  readonly request: Entry.Request
  readonly timers: Timers
  state: "held" | "lost" | "ended" = "held"
  private readonly store: Store
  private readonly clock: Clock
  /** When the last write that the store accepted was begun. The lease lasts from no earlier than this. */
  private renewed: Moment
  /** It is completed at the next renewal, or when there will be none. */
  private news = Deferred.unsafeMake<void>(FiberId.none)

  constructor(store: Store, request: Entry.Request, clock: Clock, asked: Moment) {
    this.store = store
    this.request = request
    this.clock = clock
    this.timers = timersOf(clock)
    this.renewed = asked
  }

  /**
   * Ends once a third of the lease is sure to be left, or in interruption if it is lost. A process that wakes from a
   * freeze would otherwise send before it had learnt that another has taken over.
   */
  readonly confirmed: Effect.Effect<void> = Effect.suspend(() => {
    if (this.state !== "held") return this.state === "lost" ? Effect.interrupt : Effect.void
    const { monotonic, wall } = momentOn(this.clock)
    const age = Math.max(monotonic - this.renewed.monotonic, wall - this.renewed.wall)
    return age < (this.request.lease * 2) / 3 ? Effect.void : Effect.zipRight(Deferred.await(this.news), this.confirmed)
  })

  /** Writes to the entry, and outlasts a store that is down for as long as the lease does. */
  write(
    decide: (entry: Entry.Entry | undefined, now: number) => Entry.Entry | undefined
  ): Effect.Effect<Entry.Entry | undefined, AccessError> {
    const { key, lease } = this.request
    return update(this.store, key, decide).pipe(
      Effect.map(({ entry }) => entry),
      Effect.catchTag("JournalStoreError", (error) => {
        const again = this.timers.now() + lease / 30
        if (again >= this.renewed.monotonic + lease) return Effect.fail(error)
        return Effect.flatMap(sleepUntil(this.timers, again), () => this.write(decide))
      })
    )
  }

  /** Renews the lease after each third of its length, and ends only when it is lost. */
  keep(): Effect.Effect<void> {
    const renewals: Effect.Effect<void> = Effect.suspend(() =>
      sleepUntil(this.timers, this.renewed.monotonic + this.request.lease / 3)
    ).pipe(
      Effect.flatMap(() => this.renew()),
      Effect.flatMap((held) => (held ? Effect.zipRight(this.announce("held"), renewals) : Effect.void))
    )
    return Effect.zipRight(
      Effect.catchAllDefect(renewals, () => Effect.void),
      Effect.suspend(() => this.announce("lost"))
    )
  }

  /** The work is over, so fibers that outlive it are no longer held back. */
  end(): Effect.Effect<void> {
    return this.state === "held" ? this.announce("ended") : Effect.void
  }

  /** Says whether the claim still stands. */
  private renew(): Effect.Effect<boolean> {
    const asked = momentOn(this.clock)
    const { lease, owner } = this.request
    // A process that was paused past its lease still gets one try, since perhaps nobody has taken over.
    const lapse = Math.max(this.renewed.monotonic + lease, asked.monotonic + lease / 3)
    const written = this.write((entry, now) => Entry.renew(entry, now, owner, lease))
    return Effect.match(before(written, this.timers, lapse), {
      onFailure: () => false,
      onSuccess: (entry) => {
        if (!Entry.isHeld(entry, owner)) return false
        this.renewed = asked
        return true
      }
    })
  }

  private announce(state: Lease["state"]): Effect.Effect<void> {
    const { news } = this
    this.state = state
    this.news = Deferred.unsafeMake(FiberId.none)
    return Deferred.succeed(news, undefined)
  }
}
