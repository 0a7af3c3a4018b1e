import { draw, pollRange } from "@seawall/kernel/control/delay"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import { sleepUntil, type Timers } from "./timers.ts"

export interface Polling {
  readonly timers: Timers
  /** No look starts at or after this time. */
  readonly until: number
  /** A time at which to look, whatever the pace. */
  readonly alsoAt?: number | undefined
  /** A fixed time between looks, in place of the slowing pace. */
  readonly interval?: number | undefined
}

/** Looks at a slowing pace until `look` gives an answer. Gives `undefined` when the time is up. */
export const poll = <A, E, R>(
  look: Effect.Effect<A | undefined, E, R>,
  { alsoAt = -Infinity, interval, timers, until }: Polling
): Effect.Effect<A | undefined, E, R> =>
  Effect.gen(function* () {
    for (let looks = 0; timers.now() < until; looks++) {
      const lookedAt = timers.now()
      const answer = yield* look
      if (answer !== undefined) return answer
      const paced = timers.now() + (interval ?? draw(pollRange(looks), yield* Random.next))
      yield* sleepUntil(timers, Math.min(paced, until, lookedAt < alsoAt ? alsoAt : Infinity))
    }
    return undefined
  })
