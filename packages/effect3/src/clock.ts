import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import type { AnyFiber } from "./fiber.ts"

export { clock as currentClock, withClock } from "effect/Effect"

export const clockOf = (fiber: AnyFiber): Clock.Clock => Context.get(fiber.currentDefaultServices, Clock.Clock)

export const wallMillis = (clock: Clock.Clock): number => clock.unsafeCurrentTimeMillis()

/** A reading for measuring time. On a Clock of Effect 3 it may go back. */
export const steadyNanos = (clock: Clock.Clock): bigint => clock.unsafeCurrentTimeNanos()

const systemClock = Clock.make()

export const isSystemClock = (clock: Clock.Clock): boolean =>
  clock.sleep === systemClock.sleep && clock.unsafeCurrentTimeNanos === systemClock.unsafeCurrentTimeNanos
