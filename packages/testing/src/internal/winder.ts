import * as Chunk from "effect/Chunk"
import type * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Ref from "effect/Ref"
import * as TestClock from "effect/TestClock"
import { VirtualClock } from "./VirtualClock.ts"

/** A clock, and the means to move it on. */
export interface Winder {
  readonly clock: Clock.Clock
  /** Wakes the next sleeper. False if nobody sleeps. */
  step(): boolean
  /** Leaves the clock fit for others to move. */
  release(): void
}

type Sleeper = readonly [wakeAt: number, bell: Deferred.Deferred<void>]

// `TestClock.adjust` waits on real timers and sorts every sleeper at each wake-up, so its state is moved directly.
type OpenTestClock = TestClock.TestClock & { readonly clockState: Ref.Ref<TestClock.Data> }

const isTestClock = (clock: Clock.Clock): clock is OpenTestClock => Predicate.hasProperty(clock, "clockState")

const windTestClock = (clock: OpenTestClock): Winder => {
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
const testWinders = new WeakMap<Clock.Clock, Winder>()

/** Winds the current clock if it is a virtual one, so that what was built on it moves too; else a new one. */
export const currentWinder: Effect.Effect<Winder> = Effect.clockWith((current) => {
  if (isTestClock(current)) {
    const known = testWinders.get(current)
    if (known) return Effect.succeed(known)
    const winder = windTestClock(current)
    testWinders.set(current, winder)
    // This stops TestClock from warning that nobody moves it.
    return Effect.as(current.adjust(0), winder)
  }
  const clock = current instanceof VirtualClock ? current : new VirtualClock()
  return Effect.succeed({ clock, step: () => clock.step(), release: () => {} })
})
