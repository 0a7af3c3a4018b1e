/** Fibers: what they hold, and how they are started, stopped and woken from plain code. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"

export { withFiber } from "effect/Effect"
export type { Fiber as RunningFiber } from "effect/Fiber"
export { addUnsafe as addFiber } from "effect/FiberSet"

export type AnyFiber = Fiber.Fiber<unknown, unknown>

export const runningFiber: () => AnyFiber | undefined = Fiber.getCurrent

export type Restore = <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

export const withFiberMasked = <A, E, R>(
  use: (fiber: AnyFiber, restore: Restore) => Effect.Effect<A, E, R>
): Effect.Effect<A, E, R> => Effect.uninterruptibleMask((restore) => use(runningFiber()!, restore))

/** The fiber's finalizers and observers may run before this returns. */
export const interruptNow = (fiber: AnyFiber): void => fiber.interruptUnsafe()

export const contextOf = (fiber: AnyFiber): Context.Context<never> => fiber.context

export const forkDetach = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<Fiber.Fiber<A, E>, never, R> =>
  Effect.forkDetach(effect, { uninterruptible: "inherit" })

/** A fiber of Effect 4 leaves nothing behind to inherit. */
export const inheritFrom = (_child: AnyFiber): Effect.Effect<void> => Effect.void

// Frames

const LastFrame = Context.Reference<object | undefined>("seawall/Frame", { defaultValue: () => undefined })

export const lastFrameOf = (fiber: AnyFiber): object | undefined => fiber.getRef(LastFrame)

export const enterFrame = <A, E, R>(effect: Effect.Effect<A, E, R>, frame: object): Effect.Effect<A, E, R> =>
  Effect.provideService(effect, LastFrame, frame)

// Starting fibers

export class Launcher {
  readonly context: Context.Context<never>

  constructor(fiber: AnyFiber) {
    this.context = fiber.context
  }

  launch<A, E>(effect: Effect.Effect<A, E>, frame: object | undefined): Fiber.Fiber<A, E> {
    return Effect.runForkWith(Context.add(this.context, LastFrame, frame))(effect)
  }

  adopt<A, E>(_child: AnyFiber, next: Effect.Effect<A, E>): Effect.Effect<A, E> {
    return next
  }
}

export const launcherOf = (fiber: AnyFiber): Launcher => new Launcher(fiber)

export const withLauncher = <A, E, R>(
  use: (launcher: Launcher, fiber: AnyFiber) => Effect.Effect<A, E, R>
): Effect.Effect<A, E, R> => Effect.withFiber((fiber) => use(new Launcher(fiber), fiber))

export const exitOf = <A, E>(fiber: Fiber.Fiber<A, E>): Exit.Exit<A, E> | undefined => fiber.pollUnsafe()

// Waiting

/**
 * Effect 4 runs a resumed fiber on the stack of whoever resumed it. A line of calls that each wake the next would
 * overflow that stack, so the fiber is resumed by a promise. That is also sooner than a TestClock moves on.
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
    Effect.callback((resume) => {
      if (given !== undefined) resume(given)
      else if (fiber.cache.scheduler.executionMode === "async") {
        void new Promise<Effect.Effect<A>>((resolve) => (wake = resolve)).then(resume)
      } else wake = (value) => fiber.currentDispatcher.scheduleTask(() => resume(value), 0)
    })
  )
}
