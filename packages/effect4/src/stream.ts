/** Streams as batches of elements in plain arrays. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import type { Scope } from "effect/Scope"
import * as Stream from "effect/Stream"

export { isStream, runForEachArray as forEachBatch } from "effect/Stream"

export type Elements<A> = readonly [A, ...Array<A>]

export const fromBatches = <A, E>(
  open: Effect.Effect<Effect.Effect<Elements<A> | undefined, E>, never, Scope>
): Stream.Stream<A, E> =>
  Stream.unwrap(
    Effect.map(open, (next) =>
      Stream.fromPull(Effect.succeed(Effect.flatMap(next, (batch) => (batch ? Effect.succeed(batch) : Cause.done()))))
    )
  )

export const fromPushes = <A>(
  listen: (push: (element: A) => void) => Effect.Effect<unknown, never, Scope>,
  kept: number
): Stream.Stream<A> =>
  Stream.callback<A>((queue) => listen((element) => void Queue.offerUnsafe(queue, element)), {
    bufferSize: kept,
    strategy: "dropping"
  })

export const webStreamRunner: Effect.Effect<<A>(stream: Stream.Stream<A, unknown>) => ReadableStream<A>> = Effect.map(
  Effect.context(),
  (context) => (stream) => Stream.toReadableStreamWith(stream, context)
)

export { catch as catchStreamError } from "effect/Stream"
