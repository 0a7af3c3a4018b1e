import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"

/** It is named by its key, so that the core loads no HTTP module. */
const MaxBodySize = Context.GenericTag<Option.Option<number>>("@effect/platform/HttpIncomingMessage/MaxBodySize")

/** Sets Effect's own limit on the HTTP bodies that an effect reads. */
export const withBodyLimit = <A, E>(read: Effect.Effect<A, E>, bytes: number): Effect.Effect<A, E> =>
  Effect.provideService(read, MaxBodySize, Option.some(bytes))
