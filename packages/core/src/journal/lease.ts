import { wallMillis } from "#compat/clock"
import { catchDefect } from "#compat/effect"
import { waitFor, withFiber } from "#compat/fiber"
import * as JournalEntry from "@seawall/kernel/journal/JournalEntry"
import type { Clock } from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Store } from "../JournalTypes.ts"
import { before } from "../call/supervise.ts"
import { sleepUntil, type Timers, timersOf } from "../call/timers.ts"
import { type AccessError, type Reading, update } from "./entries.ts"

/** A time on both local clocks. Only the wall clock runs on while the machine is suspended. */
export interface Moment {
  readonly monotonic: number
  readonly wall: number
}

export const momentOn = (clock: Clock): Moment => ({
  monotonic: timersOf(clock).now(),
  wall: wallMillis(clock)
})

/** Milliseconds since a moment, by whichever clock has gone further. */
const since = (moment: Moment, clock: Clock): number => {
  const { monotonic, wall } = momentOn(clock)
  return Math.max(monotonic - moment.monotonic, wall - moment.wall)
}

/** A claim as it was written to the store. */
export interface Claimed extends Reading {
  /** When the read that gave `now` was begun, and when it was answered. */
  readonly asked: Moment
  readonly answered: Moment
}

type Decide = (entry: JournalEntry.JournalEntry | undefined, now: number) => JournalEntry.JournalEntry | undefined

/** A granted claim, as its holder sees it. Its times are local, so the store's clock may differ freely. */
export class Lease {
  readonly request: JournalEntry.Request
  readonly timers: Timers
  state: "held" | "lost" | "ended" = "held"
  private readonly store: Store
  private readonly clock: Clock
  private readonly claimed: Claimed
  /** When the last write that the store accepted was begun. The lease lasts from no earlier than this. */
  private renewed: Moment
  /** They are woken at the next renewal, or when there will be none. */
  private readonly awaitingNews: Array<() => void> = []

  constructor(store: Store, request: JournalEntry.Request, clock: Clock, claimed: Claimed) {
    this.store = store
    this.request = request
    this.clock = clock
    this.timers = timersOf(clock)
    this.claimed = claimed
    this.renewed = claimed.asked
  }

  /**
   * Ends once a third of the lease is sure to be left, or in interruption if it is lost. A process that wakes from a
   * freeze would otherwise send before it had learnt that another has taken over.
   */
  readonly confirmed: Effect.Effect<void> = withFiber((fiber) => {
    if (this.state !== "held") return this.state === "lost" ? Effect.interrupt : Effect.void
    const age = since(this.renewed, this.clock)
    if (age < (this.request.lease * 2) / 3) return Effect.void
    const news = waitFor<void>(fiber, (wake) => this.awaitingNews.push(wake))
    return Effect.andThen(news, this.confirmed)
  })

  get renewAt(): number {
    return this.renewed.monotonic + this.request.lease / 3
  }

  /** Like `write`, but saves the read while the entry is most likely still the claim as it was written. */
  finish(decide: Decide): Effect.Effect<JournalEntry.JournalEntry | undefined, AccessError> {
    const { answered, asked, entry, now, record } = this.claimed
    if (this.renewed !== asked) return this.write(decide)
    return this.write(decide, { entry, record, now: now + Math.floor(since(answered, this.clock)) })
  }

  /** Writes to the entry. While the store is down it tries again, until the lease ends. */
  write(decide: Decide, known?: Reading): Effect.Effect<JournalEntry.JournalEntry | undefined, AccessError> {
    const { key, lease } = this.request
    return update(this.store, key, decide, known).pipe(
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
    const renewals: Effect.Effect<void> = Effect.suspend(() => sleepUntil(this.timers, this.renewAt)).pipe(
      Effect.flatMap(() => this.renew()),
      Effect.flatMap((held) => (held ? Effect.andThen(this.announce("held"), renewals) : Effect.void))
    )
    return Effect.andThen(
      catchDefect(renewals, () => Effect.void),
      this.announce("lost")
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
    const written = this.write((entry, now) => JournalEntry.renew(entry, now, owner, lease))
    return Effect.match(before(written, this.timers, lapse), {
      onFailure: () => false,
      onSuccess: (entry) => {
        if (!JournalEntry.isHeld(entry, owner)) return false
        this.renewed = asked
        return true
      }
    })
  }

  private announce(state: Lease["state"]): Effect.Effect<void> {
    return Effect.sync(() => {
      this.state = state
      for (const wake of this.awaitingNews.splice(0)) wake()
    })
  }
}
