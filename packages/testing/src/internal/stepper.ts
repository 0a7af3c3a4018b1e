import { isTestClock, type Steps, stepsOf } from "#compat/testClock"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"

import { VirtualClock } from "./VirtualClock.ts"

/** A clock, and the means to move it on. */
export interface Stepper extends Steps {
  readonly clock: Clock.Clock
}

/** Programs that run side by side on one TestClock must take its sleepers in one order. */
const testSteppers = new WeakMap<Clock.Clock, Stepper>()

/** Steps the current clock if it is a virtual one, so that what was built on it moves too; else a new one. */
export const currentStepper: Effect.Effect<Stepper> = Effect.clockWith((current) => {
  if (isTestClock(current)) {
    const known = testSteppers.get(current)
    if (known) return Effect.succeed(known)
    const stepper = { clock: current, ...stepsOf(current, () => new VirtualClock()) }
    testSteppers.set(current, stepper)
    // This stops TestClock from warning that nobody moves it.
    return Effect.as(current.adjust(0), stepper)
  }
  const clock = current instanceof VirtualClock ? current : new VirtualClock()
  return Effect.succeed({ clock, step: () => clock.step(), release: () => {} })
})
