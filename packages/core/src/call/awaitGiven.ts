import { waitFor, withFiber } from "#compat/fiber"
import type * as Effect from "effect/Effect"

/** Waits for another caller to give a value, and goes on in its own async context, not in that caller's. */
export const awaitGiven = <A>(listen: (give: (value: A) => void) => void): Effect.Effect<A> =>
  withFiber((fiber) => waitFor(fiber, listen))
