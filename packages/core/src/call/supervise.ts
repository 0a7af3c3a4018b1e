import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as FiberRef from "effect/FiberRef"
import * as FiberRefs from "effect/FiberRefs"
import * as Runtime from "effect/Runtime"
import * as RuntimeFlags from "effect/RuntimeFlags"
import { currentFrame, Frame, frameAround } from "./frame.ts"
import { sharingQueueWith } from "./sharedQueue.ts"
import type { Timers } from "./timers.ts"

export type Restore = <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

/** The failure of an effect that ran out of time. */
export const Cut: unique symbol = Symbol("Cut")

export const isCut = (cause: Cause.Cause<unknown>): boolean => Cause.isFailType(cause) && cause.error === Cut

const childFlags = (parent: RuntimeFlags.RuntimeFlags): RuntimeFlags.RuntimeFlags =>
  RuntimeFlags.disable(RuntimeFlags.enable(parent, RuntimeFlags.Interruption), RuntimeFlags.WindDown)

/** Joining a child's FiberRefs is a third of its cost, and most children change none. */
const differ = (given: FiberRefs.FiberRefs, left: FiberRefs.FiberRefs): boolean => {
  let changed = false
  left.locals.forEach((history, ref) => {
    if (ref === FiberRef.currentRuntimeFlags || history === given.locals.get(ref)) return
    changed ||= history[0][1] !== FiberRefs.getOrDefault(given, ref)
  })
  return changed
}

/**
 * Runs an effect in `frame`, and interrupts it at `until`. It must be called uninterruptibly, with the `restore`
 * of that region. One child fiber and one plain timer cost a fifth of what `Effect.timeout` does.
 */
export const supervise = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  frame: Frame,
  until: number,
  restore: Restore,
  discard?: (result: A) => void
): Effect.Effect<A, E | typeof Cut, R> =>
  Effect.withFiberRuntime((parent, status) => {
    const runtime = Runtime.make({
      context: parent.currentContext,
      runtimeFlags: childFlags(status.runtimeFlags),
      fiberRefs: parent.getFiberRefs()
    }) as Runtime.Runtime<R>
    // A child that failed would log its error, which may hold a secret.
    let given!: FiberRefs.FiberRefs
    const child = Runtime.runFork(runtime, Effect.exit(effect), {
      updateRefs: (refs, fiberId) => {
        // These were made for this fiber alone, so they need no further copy.
        refs.locals.set(currentFrame, [[fiberId, frame]])
        const scheduler = sharingQueueWith(parent, fiberId)
        // Under the parent's id, so that a join does not take it for a change.
        if (scheduler !== undefined) refs.locals.set(FiberRef.currentScheduler, [[parent.id(), scheduler]])
        return (given = refs)
      }
    })
    let cut = false
    const join = (ended: Exit.Exit<Exit.Exit<A, E>>): Effect.Effect<A, E | typeof Cut> => {
      frame.active = false
      if (Exit.isSuccess(ended))
        return differ(given, child.getFiberRefs()) ? Effect.zipRight(child.inheritAll, ended.value) : ended.value
      return cut && !Cause.isDie(ended.cause) ? Effect.fail(Cut) : Effect.failCause(ended.cause)
    }
    const early = child.unsafePoll()
    if (early !== null) return join(early)

    const timer = frame.timers.at(until, () => {
      cut = true
      child.unsafeInterruptAsFork(parent.id())
    })
    const ended = Effect.async<Exit.Exit<Exit.Exit<A, E>>>((resume) => {
      child.addObserver((exit) => {
        timer.cancel()
        resume(Exit.succeed(exit))
      })
    })
    return Effect.matchCauseEffect(restore(ended), {
      onSuccess: join,
      onFailure: (interruption) => {
        timer.cancel()
        return Effect.flatMap(Fiber.interrupt(child), (exit) => {
          frame.active = false
          if (Exit.isSuccess(exit) && Exit.isSuccess(exit.value)) discard?.(exit.value.value)
          return Effect.failCause(interruption)
        })
      }
    })
  })

/** Runs an effect with a deadline, which the policy calls inside it inherit. */
export const before = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  timers: Timers,
  deadline: number
): Effect.Effect<A, E | typeof Cut, R> =>
  deadline === Infinity
    ? effect
    : Effect.uninterruptibleMask((restore) =>
        Effect.withFiberRuntime((fiber) =>
          supervise(effect, new Frame(frameAround(fiber), timers, deadline), deadline, restore)
        )
      )
