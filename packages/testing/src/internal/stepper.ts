import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { TestClock } from "effect/TestClock"
import { isTestClock, type Sleeper, sleepersOf } from "./testClockSleepers.ts"
import { VirtualClock } from "./VirtualClock.ts"

/** A clock, and the means to move it on. */
export interface Stepper {
  readonly clock: Clock.Clock
  /** Wakes the next sleeper. False if nobody sleeps. */
  step(): boolean
  /** Leaves the clock fit for others to move. */
  release(): void
}

const testClockStepper = (clock: TestClock): Stepper => {
  const sleepers = sleepersOf(clock)
  const taken = new Set<Sleeper>()
  let queue = new VirtualClock()

  return {
    clock,
    step() {
      for (const sleeper of sleepers.take()) {
        taken.add(sleeper)
        queue.at(sleeper[0], () => {
          taken.delete(sleeper)
          sleepers.wake(sleeper)
        })
      }
      return queue.step()
    },
    release() {
      sleepers.giveBack(taken)
      taken.clear()
      queue = new VirtualClock()
    }
  }
}

/** Programs that run side by side on one TestClock must take its sleepers in one order. */
const testSteppers = new WeakMap<Clock.Clock, Stepper>()

/** Steps the current clock if it is a virtual one, so that what was built on it moves too; else a new one. */
export const currentStepper: Effect.Effect<Stepper> = Effect.clockWith((current) => {
  if (isTestClock(current)) {
    const known = testSteppers.get(current)
    if (known) return Effect.succeed(known)
    const stepper = testClockStepper(current)
    testSteppers.set(current, stepper)
    // This stops TestClock from warning that nobody moves it.
    return Effect.as(current.adjust(0), stepper)
  }
  const clock = current instanceof VirtualClock ? current : new VirtualClock()
  return Effect.succeed({ clock, step: () => clock.step(), release: () => {} })
})
