/** How fibers meet the platform's async context. */
import * as Effect from "effect/Effect"
import * as Scheduler from "effect/Scheduler"
import * as Tracer from "effect/Tracer"
import { type AnyFiber, runningFiber, withFiber } from "./fiber.ts"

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
