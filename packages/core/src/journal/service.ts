import { catchError, yieldNow } from "#compat/effect"
import { addFiber, withLauncher } from "#compat/fiber"
import { logWarning } from "#compat/log"
import * as JournalEntry from "@seawall/kernel/journal/JournalEntry"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Option from "effect/Option"
import type * as Scope from "effect/Scope"
import type { Options, RunError, RunOptions, Service, Store } from "../JournalTypes.ts"
import { noFrame } from "../call/currentFrame.ts"
import { watchPlainRequests } from "../call/plainRequests.ts"
import { currentTimers } from "../call/timers.ts"
import { prepareToWatch } from "../call/waits.ts"
import * as validate from "../options/validate.ts"
import { Crowds } from "./crowds.ts"
import { read, update } from "./entries.ts"
import { makeIntake } from "./intake.ts"
import { checkToolOptions, readOptions, readRunOptions } from "./options.ts"
import { throughJson } from "./record.ts"
import type { Recording, SchemaReader } from "./recording.ts"
import { type OnDoubt, run, type Runner } from "./run.ts"
import { answerForModel, toolKey } from "./tool.ts"
import { describe, expire, list } from "./upkeep.ts"

const sweepEvery = Duration.toMillis("1 hour")

export const makeService = (
  store: Store,
  options: Options,
  readSchema: SchemaReader
): Effect.Effect<Service, never, Scope.Scope> =>
  Effect.gen(function* () {
    const { lease = 30_000, retention: usualRetention = Infinity } = readOptions(options, "")
    prepareToWatch()
    watchPlainRequests()
    const timers = yield* currentTimers
    const launcher = yield* withLauncher(Effect.succeed)
    const chores = yield* FiberSet.make()
    const background: Runner["background"] = (effect) =>
      Effect.sync(() => addFiber(chores, launcher.launch(Effect.andThen(yieldNow, effect), noFrame)))
    const runner: Runner = { store, lease, intake: makeIntake(timers), crowds: new Crowds(), background }

    // A run starts the sweep. A timer would keep the process of an idle journal alive.
    let nextSweep = -Infinity
    const sweepIfDue = Effect.suspend(() => {
      if (timers.now() < nextSweep) return Effect.void
      nextSweep = timers.now() + sweepEvery
      return expire(store, Infinity).pipe(
        catchError((error) => logWarning(`Expired entries were not removed. ${error.message}`)),
        background
      )
    })

    const runOnce = <A, I, E, R, R2>(
      operation: Effect.Effect<A, E, R>,
      call: RunOptions<A, I, E, R2>,
      onDoubt?: OnDoubt
    ): Effect.Effect<A, E | RunError, R | R2> => {
      const { retention = usualRetention } = readRunOptions(call)
      const recording = readSchema(call.schema) as Recording<A, R2>
      const result = run<A, I, E, R | R2>(runner, { operation, options: call, recording, retention, onDoubt })
      return retention === Infinity ? result : Effect.andThen(sweepIfDue, result)
    }

    return {
      run: (operation, call) => Effect.suspend(() => runOnce(operation, call)),
      tool: (operation, call) =>
        Effect.suspend(() => {
          checkToolOptions(call)
          const { input, name, turn, ...rest } = call
          return Effect.flatMap(toolKey({ input, name, turn }), (key) =>
            answerForModel(key, (onDoubt) => runOnce(operation, { ...rest, key }, onDoubt))
          )
        }),
      get: (key) =>
        Effect.map(read(store, key), ({ entry, now }) => {
          const seen = JournalEntry.view(entry, now)
          if (seen === undefined) return Option.none()
          return Option.some({ ...describe(seen), ...(seen.state === "done" && { result: seen.result }) })
        }),
      list: list(store),
      resolve: (key, resolution) =>
        Effect.suspend(() => {
          validate.flag(resolution.applied, "applied")
          const result = resolution.applied
            ? { result: throughJson(resolution.result), retention: usualRetention }
            : undefined
          return Effect.map(
            update(store, key, (entry, now) => JournalEntry.resolve(entry, now, result)),
            ({ changed }) => changed
          )
        }),
      forget: (key) =>
        Effect.map(
          update(store, key, (entry, now) => JournalEntry.expire(entry, now, 0)),
          ({ changed }) => changed
        ),
      expire: ({ olderThan = Duration.infinity } = {}) =>
        Effect.suspend(() => expire(store, validate.wait(olderThan, "olderThan")))
    }
  })
