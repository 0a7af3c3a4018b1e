import { defectsOf, errorsOf } from "#compat/cause"
import { exitOf, interruptNow, type Restore, waitFor, withFiberMasked, withLauncher } from "#compat/fiber"
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { frameAround, visibleToPromises } from "./currentFrame.ts"
import { Frame } from "./frame.ts"
import { TimeLimit } from "./timeLimit.ts"
import type { Timers } from "./timers.ts"

/** The failure of an effect that ran out of time. */
export const Cut: unique symbol = Symbol("Cut")

export const isCut = (cause: Cause.Cause<unknown>): boolean => errorsOf(cause)[0] === Cut

/**
 * Runs an effect on a child fiber in `frame`, and interrupts it when `limit` expires. It must be called
 * uninterruptibly, with the `restore` of that region. It costs a fifth of what `Effect.timeout` does.
 */
export const limited = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  frame: Frame,
  limit: TimeLimit,
  restore: Restore,
  discard?: (result: A) => void
): Effect.Effect<A, E | typeof Cut, R> =>
  withLauncher((launcher, parent) => {
    type Ended = Exit.Exit<Exit.Exit<A, E>>
    // A child that failed would log its error, which may hold a secret.
    const child = launcher.launch(Effect.exit(effect as Effect.Effect<A, E>), frame)
    let cut = false
    const join = (ended: Ended): Effect.Effect<A, E | typeof Cut> => {
      frame.close()
      if (Exit.isSuccess(ended)) return launcher.adopt(child, ended.value)
      return cut && defectsOf(ended.cause).length === 0 ? Effect.fail(Cut) : Effect.failCause(ended.cause)
    }
    const early = exitOf(child)
    if (early !== undefined) return join(early)

    frame.onInterrupt(() => interruptNow(child))
    limit.watch(() => {
      cut = true
      interruptNow(child)
    })
    const ended = (): Effect.Effect<Ended> =>
      waitFor(parent, (give) =>
        child.addObserver((exit) => {
          limit.cancel()
          give(exit)
        })
      )
    return Effect.matchCauseEffect(restore(ended()), {
      onSuccess: join,
      onFailure: (interruption) => {
        interruptNow(child)
        return Effect.flatMap(ended(), (exit) => {
          frame.close()
          if (Exit.isSuccess(exit) && Exit.isSuccess(exit.value)) discard?.(exit.value.value)
          return Effect.failCause(interruption)
        })
      }
    })
  })

/** Runs a user's effect in `frame`, until that frame's deadline. It must be called as `limited` is. */
export const supervise = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  frame: Frame,
  restore: Restore
): Effect.Effect<A, E | typeof Cut, R> =>
  limited(visibleToPromises(effect), frame, new TimeLimit(frame.timers, 0, Infinity, frame.deadline), restore)

/** Runs an effect with a deadline, which the policy calls inside it inherit. */
export const before = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  timers: Timers,
  deadline: number
): Effect.Effect<A, E | typeof Cut, R> =>
  deadline === Infinity
    ? effect
    : withFiberMasked((fiber, restore) => supervise(effect, new Frame(frameAround(fiber), timers, deadline), restore))
