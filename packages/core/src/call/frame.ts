import * as Effect from "effect/Effect"
import type { Timers } from "./timers.ts"
import { sharedTracking, type Tracking } from "./tracking.ts"

/** The place that an attempt holds at a gate, which calls nested in it share. */
export interface Place {
  readonly gate: object
  /** It took a place in a bulkhead. */
  readonly inBulkhead: boolean
  /** It took a place in a window, or the probe's. */
  readonly underDistress: boolean
}

export type WaitEvent = "began" | "ended"

/** How long work that was cut may still make a request. Node's fetch waits at most this long for the one before. */
const longestStraggler = 300_000

export const tracking: Tracking<Frame> = sharedTracking()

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
  /** The journal keeps the writes in here from running twice, so the frames around it need not know of them. */
  journalled = false
  /** A nested call ended in one of these, so whoever called this process should not try again either. */
  ending: "GaveUpError" | "OutcomeUnknownError" | undefined = undefined
  /** A fallback is at hand, so nested calls do not wait for a gate. */
  hurried = false
  /** Runs before each attempt nested in it. The journal checks its lease here, and a hedge stops a second write. */
  beforeAttempt: Effect.Effect<void> | undefined = undefined
  /** Stops the work in this frame, if it has a fiber of its own or can be aborted. */
  interrupt: (() => void) | undefined = undefined
  /** It is told when a wait that Seawall knows of begins and ends: a nested call, or a read of its response. */
  onWait: ((event: WaitEvent) => void) | undefined = undefined
  /** The end of a stream's source that was told to stop and may not have. Its place is kept until then. */
  straggler: Promise<unknown> | undefined = undefined
  /** The POST and PATCH requests that were sent in it, by any client, and have not been refused. */
  plainWrites = 0
  /** There was another request or call after or beside one of those, so an error may be about that instead. */
  wentOnAfterPlainWrite = false
  private sawWrite = false
  private readonly isTracked = tracking.storage !== undefined
  private supersededUntil: number | undefined = undefined

  constructor(parent: Frame | undefined, timers: Timers, deadline: number, place?: Place) {
    this.parent = parent
    this.timers = timers
    this.deadline = deadline
    this.place = place
  }

  /** A nested write succeeded, so running all of this again would double it. */
  get wrote(): boolean {
    return this.sawWrite || (!this.isTracked && tracking.sawStrayWrite)
  }

  /** A closure that is assigned to a field outright starts in V8's old generation, and keeps its call alive too long. */
  onInterrupt(stop: () => void): void {
    this.interrupt = stop
  }

  noteWrite(): void {
    this.sawWrite = true
    if (!this.journalled) this.parent?.noteWrite()
  }

  noteStep(): void {
    if (this.plainWrites > 0) this.wentOnAfterPlainWrite = true
  }

  noteWait(event: WaitEvent): void {
    this.noteStep()
    this.onWait?.(event)
    this.parent?.noteWait(event)
  }

  /** Runs `beforeAttempt` for another copy of Seawall, whose Effect may be another. False means that it must not send. */
  clears(signal: AbortSignal): Promise<boolean> {
    return Effect.runPromiseExit(this.beforeAttempt ?? Effect.void, { signal }).then(({ _tag }) => _tag === "Success")
  }

  close(): void {
    this.active = false
    // A fiber keeps the last frame that it was in, and must not keep that frame's call with it.
    this.place = undefined
    this.beforeAttempt = undefined
    this.interrupt = undefined
    this.onWait = undefined
  }

  /** The attempt is over, but its work goes on in `place`. */
  reopen(place: Place): void {
    this.active = true
    this.place = place
  }

  /**
   * The work in this frame was cut, and is being done again. Its promises cannot be interrupted, so any write that they
   * make later is refused. The refusal has a time limit, because an interval that they started keeps the frame for good.
   */
  supersede(): void {
    this.supersededUntil = this.timers.now() + longestStraggler
  }

  get isSuperseded(): boolean {
    return this.supersededUntil !== undefined && this.timers.now() < this.supersededUntil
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

/** Says that plain code in no known frame is about to write. */
export const noteStrayWrite = (): void => {
  tracking.sawStrayWrite = tracking.storage !== undefined
}

const beforeAttemptIn = (frame: Frame): Effect.Effect<void> | undefined =>
  frame.beforeAttempt === undefined || (frame as unknown) instanceof Frame
    ? frame.beforeAttempt
    : Effect.flatMap(
        Effect.promise((signal) => frame.clears(signal)),
        (isClear) => (isClear ? Effect.void : Effect.interrupt)
      )

/** The `beforeAttempt` of each of these frames that is open, the outermost first. */
export const clearanceOf = (frame: Frame | undefined): Effect.Effect<void> | undefined => {
  if (frame === undefined) return undefined
  const outer = clearanceOf(frame.parent)
  const own = frame.active ? beforeAttemptIn(frame) : undefined
  return outer && own ? Effect.andThen(outer, own) : (outer ?? own)
}

export const isHurried = (innermost: Frame | undefined): boolean =>
  innermost !== undefined && ((innermost.active && innermost.hurried) || isHurried(innermost.parent))

/** Whether other work has taken the place of the work in one of these frames. */
export const isSuperseded = (innermost: Frame | undefined): boolean =>
  innermost !== undefined && (innermost.isSuperseded || isSuperseded(innermost.parent))
