import { IllegalArgumentError } from "#compat/cause"
import { withClock } from "#compat/clock"
import { callback } from "#compat/effect"
import { exitOf, interruptNow } from "#compat/fiber"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { Tasks } from "../internal/Tasks.ts"
import { VirtualClock } from "../internal/VirtualClock.ts"
import type { Client } from "./Client.ts"
import { launch, type Result, resultOf } from "./fleet.ts"
import type { Setup } from "./Scenario.ts"
import { endOfArrivals } from "./schema/traffic.ts"
import { Storm } from "./Storm.ts"

export interface VirtualOptions {
  /** Lets promises settle before each move of the clock. It is slower, so it is only for clients that may use them. */
  readonly awaitsPromises?: boolean | undefined
  readonly onProgress?: ((share: number) => void) | undefined
  readonly clock?: VirtualClock | undefined
}

/** A run ends when no call has begun or ended for this long after the traffic stops. */
const longestLull = 86_400_000
/** Between turns, the process can report progress and hear an interruption. */
const stepsPerTurn = 4096

/** Each takes a few kilobytes. */
const mostGoing = 250_000

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve))

export const inVirtualTime = (setup: Setup, client: Client, options: VirtualOptions = {}): Effect.Effect<Result> =>
  Effect.flatten(
    Effect.promise(async (signal): Promise<Effect.Effect<Result>> => {
      const { awaitsPromises = false, onProgress, clock = new VirtualClock() } = options
      const storm = new Storm(setup, clock)
      const tasks = new Tasks()
      const settle = async (): Promise<void> => {
        do {
          tasks.drain()
          await nextTurn()
        } while (tasks.runnable)
      }

      const fleet = launch(setup, client, storm, clock, (call, respond) => storm.send(call, respond)).pipe(
        Effect.andThen(callback<never>(() => {})),
        Effect.scoped
      )
      const fiber = Effect.runFork(tasks.control(withClock(fleet, clock)))
      try {
        await settle()
        const failure = exitOf(fiber)
        if (failure && Exit.isFailure(failure)) return Effect.failCause(failure.cause)
        const lastArrival = endOfArrivals(setup.traffic)
        const isStuck = (): boolean => clock.next() > Math.max(storm.lastChange, lastArrival) + longestLull

        for (let steps = 1; !storm.isOver && !isStuck(); steps++) {
          clock.step()
          tasks.drain()
          if (awaitsPromises || steps % stepsPerTurn === 0) await settle()
          if (steps % stepsPerTurn !== 0) continue
          if (signal.aborted) return Effect.interrupt
          if (storm.going > mostGoing) {
            throw new IllegalArgumentError(`traffic has over ${mostGoing} calls going at once, which is the limit`)
          }
          onProgress?.(storm.progress)
        }
        return Effect.succeed(resultOf(setup, storm, clock.now()))
      } finally {
        interruptNow(fiber)
        tasks.drain()
      }
    })
  )
