/** How fibers meet the platform's async context. */
import * as Context from "effect/Context"
import * as DefaultServices from "effect/DefaultServices"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as FiberRef from "effect/FiberRef"
import { identity } from "effect/Function"
import * as Scheduler from "effect/Scheduler"
import * as Tracer from "effect/Tracer"
import { type AnyFiber, lastFrameOf, runningFiber } from "./fiber.ts"

export type Around = <A>(fiber: AnyFiber, step: () => A) => A

type Services = Context.Context<DefaultServices.DefaultServices>

const wrappingTracers = new WeakSet<Tracer.Tracer>()
const wrappedServices = new WeakMap<Services, Services>()

const wrapped = (services: Services, around: Around): Services => {
  const inner = Context.get(services, Tracer.Tracer)
  if (wrappingTracers.has(inner)) return services
  const tracer = Tracer.make({
    span: (...details) => inner.span(...details),
    context: (step, fiber) => inner.context(() => around(fiber, step), fiber)
  })
  const result = Context.add(services, Tracer.Tracer, tracer)
  wrappingTracers.add(tracer)
  wrappedServices.set(services, result)
  return result
}

/** `Effect.withTracer` would take three times as many steps, to put the tracer back even in a fiber that is interrupted. */
const thenPutBack = <A, E, R>(effect: Effect.Effect<A, E, R>, services: Services): Effect.Effect<A, E, R> => {
  const putBack = (exit: Exit.Exit<A, E>): Effect.Effect<A, E> =>
    Effect.flatMap(FiberRef.set(DefaultServices.currentServices, services), () => exit)
  return Effect.matchCauseEffect(effect, {
    onSuccess: (value) => putBack(Exit.succeed(value)),
    onFailure: (cause) => putBack(Exit.failCause(cause))
  })
}

/**
 * Runs each step of an effect, and of the fibers that it forks, inside `around`, which is the same at every call.
 * A tracer's `context` is Effect's hook for that. OpenTelemetry carries its own context the same way.
 */
export const aroundEachStep = <A, E, R>(effect: Effect.Effect<A, E, R>, around: Around): Effect.Effect<A, E, R> =>
  Effect.flatMap(
    FiberRef.modify(DefaultServices.currentServices, (plain) => {
      const services = wrappedServices.get(plain) ?? wrapped(plain, around)
      return [services === plain ? effect : thenPutBack(effect, plain), services]
    }),
    identity
  )

/** An AsyncLocalStorage. */
export interface Storage {
  getStore(): unknown
  run<A>(value: unknown, task: () => A): A
}

/**
 * Whether a fiber that is being queued belongs to the async context that it is queued from. It does not if another
 * fiber wakes it. Nor does one that has a frame, which it enters by itself at its next step.
 */
const belongsHere = (fiber: AnyFiber | undefined): boolean => {
  if (fiber === undefined || lastFrameOf(fiber) !== undefined) return false
  const isBeingForked = fiber.currentOpCount === 0
  return isBeingForked || (runningFiber() ?? fiber) === fiber
}

/**
 * The scheduler runs a batch of tasks in the async context of the first, though the others may be other requests'.
 * This gives a batch nothing from `storage`, and each task its own value. Only the scheduler can do that, since a fiber
 * may not have met Seawall yet.
 */
export const keepContextsApart = (storage: Storage): void => {
  const scheduler = Scheduler.defaultScheduler
  const schedule = scheduler.scheduleTask.bind(scheduler)
  scheduler.scheduleTask = (task, priority, fiber) => {
    const value = storage.getStore()
    if (value === undefined) return schedule(task, priority, fiber)
    const own = belongsHere(fiber) ? () => storage.run(value, task) : task
    storage.run(undefined, () => schedule(own, priority, fiber))
  }
}
