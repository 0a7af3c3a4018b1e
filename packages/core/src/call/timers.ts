import { isSystemClock, steadyNanos } from "#compat/clock"
import { callback, yieldNow } from "#compat/effect"
import { interruptNow } from "#compat/fiber"
import { longestDelay } from "@seawall/kernel/control/delay"
import type * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"

export interface Timer {
  cancel(): void
}

/** A `Clock` as callbacks, so that a timeout costs no fiber of its own. */
export interface Timers {
  /** Milliseconds from an arbitrary origin. It never goes back, and ignores the wall clock. */
  now(): number
  /** Runs `task` once, never before `time` and never synchronously. */
  at(time: number, task: () => void): Timer
}

/** Longer timers fire at once in Node and never in Effect, so long waits are taken in steps. */
const untilDue = (timers: Timers, time: number): number =>
  Math.min(Math.max(Math.ceil(time - timers.now()), 0), longestDelay)

/**
 * A class, because V8 learns to put a literal that outlives early collections straight into the old generation. There
 * it keeps each finished attempt alive until a full collection, which doubles the cost of a timeout.
 */
class SystemTimer implements Timer {
  private handle: ReturnType<typeof setTimeout>

  constructor(time: number, task: () => void) {
    // A timer may also fire a little early.
    const fire = (): void => {
      if (performance.now() >= time) task()
      else this.handle = setTimeout(fire, untilDue(systemTimers, time))
    }
    this.handle = setTimeout(fire, untilDue(systemTimers, time))
  }

  cancel(): void {
    clearTimeout(this.handle)
  }
}

export const systemTimers: Timers = { now: () => performance.now(), at: (time, task) => new SystemTimer(time, task) }

const sleepingTimers = (clock: Clock.Clock): Timers => {
  let reading = steadyNanos(clock)
  let elapsed = 0n
  return {
    now() {
      const previous = reading
      reading = steadyNanos(clock)
      if (reading > previous) elapsed += reading - previous
      return Number(elapsed) / 1e6
    },
    at(time, task) {
      const sleep: Effect.Effect<void> = Effect.suspend(() =>
        Effect.flatMap(clock.sleep(Duration.millis(untilDue(this, time))), () =>
          this.now() >= time ? Effect.void : sleep
        )
      )
      let cancelled = false
      const run = Effect.sync(() => {
        if (!cancelled) task()
      })
      const sleeper = Effect.runFork(Effect.andThen(time > this.now() ? sleep : yieldNow, run))
      return {
        cancel() {
          cancelled = true
          interruptNow(sleeper)
        }
      }
    }
  }
}

/** A Clock that has timers of its own, as a simulated one does, offers them under this key. */
export const TimersKey: unique symbol = Symbol.for("seawall/Timers")

/** Everything on one Clock shares one origin, so that a deadline can pass from one policy to another. */
const timersByClock = new WeakMap<Clock.Clock, Timers>()

export const timersOf = (clock: Clock.Clock & { readonly [TimersKey]?: Timers }): Timers => {
  const timers =
    clock[TimersKey] ?? (isSystemClock(clock) ? systemTimers : (timersByClock.get(clock) ?? sleepingTimers(clock)))
  timersByClock.set(clock, timers)
  return timers
}

export const currentTimers: Effect.Effect<Timers> = Effect.clockWith((clock) => Effect.succeed(timersOf(clock)))

export const sleepUntil = (timers: Timers, time: number): Effect.Effect<void> =>
  callback((resume) => {
    const timer = timers.at(time, () => resume(Effect.void))
    return Effect.sync(() => timer.cancel())
  })
