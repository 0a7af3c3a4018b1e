import type { Clock } from "effect/Clock"
import type { Duration } from "effect/Duration"
import * as Effect from "effect/Effect"

export abstract class CustomClock implements Clock {
  readonly currentTimeMillis: Effect.Effect<number> = Effect.sync(() => this.wallMillis())
  readonly currentTimeNanos: Effect.Effect<bigint> = Effect.sync(() => this.steadyNanos())
  readonly monotonicTimeNanos: Effect.Effect<bigint> = this.currentTimeNanos

  abstract wallMillis(): number
  abstract steadyNanos(): bigint
  abstract sleep(duration: Duration): Effect.Effect<void>

  currentTimeMillisUnsafe(): number {
    return this.wallMillis()
  }

  currentTimeNanosUnsafe(): bigint {
    return this.steadyNanos()
  }

  monotonicTimeNanosUnsafe(): bigint {
    return this.steadyNanos()
  }
}
