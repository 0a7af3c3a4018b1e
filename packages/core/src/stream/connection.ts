import type { RunningFiber } from "#compat/fiber"
import { type Elements, forEachBatch } from "#compat/stream"
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import type * as Stream from "effect/Stream"
import { awaitGiven } from "../call/awaitGiven.ts"
import { Cut } from "../call/supervise.ts"
import type { TimeLimit } from "../call/timeLimit.ts"

/** Elements, or nothing at the end. */
export type Batch<A> = Elements<A> | undefined

/**
 * One run of a stream, read on demand. It has a fiber of its own, so what it acquires or forks lasts as long as it
 * does, whichever fibers ask for its elements.
 */
export class Connection<A> {
  readonly fiber: RunningFiber<unknown>
  /** Set while elements are wanted. */
  private answer: ((exit: Exit.Exit<Batch<A>, unknown>) => void) | undefined = undefined
  private onDemand: (() => void) | undefined = undefined

  constructor(source: Stream.Stream<A, unknown>, fork: (reading: Effect.Effect<void>) => RunningFiber<unknown>) {
    const demand = awaitGiven<void>((goOn) => (this.answer === undefined ? (this.onDemand = goOn) : goOn()))
    const handOver = (elements: Elements<A>): Effect.Effect<void> => {
      this.give(Exit.succeed(elements))
      return demand
    }
    const reading = Effect.andThen(demand, forEachBatch(source, handOver))
    this.fiber = fork(
      Effect.matchCause(Effect.interruptible(reading), {
        onSuccess: () => this.give(Exit.succeed(undefined)),
        onFailure: (cause: Cause.Cause<unknown>) => this.give(Exit.failCause(cause))
      })
    )
  }

  /** It fails with `Cut` when `limit` expires. The stream's finalizers have run before it gives an end or the stream's failure. */
  next(limit?: TimeLimit): Effect.Effect<Batch<A>, unknown> {
    const answered = Effect.flatten(
      awaitGiven<Exit.Exit<Batch<A>, unknown>>((answer) => {
        const { onDemand } = this
        this.answer = answer
        this.onDemand = undefined
        onDemand?.()
      })
    )
    if (limit === undefined || limit.until === Infinity) return answered
    return Effect.acquireUseRelease(
      Effect.sync(() => limit.watch(() => this.give(Exit.fail(Cut)))),
      () => answered,
      () => Effect.sync(() => limit.cancel())
    )
  }

  get close(): Effect.Effect<unknown> {
    return Fiber.interrupt(this.fiber)
  }

  private give(exit: Exit.Exit<Batch<A>, unknown>): void {
    const { answer } = this
    this.answer = undefined
    answer?.(exit)
  }
}
