import * as Effect from "effect/Effect"
import { awaitGiven } from "../call/awaitGiven.ts"
import { Fifo } from "./Fifo.ts"

/** Runs `use` once a place is free. It holds the place until it ends, or until it calls `leave`. */
export type FairSemaphore = <A, E, R>(use: (leave: () => void) => Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

/**
 * Lets a number of effects run at once, in their order of arrival. Effect's semaphore wakes every waiter at each
 * release, which makes the cost of a burst quadratic.
 */
export const makeFairSemaphore = (places: number): FairSemaphore => {
  const waiting = new Fifo<() => void>()
  let free = places
  return (use) =>
    Effect.suspend(() => {
      let placed = false
      let wake = (): void => {}
      const leave = (): void => {
        if (waiting.remove(wake) || !placed) return
        placed = false
        const next = waiting.shift()
        if (next === undefined) free++
        else next()
      }
      const placeGiven = awaitGiven<void>((give) => {
        wake = () => {
          placed = true
          give()
        }
        if (free === 0) return waiting.add(wake)
        free--
        wake()
      })
      const turn = Effect.flatMap(placeGiven, () => use(leave))
      return Effect.ensuring(turn, Effect.sync(leave))
    })
}
