import { catchCause } from "#compat/effect"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { JournalStoreError } from "../JournalErrors.ts"
import type { Timers } from "../call/timers.ts"
import { makeFairSemaphore } from "./fairSemaphore.ts"

/** Gives a caller its turn to read and claim a key. It calls `leave` once the store has answered. */
export type Intake = <A, E, R>(
  use: (leave: () => void) => Effect.Effect<A, E, R>
) => Effect.Effect<A, E | JournalStoreError, R>

const places = 256
const patience = 30_000

/**
 * A lease starts at the read before its claim. If a whole burst went to the store at once, leases would run out in
 * the store's queue, and renewals and results would wait behind every new claim. So a burst waits here, with no lease.
 */
export const makeIntake = (timers: Timers): Intake => {
  const withPlace = makeFairSemaphore(places)
  /** Set while the store's latest answer is a failure. */
  let outage: JournalStoreError | undefined
  let answeredAt = -Infinity

  return <A, E, R>(use: (leave: () => void) => Effect.Effect<A, E, R>) =>
    Effect.suspend(() => {
      const joinedAt = timers.now()
      return withPlace((leave): Effect.Effect<A, E | JournalStoreError, R> => {
        // Otherwise a store that hangs would take one timeout for each group in the line.
        if (outage !== undefined && timers.now() - Math.max(joinedAt, answeredAt) >= patience)
          return Effect.fail(outage)
        let answered = false
        const asking = use(() => {
          answered = true
          answeredAt = timers.now()
          outage = undefined
          leave()
        })
        return catchCause(asking, (cause) => {
          const error = Cause.squash(cause)
          if (!answered && error instanceof JournalStoreError) outage = error
          return Effect.failCause(cause)
        })
      })
    })
}
