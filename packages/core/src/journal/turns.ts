import * as Effect from "effect/Effect"
import { awaitGiven } from "../call/awaitGiven.ts"

/** Runs `use` once a place is free. It holds the place until it ends, or until it calls `leave`. */
export type Turns = <A, E, R>(use: (leave: () => void) => Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

/** A first-in, first-out line from which any member can be removed, all in constant time. */
export class Line<A> {
  private readonly members = new Set<A>()
  /** A new iterator would step over every removed member again. */
  private readonly front = this.members.values()

  get size(): number {
    return this.members.size
  }

  add(member: A): void {
    this.members.add(member)
  }

  remove(member: A): boolean {
    return this.members.delete(member)
  }

  shift(): A | undefined {
    // An iterator that has reached the end sees no later members.
    if (this.members.size === 0) return undefined
    const member = this.front.next().value as A
    this.members.delete(member)
    return member
  }
}

/**
 * Lets a number of effects run at once, in their order of arrival. Effect's semaphore wakes every waiter at each
 * release, which makes the cost of a burst quadratic.
 */
export const makeTurns = (places: number): Turns => {
  const waiting = new Line<() => void>()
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
