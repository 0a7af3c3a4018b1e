// Effect 4's TestClock lists its sleepers and moves without real timers, so its public API is enough.
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as Predicate from "effect/Predicate"
import type { TestClock } from "effect/testing/TestClock"

export const isTestClock = (clock: Clock.Clock): clock is TestClock => Predicate.hasProperty(clock, "adjust")

export interface Steps {
  step(): boolean
  release(): void
}

export const stepsOf = (clock: TestClock, _newAgenda: unknown): Steps => {
  let move: Fiber.Fiber<void> | undefined
  return {
    step() {
      if (move !== undefined && move.pollUnsafe() === undefined) return true
      const wakeAt = clock.stateUnsafe().sleeps[0]?.[0] ?? Infinity
      if (wakeAt === Infinity) return false
      move = Effect.runFork(clock.setTime(Math.max(wakeAt, clock.currentTimeMillisUnsafe())))
      return true
    },
    release() {}
  }
}
