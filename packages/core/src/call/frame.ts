import * as Effect from "effect/Effect"
import type { Timers } from "./timers.ts"

/** The place that an attempt holds at a gate, which calls nested in it share. */
export interface Place {
  readonly gate: object
  /** It took a place in a bulkhead. */
  readonly inBulkhead: boolean
  /** It took a place in a window, or the probe's. */
  readonly underDistress: boolean
}

/** Node's fetch waits this long for an answer, so work that was cut has come to its next request by then. */
const longestStraggler = 300_000

/** What an attempt, a journalled step or a deadline tells the calls nested in it, and what they tell it. */
export class Frame {
  readonly parent: Frame | undefined
  readonly timers: Timers
  readonly deadline: number
  place: Place | undefined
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
  supersededUntil = -Infinity
  /** Runs before each attempt nested in it. The journal checks its lease here, and a hedge stops a second write. */
  beforeAttempt: Effect.Effect<void> | undefined = undefined
  /** Interrupts the work in this frame, if that has a fiber of its own. */
  interrupt: (() => void) | undefined = undefined

  constructor(parent: Frame | undefined, timers: Timers, deadline: number, place?: Place) {
    this.parent = parent
    this.timers = timers
    this.deadline = deadline
    this.place = place
  }

  close(): void {
    this.active = false
    // A fiber keeps the last frame that it was in, and must not keep that frame's call with it.
    this.place = undefined
    this.beforeAttempt = undefined
    this.interrupt = undefined
  }

  /**
   * The work in this frame was cut, and is being done again. Its promises cannot be interrupted, so a write that they
   * come to later is refused. That ends in time, since a timer that they started inherits the frame for good.
   */
  supersede(): void {
    this.supersededUntil = this.timers.now() + longestStraggler
  }
}

/** The innermost of these frames that is still open. */
export const openFrame = (innermost: Frame | undefined): Frame | undefined => {
  let frame = innermost
  while (frame !== undefined && !frame.active) frame = frame.parent
  return frame
}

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
  return whenCleared(first === undefined ? attempt : Effect.andThen(first, attempt), frame.parent)
}

export const isHurried = (innermost: Frame | undefined): boolean =>
  innermost !== undefined && ((innermost.active && innermost.hurried) || isHurried(innermost.parent))

/** Whether other work has taken the place of the work in one of these frames. */
export const isSuperseded = (innermost: Frame | undefined): boolean =>
  innermost !== undefined && (innermost.timers.now() < innermost.supersededUntil || isSuperseded(innermost.parent))
