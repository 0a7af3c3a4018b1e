/** Work that is a promise. Nothing of it runs on a fiber, so it needs no fiber of its own to be cut. */
import { callback, catchCause } from "#compat/effect"
import type { Restore } from "#compat/fiber"
import * as Effect from "effect/Effect"
import type { CallAttempt } from "./attempt.ts"
import type { Abortable, Erased, Started } from "./contract.ts"
import { carryingFrame } from "./currentFrame.ts"
import { once } from "./once.ts"
import { Cut } from "./supervise.ts"

/**
 * Starts the work, and aborts it when the attempt's limit expires, a hedge stops it or the caller is interrupted. It
 * must be called uninterruptibly, with the `restore` of that region.
 */
export const awaitAbortable = <A>(work: Abortable<A>, attempt: CallAttempt, restore: Restore): Erased<A> => {
  const { frame, limit } = attempt
  let running: Started<A> | undefined
  const stop = (): void => {
    const work = running
    running = undefined
    limit.cancel()
    attempt.straggler ??= work?.abort() ?? undefined
  }
  const start = (resume: (ending: Erased<A>) => void): void => {
    // The other copy of a hedge may have won while this one waited for a journal's lease.
    if (frame.isSuperseded) return resume(Effect.interrupt)
    const settled = (ending: Erased<A>): void => {
      if (running === undefined) return
      running = undefined
      limit.cancel()
      resume(ending)
    }
    const stopped = (ending: Erased<never>): void => {
      stop()
      // Effect 4 would otherwise go on at once, on the stack of the copy that stopped this one.
      queueMicrotask(() => resume(ending))
    }
    // The frames further out must not take the work's requests for plain ones of their own.
    running = frame.parent === undefined ? work.start(attempt) : carryingFrame(() => work.start(attempt))
    running.result.then(
      (result) => settled(Effect.succeed(result)),
      (error: unknown) => settled(Effect.fail(error))
    )
    frame.onInterrupt(() => stopped(Effect.interrupt))
    limit.watch(() => stopped(Effect.fail(Cut)))
  }
  return catchCause(restore(callback<A, unknown>(once(start))), (cause) => {
    stop()
    return Effect.failCause(cause)
  })
}
