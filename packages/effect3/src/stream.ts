/** Streams as batches of elements in plain arrays. */
import * as Chunk from "effect/Chunk"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"
import type { Scope } from "effect/Scope"
import * as Stream from "effect/Stream"

export type Elements<A> = readonly [A, ...Array<A>]

export const isStream = (value: unknown): boolean => Predicate.hasProperty(value, Stream.StreamTypeId)

export const forEachBatch = <A, E>(
  stream: Stream.Stream<A, E>,
  use: (elements: Elements<A>) => Effect.Effect<void>
): Effect.Effect<void, E> =>
  Stream.runForEachChunk(stream, (chunk) => (Chunk.isNonEmpty(chunk) ? use(Chunk.toReadonlyArray(chunk)) : Effect.void))

/** Each run of the stream runs `open`, and then the effect that it gave, until that gives no elements. */
export const fromBatches = <A, E>(
  open: Effect.Effect<Effect.Effect<Elements<A> | undefined, E>, never, Scope>
): Stream.Stream<A, E> =>
  Stream.fromPull(
    Effect.map(
      open,
      Effect.matchEffect({
        onSuccess: (batch) => (batch ? Effect.succeed(Chunk.unsafeFromArray(batch)) : Effect.fail(Option.none())),
        onFailure: (error) => Effect.fail(Option.some(error))
      })
    )
  )

/** What is pushed while the stream runs. A reader that falls more than `kept` behind misses the newest. */
export const fromPushes = <A>(
  listen: (push: (element: A) => void) => Effect.Effect<unknown, never, Scope>,
  kept: number
): Stream.Stream<A> =>
  Stream.asyncPush<A>((emit) => listen((element) => void emit.single(element)), {
    bufferSize: kept,
    strategy: "dropping"
  })

/** Gives a function that runs a stream as one of the web's, with the services of the present fiber. */
export const webStreamRunner: Effect.Effect<<A>(stream: Stream.Stream<A, unknown>) => ReadableStream<A>> = Effect.map(
  Effect.runtime(),
  (runtime) => (stream) => Stream.toReadableStreamRuntime(stream, runtime)
)

export { catchAll as catchStreamError } from "effect/Stream"
