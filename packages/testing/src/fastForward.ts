import { wallMillis, withClock } from "#compat/clock"
import { type DurationInput, durationOf } from "#compat/duration"
import { interruptNow, lastFrameOf, withLauncher } from "#compat/fiber"
import { withSeed } from "#compat/simulation"
import { Listener, reportOf } from "@seawall/core/adapter"
import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"

import { drive } from "./internal/drive.ts"
import { type Moment, printTimeline, record, seconds } from "./internal/timeline.ts"
import { currentStepper } from "./internal/stepper.ts"
import { Tasks } from "./internal/Tasks.ts"
import { Run } from "./Run.ts"

export interface FastForwardOptions {
  /** Seeds `Random`, and with it all jitter. Default 1. */
  readonly seed?: number | undefined
  /** The program counts as endless after this many timers. Default 100,000. */
  readonly wakeUps?: number | undefined
  /** The program counts as stuck when virtual time cannot move for this much real time. Default 2 seconds. */
  readonly stall?: DurationInput | undefined
}

const describe = (exit: Exit.Exit<unknown, unknown>): string =>
  Exit.isSuccess(exit) ? "the program succeeded" : `the program failed: ${Cause.pretty(exit.cause).split("\n")[0]}`

/**
 * Runs an effect to its end in virtual time. Under `it.effect` it moves the TestClock, so policies and layers that
 * were built earlier move with it. A program that can never finish is a defect whose message says why.
 *
 * @example
 * const run = yield* fastForward(Effect.sleep("1 hour"))
 * run.elapsed // 3600000
 */
export const fastForward = <A, E, R>(
  program: Effect.Effect<A, E, R>,
  options: FastForwardOptions = {}
): Effect.Effect<Run<A, E>, never, R> =>
  Effect.gen(function* () {
    const stepper = yield* currentStepper
    const [launcher, frame] = yield* withLauncher((made, fiber) => Effect.succeed([made, lastFrameOf(fiber)] as const))
    const limits = {
      wakeUps: options.wakeUps ?? 100_000,
      stall: Duration.toMillis(durationOf(options.stall ?? "2 seconds"))
    }
    const start = wallMillis(stepper.clock)
    // A TestClock may stand at a fraction, and the rounding error of the difference would depend on where it started.
    const elapsed = (): number => Math.round((wallMillis(stepper.clock) - start) * 1e6) / 1e6
    const timeline: Array<Moment> = []
    const add = (text: string): void => void timeline.push({ at: elapsed(), text })
    const tasks = new Tasks()
    const heard = Effect.provideService(program, Listener, (event) =>
      add(`${event.policy ?? "policy"}: ${reportOf(event).text}`)
    )
    const prepared = tasks.control(withSeed(withClock(heard, stepper.clock), options.seed ?? 1))

    return yield* Effect.promise(async (signal) => {
      const stopRecording = record(stepper.clock, add)
      let run: Run<A, E> | undefined
      const fiber = launcher.launch(prepared as Effect.Effect<A, E>, frame)
      fiber.addObserver((exit) => {
        add(describe(exit))
        run = new Run(exit, elapsed(), timeline)
      })
      try {
        const obstacle = await drive(stepper, tasks, limits, () => run !== undefined || signal.aborted)
        if (run) return run
        throw new Error(
          `The program cannot finish: at ${seconds(elapsed())} ${obstacle}.\n\n${printTimeline(timeline)}`
        )
      } finally {
        stopRecording()
        // Not awaited, since a finalizer may sleep on a clock that nobody moves any more.
        interruptNow(fiber)
        tasks.release()
        stepper.release()
      }
    })
  })
