import * as Clock from "effect/Clock"
import type { Duration } from "effect/Duration"
import * as Effect from "effect/Effect"

/** A Clock of one's own, from its two readings and its sleep. */
export abstract class CustomClock implements Clock.Clock {
  readonly [Clock.ClockTypeId]: Clock.ClockTypeId = Clock.ClockTypeId
  readonly currentTimeMillis: Effect.Effect<number> = Effect.sync(() => this.wallMillis())
  readonly currentTimeNanos: Effect.Effect<bigint> = Effect.sync(() => this.steadyNanos())

  abstract wallMillis(): number
  abstract steadyNanos(): bigint
  abstract sleep(duration: Duration): Effect.Effect<void>

  unsafeCurrentTimeMillis(): number {
    return this.wallMillis()
  }

  unsafeCurrentTimeNanos(): bigint {
    return this.steadyNanos()
  }
}
