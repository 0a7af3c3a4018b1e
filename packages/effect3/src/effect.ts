/** Functions of Effect that were only renamed, under Effect 4's names. */
import * as Effect from "effect/Effect"

export {
  async as callback,
  catchAll as catchError,
  catchAllCause as catchCause,
  catchAllDefect as catchDefect
} from "effect/Effect"

export const yieldNow: Effect.Effect<void> = Effect.yieldNow()

export type Success<Self> = Self extends Effect.Effect<infer A, unknown, unknown> ? A : never
