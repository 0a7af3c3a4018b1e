/** The primitives of the call path that differ between Effect's majors. These are Effect 3's. */
import * as Cause from "effect/Cause"
import * as Chunk from "effect/Chunk"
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
import type * as Schedule from "effect/Schedule"
import * as ScheduleDecision from "effect/ScheduleDecision"
import * as ScheduleIntervals from "effect/ScheduleIntervals"
import * as Scheduler from "effect/Scheduler"
import * as Tracer from "effect/Tracer"
import type { Frame } from "./call/frame.ts"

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

// Frames

const lastFrame = FiberRef.unsafeMake<Frame | undefined>(undefined, { join: (parent) => parent })

/** The frame that a fiber last entered, or was forked in. It may have closed since. */
export const lastFrameOf = (fiber: AnyFiber): Frame | undefined => fiber.getFiberRef(lastFrame)

/** The caller closes the frame afterwards. Readers skip a closed frame, so the earlier value need not be put back. */
export const enterFrame = <A, E, R>(effect: Effect.Effect<A, E, R>, frame: Frame): Effect.Effect<A, E, R> =>
  Effect.flatMap(
    FiberRef.modify(lastFrame, () => [effect, frame]),
    identity
  )

// Starting fibers

/** Starts fibers from plain code, with the services and settings of the fiber that it was made on. */
export class Launcher {
  readonly runtime: Runtime.Runtime<never>
  private readonly frame: Frame | undefined

  constructor(fiber: AnyFiber, flags: RuntimeFlags.RuntimeFlags) {
    this.frame = lastFrameOf(fiber)
    this.runtime = Runtime.make({
      context: fiber.currentContext,
      fiberRefs: fiber.getFiberRefs(),
      runtimeFlags: RuntimeFlags.disable(RuntimeFlags.enable(flags, RuntimeFlags.Interruption), RuntimeFlags.WindDown)
    })
  }

  /** The fiber is interruptible, is in `frame` and no other, and runs until it first waits before this returns. */
  launch<A, E>(effect: Effect.Effect<A, E>, frame: Frame | undefined): Fiber.RuntimeFiber<A, E> {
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

// The platform's async context

export type Around = <A>(fiber: AnyFiber, step: () => A) => A

const wrappingTracers = new WeakMap<Tracer.Tracer, Tracer.Tracer>()

const wrapping = (inner: Tracer.Tracer, around: Around): Tracer.Tracer => {
  const tracer = Tracer.make({
    span: (...details) => inner.span(...details),
    context: (step, fiber) => inner.context(() => around(fiber, step), fiber)
  })
  wrappingTracers.set(inner, tracer).set(tracer, tracer)
  return tracer
}

/**
 * Runs each step of an effect, and of the fibers that it forks, inside `around`, which is the same at every call.
 * A tracer's `context` is Effect's hook for that. OpenTelemetry carries its own context the same way.
 */
export const aroundEachStep = <A, E, R>(effect: Effect.Effect<A, E, R>, around: Around): Effect.Effect<A, E, R> =>
  withFiber(({ currentTracer }) => {
    const tracer = wrappingTracers.get(currentTracer) ?? wrapping(currentTracer, around)
    return tracer === currentTracer ? effect : Effect.withTracer(effect, tracer)
  })

/**
 * Queues each of the scheduler's tasks inside `around`, since a task runs in the async context in which it was queued.
 * A fiber that another wakes may never have met Seawall, so only the scheduler that they share can see that happen.
 */
export const aroundEachQueueing = (
  around: (involved: ReadonlyArray<AnyFiber | undefined>, queue: () => void) => void
): void => {
  const scheduler = Scheduler.defaultScheduler
  const schedule = scheduler.scheduleTask.bind(scheduler)
  scheduler.scheduleTask = (task, priority, fiber) =>
    around([runningFiber(), fiber], () => schedule(task, priority, fiber))
}

// Schedules

/** Gives the next delay in milliseconds, or undefined once the schedule has ended. */
export type Stepper<In> = (now: number, input: In) => Effect.Effect<number | undefined>

export const stepperOf = <In>(schedule: Schedule.Schedule<unknown, In>): Stepper<In> => {
  let state: unknown = schedule.initial
  return (now, input) =>
    Effect.map(schedule.step(now, input, state), ([next, , decision]) => {
      state = next
      return ScheduleDecision.isDone(decision)
        ? undefined
        : Math.max(0, ScheduleIntervals.start(decision.intervals) - now)
    })
}

// Causes

export const errorsOf = <E>(cause: Cause.Cause<E>): ReadonlyArray<E> =>
  Cause.isFailType(cause) ? [cause.error] : Chunk.toReadonlyArray(Cause.failures(cause))

export const defectsOf = (cause: Cause.Cause<unknown>): ReadonlyArray<unknown> =>
  Cause.isFailType(cause) ? [] : Chunk.toReadonlyArray(Cause.defects(cause))

export const isInterruptionOnly: (cause: Cause.Cause<unknown>) => boolean = Cause.isInterruptedOnly

export const withoutErrors = <E>(cause: Cause.Cause<E>, drop: (error: E) => boolean): Cause.Cause<E> =>
  errorsOf(cause).some(drop) ? Cause.flatMap(cause, (error) => (drop(error) ? Cause.empty : Cause.fail(error))) : cause

/** Turns the defects for which `revive` gives an error into failures with that error. */
export const withDefectsAsErrors = (
  cause: Cause.Cause<unknown>,
  revive: (defect: unknown) => unknown
): Cause.Cause<unknown> =>
  Cause.match(cause, {
    onEmpty: Cause.empty,
    onFail: Cause.fail,
    onDie: (defect): Cause.Cause<unknown> => {
      const error = revive(defect)
      return error === undefined ? Cause.die(defect) : Cause.fail(error)
    },
    onInterrupt: Cause.interrupt,
    onSequential: Cause.sequential,
    onParallel: Cause.parallel
  })

/** The error or defect as it was raised, without the proxy that a span puts around it. */
export const thrownBy = (cause: Cause.Cause<unknown>): unknown => Cause.originalError(Cause.squash(cause))
