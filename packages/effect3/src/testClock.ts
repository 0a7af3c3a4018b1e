// The only use of Effect's private state for the testing kit: a TestClock's time and its sleepers.
//
// The public `adjust` and `setTime` wait on real timers at every wake-up, which is 100 times slower. Nor can a clock
// of our own stand in, since whatever was built earlier keeps reading the TestClock.
import * as Chunk from "effect/Chunk"
import type * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Ref from "effect/Ref"
import * as TestClock from "effect/TestClock"

export type Sleeper = readonly [wakeAt: number, woken: Deferred.Deferred<void>]

export interface Sleepers {
  /** Takes them from the clock, in the order in which they fell asleep. */
  take(): ReadonlyArray<Sleeper>
  /** Returns some that were taken and not woken. */
  giveBack(sleepers: Iterable<Sleeper>): void
  /** Moves the clock to a sleeper's time, and wakes that one alone. */
  wake(sleeper: Sleeper): void
}

export const isTestClock = (clock: Clock.Clock): clock is TestClock.TestClock => Predicate.hasProperty(clock, "adjust")

export const sleepersOf = (clock: TestClock.TestClock): Sleepers => {
  if (!Predicate.hasProperty(clock, "clockState")) {
    throw new Error("fastForward cannot move the TestClock of this version of Effect. Use it under `it.live`.")
  }
  const state = clock.clockState as Ref.Ref<TestClock.Data>
  const update = (change: (data: TestClock.Data) => TestClock.Data): TestClock.Data =>
    Effect.runSync(Ref.getAndUpdate(state, change))

  // The clock keeps its newest sleeper first.
  return {
    take: () => Chunk.toArray(update(({ instant }) => TestClock.makeData(instant, Chunk.empty())).sleeps).toReversed(),
    giveBack(sleepers) {
      const older = Chunk.reverse(Chunk.fromIterable(sleepers))
      update(({ instant, sleeps }) => TestClock.makeData(instant, Chunk.appendAll(sleeps, older)))
    },
    wake([wakeAt, woken]) {
      // Whole milliseconds, as with real timers. On a fraction, TestClock's `currentTimeNanos` can throw.
      update(({ instant, sleeps }) => TestClock.makeData(Math.max(instant, Math.ceil(wakeAt)), sleeps))
      Effect.runSync(Deferred.succeed(woken, undefined))
    }
  }
}

/** Tasks that run in the order of their times. */
interface Agenda {
  at(time: number, task: () => void): unknown
  step(): boolean
}

export interface Steps {
  /** Wakes the next sleeper. False if nobody sleeps. */
  step(): boolean
  /** Leaves the clock fit for others to move. */
  release(): void
}

export const stepsOf = (clock: TestClock.TestClock, newAgenda: () => Agenda): Steps => {
  const sleepers = sleepersOf(clock)
  const taken = new Set<Sleeper>()
  let agenda = newAgenda()
  return {
    step() {
      for (const sleeper of sleepers.take()) {
        taken.add(sleeper)
        agenda.at(sleeper[0], () => {
          taken.delete(sleeper)
          sleepers.wake(sleeper)
        })
      }
      return agenda.step()
    },
    release() {
      sleepers.giveBack(taken)
      taken.clear()
      agenda = newAgenda()
    }
  }
}
