import * as Chunk from "effect/Chunk"
import type * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Ref from "effect/Ref"
import * as TestClock from "effect/TestClock"
import { VirtualClock } from "./VirtualClock.ts"

/** A clock, and the means to move it on. */
export interface Stepper {
  readonly clock: Clock.Clock
  /** Wakes the next sleeper. False if nobody sleeps. */
  step(): boolean
  /** Leaves the clock fit for others to move. */
  release(): void
}

type Sleeper = readonly [wakeAt: number, woken: Deferred.Deferred<void>]

// This is not Effect's public API. `adjust` and `setTime` wait on real timers at every wake-up, which is 100 times
// slower. Nor can a clock of our own stand in, since whatever was built earlier keeps reading the TestClock.
type OpenTestClock = TestClock.TestClock & { readonly clockState: Ref.Ref<TestClock.Data> }

const isTestClock = (clock: Clock.Clock): clock is OpenTestClock => Predicate.hasProperty(clock, "clockState")

const testClockStepper = (clock: OpenTestClock): Stepper => {
  const update = (change: (data: TestClock.Data) => TestClock.Data): TestClock.Data =>
    Effect.runSync(Ref.getAndUpdate(clock.clockState, change))
  const taken = new Set<Sleeper>()
  let queue = new VirtualClock()

  const wake = (sleeper: Sleeper): void => {
    taken.delete(sleeper)
    // Whole milliseconds, as with real timers. On a fraction, TestClock's `currentTimeNanos` can throw.
    update(({ instant, sleeps }) => TestClock.makeData(Math.max(instant, Math.ceil(sleeper[0])), sleeps))
    Deferred.unsafeDone(sleeper[1], Effect.void)
  }

  return {
    clock,
    step() {
      const { sleeps } = update(({ instant }) => TestClock.makeData(instant, Chunk.empty()))
      for (const sleeper of Chunk.toReadonlyArray(sleeps).toReversed()) {
        taken.add(sleeper)
        queue.at(sleeper[0], () => wake(sleeper))
      }
      return queue.step()
    },
    release() {
      const returned = Chunk.reverse(Chunk.fromIterable(taken))
      update(({ instant, sleeps }) => TestClock.makeData(instant, Chunk.appendAll(sleeps, returned)))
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
