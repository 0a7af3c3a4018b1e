import * as Entry from "@seawall/kernel/Entry"
import * as Effect from "effect/Effect"
import type { Store } from "../../JournalTypes.ts"
import { before } from "../supervise.ts"
import { sleepUntil, type Timers } from "../timers.ts"
import { type AccessError, update } from "./entries.ts"

/** A granted claim, as its holder sees it. Local times are on `timers`, so the store's clock may differ freely. */
export class Lease {
  readonly store: Store
  readonly request: Entry.Request
  readonly timers: Timers
  /** When the last write that the store accepted was begun. The lease lasts from no earlier than this. */
  private renewedAt: number

  constructor(store: Store, request: Entry.Request, timers: Timers, askedAt: number) {
    this.store = store
    this.request = request
    this.timers = timers
    this.renewedAt = askedAt
  }

  private get renewalDue(): number {
    return this.renewedAt + this.request.lease / 3
  }

  /** Writes to the entry, and outlasts a store that is down for as long as the lease does. */
  write(
    decide: (entry: Entry.Entry | undefined, now: number) => Entry.Entry | undefined
  ): Effect.Effect<Entry.Entry | undefined, AccessError> {
    const { key, lease } = this.request
    return update(this.store, key, decide).pipe(
      Effect.map(({ entry }) => entry),
      Effect.catchTag("JournalStoreError", (error) => {
        const again = this.timers.now() + lease / 30
        if (again >= this.renewedAt + lease) return Effect.fail(error)
        return Effect.flatMap(sleepUntil(this.timers, again), () => this.write(decide))
      })
    )
  }

  /** Renews the lease if that is due, and says whether the claim still stands. */
  check(): Effect.Effect<boolean, AccessError> {
    return Effect.suspend(() => {
      const askedAt = this.timers.now()
      if (askedAt < this.renewalDue) return Effect.succeed(true)
      const { lease, owner } = this.request
      return Effect.map(
        this.write((entry, now) => Entry.renew(entry, now, owner, lease)),
        (entry) => {
          if (!Entry.isHeld(entry, owner)) return false
          this.renewedAt = Math.max(this.renewedAt, askedAt)
          return true
        }
      )
    })
  }

  /** Renews the lease until it is lost, and only then ends. */
  keep(): Effect.Effect<void> {
    const renewal = Effect.suspend(() => {
      // A process that was paused past its lease still gets one try, since perhaps nobody has taken over.
      const lapse = Math.max(this.renewalDue, this.timers.now() - this.request.lease / 3) + (this.request.lease * 2) / 3
      return Effect.orElseSucceed(before(this.check(), this.timers, lapse), () => false)
    })
    return Effect.suspend(() => sleepUntil(this.timers, this.renewalDue)).pipe(
      Effect.zipRight(renewal),
      Effect.flatMap((held) => (held ? this.keep() : Effect.void))
    )
  }
}
