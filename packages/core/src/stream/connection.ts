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

type Answer<A> = Exit.Exit<Batch<A>, unknown>

/**
 * One run of a stream, read on demand. It has a fiber of its own, so what it acquires or forks lasts as long as it
 * does, whichever fibers ask for its elements.
 */
export class Connection<A> {
  readonly fiber: RunningFiber<unknown>
  /** Set while elements are wanted. */
  private answer: ((exit: Answer<A>) => void) | undefined = undefined
  private onDemand: (() => void) | undefined = undefined
  /** Elements that came after the wait for them had been cut. */
  private unclaimed: Answer<A> | undefined = undefined
  private ending: Answer<A> | undefined = undefined

  constructor(source: Stream.Stream<A, unknown>, fork: (reading: Effect.Effect<void>) => RunningFiber<unknown>) {
    const demand = awaitGiven<void>((goOn) => (this.answer === undefined ? (this.onDemand = goOn) : goOn()))
    const handOver = (elements: Elements<A>): Effect.Effect<void> => {
      if (this.answer === undefined) this.unclaimed = Exit.succeed(elements)
      else this.give(Exit.succeed(elements))
      return demand
    }
    const reading = Effect.andThen(demand, forEachBatch(source, handOver))
    this.fiber = fork(
      Effect.matchCause(Effect.interruptible(reading), {
        onSuccess: () => this.give((this.ending = Exit.succeed(undefined))),
        onFailure: (cause: Cause.Cause<unknown>) => this.give((this.ending = Exit.failCause(cause)))
      })
    )
  }

  /** It fails with `Cut` when `limit` expires. The stream's finalizers have run before it gives an end or the stream's failure. */
  next(limit?: TimeLimit): Effect.Effect<Batch<A>, unknown> {
    const answered = Effect.flatten(
      awaitGiven<Answer<A>>((answer) => {
        const { ending, onDemand, unclaimed } = this
        const ready = unclaimed ?? ending
        this.unclaimed = undefined
        if (ready !== undefined) return answer(ready)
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

  private give(exit: Answer<A>): void {
    const { answer } = this
    this.answer = undefined
    answer?.(exit)
  }
}
