import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { AnyFiber } from "./fiber.ts"

export const currentClock: Effect.Effect<Clock.Clock> = Clock.Clock

export const withClock = <A, E, R>(effect: Effect.Effect<A, E, R>, clock: Clock.Clock): Effect.Effect<A, E, R> =>
  Effect.provideService(effect, Clock.Clock, clock)

export const clockOf = (fiber: AnyFiber): Clock.Clock => fiber.getRef(Clock.Clock)

export const wallMillis = (clock: Clock.Clock): number => clock.currentTimeMillisUnsafe()

export const steadyNanos = (clock: Clock.Clock): bigint => clock.monotonicTimeNanosUnsafe()

const systemClock = Clock.Clock.defaultValue()

export const isSystemClock = (clock: Clock.Clock): boolean =>
  clock.sleep === systemClock.sleep && clock.monotonicTimeNanosUnsafe === systemClock.monotonicTimeNanosUnsafe
