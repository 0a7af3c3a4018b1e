import { steadyNanos, wallMillis } from "#compat/clock"
import { CustomClock } from "#compat/customClock"
import type { Clock, Duration } from "effect"

/** A clock that reads so many milliseconds ahead of `base`, and sleeps on it. */
export const shiftedClock = (base: Clock.Clock, wall: () => number, steady: () => number = () => 0): Clock.Clock =>
  new (class extends CustomClock {
    wallMillis = () => wallMillis(base) + wall()
    steadyNanos = () => steadyNanos(base) + BigInt(steady() * 1e6)
    sleep = (duration: Duration.Duration) => base.sleep(duration)
  })()
