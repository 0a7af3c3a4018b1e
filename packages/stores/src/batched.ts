import { callback } from "#compat/effect"
import { awaitGiven, Fifo } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import { setImmediate } from "node:timers"

interface Waiter<I, A, E> {
  readonly item: I
  readonly resume: (exit: Exit.Exit<A, E>) => void
}

/** Lets every caller that the event loop has ready join a batch, even when the driver is synchronous. */
const gather = callback<void>((resume) => void setImmediate(() => resume(Effect.void)))

/**
 * Shares one run of `run` among the callers who wait for it. One batch runs at a time, and it begins after each of
 * its callers asked, so a shared flush covers what each of them wrote before. `makeFits` gives, for each batch, a
 * function that is shown the items in order and says false to the first that must wait for the next batch.
 */
export const batched = <I, A, E>(
  run: (items: ReadonlyArray<I>) => Effect.Effect<A, E>,
  makeFits: () => (item: I) => boolean = () => () => true
): ((item: I) => Effect.Effect<A, E>) => {
  const waiting = new Fifo<Waiter<I, A, E>>()
  let heldOver: Waiter<I, A, E> | undefined
  let draining = false

  const nextBatch = (): ReadonlyArray<Waiter<I, A, E>> => {
    const fits = makeFits()
    const batch: Array<Waiter<I, A, E>> = []
    heldOver ??= waiting.shift()
    for (; heldOver !== undefined && (fits(heldOver.item) || batch.length === 0); heldOver = waiting.shift()) {
      batch.push(heldOver)
    }
    return batch
  }

  const drain: Effect.Effect<void> = Effect.flatMap(gather, () => {
    const batch = nextBatch()
    draining = batch.length > 0
    if (!draining) return Effect.void
    return Effect.flatMap(Effect.exit(Effect.suspend(() => run(batch.map(({ item }) => item)))), (exit) => {
      for (const { resume } of batch) resume(exit)
      return drain
    })
  })

  return (item) =>
    Effect.flatten(
      awaitGiven<Exit.Exit<A, E>>((resume) => {
        waiting.add({ item, resume })
        // A fiber of its own, so that a batch has no caller's transaction, deadline or interruption.
        if (!draining) Effect.runFork(drain)
        draining = true
      })
    )
}
