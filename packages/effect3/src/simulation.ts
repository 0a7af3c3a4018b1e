/** What makes a run repeatable: its seed, and the order of its fibers. */
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import * as LogLevel from "effect/LogLevel"
import * as Random from "effect/Random"
import * as Scheduler from "effect/Scheduler"

export const withSeed = <A, E, R>(effect: Effect.Effect<A, E, R>, seed: number): Effect.Effect<A, E, R> =>
  Effect.withRandom(effect, Random.make(seed))

export const withoutLogs = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Logger.withMinimumLogLevel(effect, LogLevel.None)

/** Offers each task of an effect's fibers to `take`. Those that it declines go to Effect's own scheduler. */
export const withTasksTaken = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  take: (task: () => void) => boolean
): Effect.Effect<A, E, R> =>
  Effect.withScheduler(
    effect,
    Scheduler.make((task, priority, fiber) => {
      if (!take(task)) Scheduler.defaultScheduler.scheduleTask(task, priority, fiber)
    })
  )
