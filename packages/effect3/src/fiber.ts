/** Fibers: what they hold, and how they are started, stopped and woken from plain code. */
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as FiberId from "effect/FiberId"
import * as FiberRef from "effect/FiberRef"
import * as FiberRefs from "effect/FiberRefs"
import { identity } from "effect/Function"
import * as Option from "effect/Option"
import * as Runtime from "effect/Runtime"
import * as RuntimeFlags from "effect/RuntimeFlags"
import * as Scheduler from "effect/Scheduler"

export { forkDaemon as forkDetach } from "effect/Effect"
export { inheritAll as inheritFrom, type RuntimeFiber as RunningFiber } from "effect/Fiber"
export { unsafeAdd as addFiber } from "effect/FiberSet"

export type AnyFiber = Fiber.RuntimeFiber<unknown, unknown>

export const withFiber: <A, E = never, R = never>(
  use: (fiber: AnyFiber) => Effect.Effect<A, E, R>
) => Effect.Effect<A, E, R> = Effect.withFiberRuntime

/** The fiber whose code is on the stack. There is none after an `await`. */
export const runningFiber = (): AnyFiber | undefined => Option.getOrUndefined(Fiber.getCurrentFiber())

export type Restore = <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

/** `withFiber` and `Effect.uninterruptibleMask` in one step. */
export const withFiberMasked = <A, E, R>(
  use: (fiber: AnyFiber, restore: Restore) => Effect.Effect<A, E, R>
): Effect.Effect<A, E, R> => Effect.uninterruptibleMask((restore) => use(runningFiber()!, restore))

export const interruptNow = (fiber: AnyFiber): void => fiber.unsafeInterruptAsFork(FiberId.none)

export const contextOf = (fiber: AnyFiber): Context.Context<never> => fiber.currentContext

// Frames

const lastFrame = FiberRef.unsafeMake<object | undefined>(undefined, { join: (parent) => parent })

/** The frame that a fiber last entered, or was forked in. It may have closed since. */
export const lastFrameOf = (fiber: AnyFiber): object | undefined => fiber.getFiberRef(lastFrame)

/** The caller closes the frame afterwards. Readers skip a closed frame, so the earlier value need not be put back. */
export const enterFrame = <A, E, R>(effect: Effect.Effect<A, E, R>, frame: object): Effect.Effect<A, E, R> =>
  Effect.flatMap(
    FiberRef.modify(lastFrame, () => [effect, frame]),
    identity
  )

// Starting fibers

/** Starts fibers from plain code, with the services and settings of the fiber that it was made on. */
export class Launcher {
  readonly runtime: Runtime.Runtime<never>
  private readonly frame: object | undefined

  constructor(fiber: AnyFiber, flags: RuntimeFlags.RuntimeFlags) {
    this.frame = lastFrameOf(fiber)
    this.runtime = Runtime.make({
      context: fiber.currentContext,
      fiberRefs: fiber.getFiberRefs(),
      runtimeFlags: RuntimeFlags.disable(RuntimeFlags.enable(flags, RuntimeFlags.Interruption), RuntimeFlags.WindDown)
    })
  }

  get context(): Context.Context<never> {
    return this.runtime.context
  }

  /** The fiber is interruptible, is in `frame` and no other, and runs until it first waits before this returns. */
  launch<A, E>(effect: Effect.Effect<A, E>, frame: object | undefined): Fiber.RuntimeFiber<A, E> {
    const { runtime } = this
    if (frame === this.frame) return Runtime.runFork(runtime, effect)
    return Runtime.runFork(runtime, effect, {
      updateRefs: (refs, fiberId) => {
        // These were made for the new fiber alone, so they need no further copy.
        refs.locals.set(lastFrame, [[fiberId, frame]])
        return refs
      }
    })
  }

  /** Gives the current fiber what a finished child changed in its FiberRefs, as if it had run the effect itself. */
  adopt<A, E>(child: AnyFiber, next: Effect.Effect<A, E>): Effect.Effect<A, E> {
    // Joining is a third of a child's cost, and most children change nothing.
    const given = this.runtime.fiberRefs
    let changed = false
    child.getFiberRefs().locals.forEach((history, ref) => {
      if (history === given.locals.get(ref) || ref === lastFrame || ref === FiberRef.currentRuntimeFlags) return
      changed ||= history[0][1] !== FiberRefs.getOrDefault(given, ref)
    })
    return changed ? Effect.zipRight(child.inheritAll, next) : next
  }
}

/** For a fiber that is waiting. */
export const launcherOf = (fiber: AnyFiber): Launcher =>
  new Launcher(fiber, FiberRefs.getOrDefault(fiber.getFiberRefs(), FiberRef.currentRuntimeFlags))

export const withLauncher = <A, E, R>(
  use: (launcher: Launcher, fiber: AnyFiber) => Effect.Effect<A, E, R>
): Effect.Effect<A, E, R> =>
  Effect.withFiberRuntime((fiber, { runtimeFlags }) => use(new Launcher(fiber, runtimeFlags), fiber))

export const exitOf = <A, E>(fiber: Fiber.RuntimeFiber<A, E>): Exit.Exit<A, E> | undefined =>
  fiber.unsafePoll() ?? undefined

// Waiting

/** A ManagedRuntime keeps the scheduler that it was built with, which by then defers to the default one. */
const runsOnPromises = (scheduler: Scheduler.Scheduler): boolean =>
  scheduler instanceof Scheduler.MixedScheduler || (scheduler instanceof Scheduler.SyncScheduler && scheduler.deferred)

/**
 * Waits until `listen` gives a value. `listen` runs at once, and the caller undoes it if the wait is interrupted.
 *
 * A fiber goes on in the async context of whatever resumed it, which may be another request's. So it is resumed by a
 * promise that it made itself. A scheduler that runs without promises, as `runSync`'s does, is left to itself.
 */
export const waitFor = <A>(fiber: AnyFiber, listen: (give: (value: A) => void) => void): Effect.Effect<A> => {
  let given: Effect.Effect<A> | undefined
  let wake: ((value: Effect.Effect<A>) => void) | undefined
  listen((value) => {
    given ??= Exit.succeed(value)
    wake?.(given)
  })
  return (
    given ??
    Effect.async((resume) => {
      if (given !== undefined) resume(given)
      else if (!runsOnPromises(fiber.currentScheduler)) wake = resume
      else void new Promise<Effect.Effect<A>>((resolve) => (wake = resolve)).then(resume)
    })
  )
}
