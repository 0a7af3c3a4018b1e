import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type { FiberId } from "effect/FiberId"
import * as FiberRef from "effect/FiberRef"
import * as Option from "effect/Option"
import * as Runtime from "effect/Runtime"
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
  /** Runs before each attempt nested in it. The journal checks its lease here, and a hedge stops a second write. */
  beforeAttempt: Effect.Effect<void> | undefined = undefined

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

export type AnyFiber = Fiber.RuntimeFiber<unknown, unknown>

/** An attempt that keeps its frame in a slot. It has none once it is over. */
export interface Slotted {
  readonly frame: Frame | undefined
}

/**
 * Setting a FiberRef costs more than a whole light call. So a fiber gets one slot, once, for the attempt of the light
 * call that it is in. A child gets a copy, with no owner, of what the slot held when it was forked.
 */
export interface Slot {
  readonly owner: FiberId | undefined
  attempt: Slotted | undefined
}

const currentSlot = FiberRef.unsafeMake<Slot | undefined>(undefined, {
  fork: (slot) => {
    if (slot?.owner === undefined) return slot
    // A runtime that was captured earlier holds the slot too, but what it runs is not nested in the owner's attempt.
    const forkedByOwner = Option.getOrUndefined(Fiber.getCurrentFiber())?.id() === slot.owner
    return forkedByOwner && slot.attempt !== undefined ? { owner: undefined, attempt: slot.attempt } : undefined
  },
  join: (parent) => parent
})

/** The fiber's own slot, or the copy that it was forked with. */
export const slotOf = (fiber: AnyFiber): Slot | undefined => {
  const slot = fiber.getFiberRef(currentSlot)
  return slot?.owner === undefined || slot.owner === fiber.id() ? slot : undefined
}

export const giveSlot = (fiber: AnyFiber): Effect.Effect<Slot> => {
  const slot = { owner: fiber.id(), attempt: undefined }
  return Effect.as(FiberRef.set(currentSlot, slot), slot)
}

/** The innermost frame that a fiber is in. A light call is never nested, so its frame is the outermost. */
export const frameAround = (fiber: AnyFiber, slot: Slot | undefined = slotOf(fiber)): Frame | undefined =>
  fiber.getFiberRef(currentFrame) ?? slot?.attempt?.frame

export const enclosingFrame: Effect.Effect<Frame | undefined> = Effect.withFiberRuntime((fiber) =>
  Effect.succeed(frameAround(fiber))
)

export const outsideFrames = (runtime: Runtime.Runtime<never>): Runtime.Runtime<never> =>
  runtime.pipe(Runtime.deleteFiberRef(currentFrame), Runtime.deleteFiberRef(currentSlot))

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

/** An attempt, after what the frames around it want done first. */
export const whenCleared = <A, E>(attempt: Effect.Effect<A, E>, frame: Frame | undefined): Effect.Effect<A, E> => {
  if (frame === undefined) return attempt
  const first = frame.active ? frame.beforeAttempt : undefined
  return whenCleared(first === undefined ? attempt : Effect.zipRight(first, attempt), frame.parent)
}

export const isHurried = (innermost: Frame | undefined): boolean =>
  innermost !== undefined && ((innermost.active && innermost.hurried) || isHurried(innermost.parent))

/** `inFrame`, for a caller that is already uninterruptible. `Effect.locally` costs twice as much. */
export const withFrame = <A, E, R>(effect: Effect.Effect<A, E, R>, frame: Frame): Effect.Effect<A, E, R> =>
  Effect.flatMap(FiberRef.getAndSet(currentFrame, frame), (outside) => {
    const leave = (exit: Effect.Effect<A, E>): Effect.Effect<A, E> => {
      frame.active = false
      return Effect.flatMap(FiberRef.set(currentFrame, outside), () => exit)
    }
    return Effect.matchCauseEffect(effect, {
      onSuccess: (result) => leave(Effect.succeed(result)),
      onFailure: (cause) => leave(Effect.failCause(cause))
    })
  })

/** Runs an effect in a frame, which ends with it. */
export const inFrame = <A, E, R>(effect: Effect.Effect<A, E, R>, frame: Frame): Effect.Effect<A, E, R> =>
  Effect.uninterruptibleMask((restore) => withFrame(restore(effect), frame))
