import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as FiberRef from "effect/FiberRef"
import type { FiberRefs } from "effect/FiberRefs"
import * as Option from "effect/Option"
import type { Timers } from "./timers.ts"

/** The place that an attempt holds at a gate, which calls nested in it share. */
export interface Place {
  readonly gate: object
  /** It took a place in a bulkhead. */
  readonly inBulkhead: boolean
  /** It took a place in a window, or the probe's. */
  readonly underDistress: boolean
}

/** What an attempt tells the calls nested in it, and what they tell it. */
export class Frame {
  readonly parent: Frame | undefined
  readonly timers: Timers
  readonly deadline: number
  readonly place: Place | undefined
  /** False once the attempt is over, for the fibers that outlive it. */
  active = true
  /** A nested call was interrupted after it had retried. */
  cutRetries = false
  /** Nested writes that may have been applied and have no known outcome. */
  openWrites = 0
  /** A nested write succeeded, so running all of this again would double it. */
  wrote = false
  /** The journal keeps the writes in here from running twice, so the frames around it need not know of them. */
  journalled = false
  /** A nested call ended in one of these, so whoever called this process should not try again either. */
  ending: "GaveUpError" | "OutcomeUnknownError" | undefined = undefined
  /** A fallback is at hand, so nested calls do not wait for a gate. */
  hurried = false

  constructor(parent: Frame | undefined, timers: Timers, deadline: number, place?: Place) {
    this.parent = parent
    this.timers = timers
    this.deadline = deadline
    this.place = place
  }
}

export const currentFrame: FiberRef.FiberRef<Frame | undefined> = FiberRef.unsafeMake<Frame | undefined>(undefined, {
  join: (parent) => parent
})

/** The earliest deadline around a call, on `timers`. */
export const inheritedDeadline = (innermost: Frame | undefined, timers: Timers): number => {
  let earliest = Infinity
  for (let frame = innermost; frame !== undefined; frame = frame.parent) {
    if (!frame.active) continue
    const offset = frame.timers === timers ? 0 : timers.now() - frame.timers.now()
    earliest = Math.min(earliest, frame.deadline + offset)
  }
  return earliest
}

export const noteWrite = (frame: Frame | undefined): void => {
  if (frame === undefined) return
  frame.wrote = true
  if (!frame.journalled) noteWrite(frame.parent)
}

export const isHurried = (innermost: Frame | undefined): boolean =>
  innermost !== undefined && ((innermost.active && innermost.hurried) || isHurried(innermost.parent))

export const inFrame = <A, E, R>(effect: Effect.Effect<A, E, R>, frame: Frame): Effect.Effect<A, E, R> =>
  Effect.ensuring(
    Effect.locally(effect, currentFrame, frame),
    Effect.sync(() => {
      frame.active = false
    })
  )

/** What a running fiber has besides its public type. */
interface RunningFiber {
  readonly _fiberRefs: FiberRefs
  setFiberRef(ref: typeof currentFrame, frame: Frame | undefined): void
  setFiberRefs(refs: FiberRefs): void
}

const runningFiber = (): RunningFiber => Option.getOrThrow(Fiber.getCurrentFiber()) as unknown as RunningFiber

/**
 * Puts the running fiber in `frame`, and gives the function that ends it. Every attempt needs a frame, and this
 * costs a tenth of what `inFrame` does.
 */
export const enterFrame = (frame: Frame): (() => void) => {
  const fiber = runningFiber()
  const outside = fiber._fiberRefs
  fiber.setFiberRef(currentFrame, frame)
  const inside = fiber._fiberRefs
  return () => {
    frame.active = false
    // Batching a request carries on in another fiber.
    const last = runningFiber()
    if (last._fiberRefs === inside) last.setFiberRefs(outside)
    else last.setFiberRef(currentFrame, frame.parent)
  }
}
