import * as Context from "effect/Context"
import * as Effect from "effect/Effect"

/** It is named by its key, so that the core loads no HTTP module. A ByteSize is a bigint. */
const MaxBodySize = Context.Service<bigint>("effect/http/HttpIncomingMessage/MaxBodySize")

export const withBodyLimit = <A, E>(read: Effect.Effect<A, E>, bytes: number): Effect.Effect<A, E> =>
  Effect.provideService(read, MaxBodySize, BigInt(bytes))
