import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"

import type { Stepper } from "./stepper.ts"
import type { Tasks } from "./Tasks.ts"

export interface Limits {
  readonly wakeUps: number
  /** Real milliseconds. */
  readonly stall: number
}

const holds = new WeakMap<Clock.Clock, number>()

/** Virtual time stands still while this effect runs. Use it around real I/O, such as a query or a file read. */
export const holdTime = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.clockWith((clock) => {
    const add = (change: number): Effect.Effect<unknown> =>
      Effect.sync(() => holds.set(clock, (holds.get(clock) ?? 0) + change))
    return Effect.acquireUseRelease(
      add(1),
      () => effect,
      () => add(-1)
    )
  })

/** Fewer rounds than this at one instant are work, however long a busy machine takes over them. */
const roundsOfASpin = 5_000
const roundsPerTurn = 100
/** Real I/O is given this many times as long as a program that only waits. */
const stallsOfAHold = 10

/**
 * Runs fibers and promises until all of them wait, wakes the next sleeper, and repeats until `isOver`.
 * Gives the reason if the program cannot finish.
 */
export const drive = async (
  stepper: Stepper,
  tasks: Tasks,
  limits: Limits,
  isOver: () => boolean
): Promise<string | undefined> => {
  let wakeUps = 0
  let rounds = 0
  let movedAt = performance.now()
  let ranAt = movedAt

  for (;;) {
    const roundsBefore = rounds
    for (; tasks.runnable && rounds < roundsBefore + roundsPerTurn; rounds++) tasks.step()
    await settle()
    if (isOver()) return undefined
    const now = performance.now()
    if (rounds > roundsBefore) ranAt = now

    if (tasks.runnable) {
      if (rounds > roundsOfASpin && now - movedAt > limits.stall) {
        return "it loops without ever sleeping. Look for a retry or a poll with no delay and no limit"
      }
    } else if (holds.get(stepper.clock)) {
      if (now - ranAt > stallsOfAHold * limits.stall) {
        return "`holdTime` has not ended. Nothing inside it can sleep or time out, and slow I/O needs a longer `stall`"
      }
      await pause()
    } else if (stepper.step()) {
      if (++wakeUps > limits.wakeUps) {
        return `it is still running after ${limits.wakeUps} wake-ups. Look for a retry or a poll with no limit, or raise \`wakeUps\``
      }
      rounds = 0
      movedAt = ranAt = now
    } else if (now - ranAt > limits.stall) {
      return "it is waiting, and no timer is set. Look for a hang with no timeout, put real I/O in `holdTime`, or give `createFetch` the clock in its `layer`"
    } else {
      await pause()
    }
  }
}

let settling = 0
const mostTurns = 2000

/** Turns the event loop until every promise and web stream that needs no I/O is done. A Blob can take a turn a part. */
const settle = async (): Promise<void> => {
  const othersPending = (): boolean =>
    process.getActiveResourcesInfo().filter((kind) => kind === "Immediate").length > settling
  for (let turns = 0; turns === 0 || (turns < mostTurns && othersPending()); turns++) {
    settling++
    await new Promise((resolve) => setImmediate(resolve))
    settling--
  }
}

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 1))
