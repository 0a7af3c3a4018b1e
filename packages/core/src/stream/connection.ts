import type * as Cause from "effect/Cause"
import * as Chunk from "effect/Chunk"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as Stream from "effect/Stream"
import { Cut } from "../call/supervise.ts"
import type { TimeLimit } from "../call/timeLimit.ts"

/** Elements, or nothing at the end. */
export type Batch<A> = Chunk.NonEmptyChunk<A> | undefined

/**
 * One run of a stream, read on demand. It has a fiber of its own, so what it acquires or forks lasts as long as it
 * does, whichever fibers ask for its elements.
 */
export class Connection<A> {
  readonly fiber: Fiber.RuntimeFiber<unknown>
  private readonly demand = Effect.unsafeMakeLatch(false)
  private answer: Deferred.Deferred<Batch<A>, unknown> | undefined = undefined

  constructor(source: Stream.Stream<A, unknown>, fork: (reading: Effect.Effect<void>) => Fiber.RuntimeFiber<unknown>) {
    const handOver = (chunk: Chunk.Chunk<A>): Effect.Effect<void> => {
      if (!Chunk.isNonEmpty(chunk)) return Effect.void
      this.demand.unsafeClose()
      this.give(Exit.succeed(chunk))
      return this.demand.await
    }
    const reading = Effect.zipRight(this.demand.await, Stream.runForEachChunk(source, handOver))
    this.fiber = fork(
      Effect.matchCause(Effect.interruptible(reading), {
        onSuccess: () => this.give(Exit.succeed(undefined)),
        onFailure: (cause: Cause.Cause<unknown>) => this.give(Exit.failCause(cause))
      })
    )
  }

  /** It fails with `Cut` when `limit` expires. The stream's finalizers have run before it gives an end or the stream's failure. */
  next(limit?: TimeLimit): Effect.Effect<Batch<A>, unknown> {
    return Effect.suspend(() => {
      const answer = (this.answer = Deferred.unsafeMake<Batch<A>, unknown>(this.fiber.id()))
      this.demand.unsafeOpen()
      if (limit === undefined || limit.until === Infinity) return Deferred.await(answer)
      return Effect.acquireUseRelease(
        Effect.sync(() => limit.watch(() => this.give(Exit.fail(Cut)))),
        () => Deferred.await(answer),
        () => Effect.sync(() => limit.cancel())
      )
    })
  }

  get close(): Effect.Effect<unknown> {
    return Fiber.interrupt(this.fiber)
  }

  private give(exit: Exit.Exit<Batch<A>, unknown>): void {
    if (this.answer !== undefined) Deferred.unsafeDone(this.answer, exit)
  }
}
