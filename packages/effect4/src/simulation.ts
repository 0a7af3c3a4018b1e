/** What makes a run repeatable: its seed, and the order of its fibers. */
import * as Effect from "effect/Effect"
import * as References from "effect/References"
import * as Scheduler from "effect/Scheduler"

export { withSeed } from "effect/Random"

export const withoutLogs = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.provideService(effect, References.MinimumLogLevel, "None")

export const withTasksTaken = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  take: (task: () => void) => boolean
): Effect.Effect<A, E, R> => {
  const usual = new Scheduler.MixedScheduler()
  const fallback = usual.makeDispatcher()
  const dispatcher: Scheduler.SchedulerDispatcher = {
    scheduleTask: (task, priority) => {
      if (!take(task)) fallback.scheduleTask(task, priority)
    },
    flush: () => fallback.flush()
  }
  return Effect.provideService(effect, Scheduler.Scheduler, {
    // No promise comes between one task and the next.
    executionMode: "sync",
    shouldYield: (fiber) => usual.shouldYield(fiber),
    makeDispatcher: () => dispatcher
  })
}
