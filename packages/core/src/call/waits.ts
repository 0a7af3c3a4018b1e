/**
 * A write that goes through no policy, client or journal cannot be seen, but the wait for its reply can. So work is
 * known to have written nothing else only if it never waited for the outside other than for a call or its response.
 */
import * as Effect from "effect/Effect"
import type { Frame } from "./frame.ts"

const waitedOutsideCalls = new WeakSet<Frame>()
const calledAfterwards = new WeakSet<Frame>()

/** From a promise's callback, it runs a task once every promise that needs no I/O has settled, and before any I/O. */
const whenIdle = (task: () => void): void => {
  if (globalThis.process?.nextTick === undefined) setTimeout(task)
  else process.nextTick(task)
}

/** Bun runs the first `nextTick` of a process before promises have settled. Call this well before `watchWaits`. */
export const prepareToWatch = (): void => queueMicrotask(() => whenIdle(() => {}))

/** Call it as the work starts in `frame`. */
export const watchWaits = (frame: Frame): void => {
  let open = 0
  let begun = 0
  const watchGap = (): void => {
    const before = begun
    const lasts = (): boolean => begun === before && frame.active
    void Promise.resolve().then(() => lasts() && whenIdle(() => lasts() && waitedOutsideCalls.add(frame)))
  }
  frame.onWait = (event) => {
    if (event === "began") begun++
    if (event === "began" && waitedOutsideCalls.has(frame)) calledAfterwards.add(frame)
    open += event === "began" ? 1 : -1
    if (open === 0) watchGap()
  }
  watchGap()
}

/** For work that answers for its own writes, as a call does. */
export const asKnownWait = <A, E, R>(work: Effect.Effect<A, E, R>, frame: Frame): Effect.Effect<A, E, R> =>
  Effect.acquireUseRelease(
    Effect.sync(() => frame.noteWait("began")),
    () => work,
    () => Effect.sync(() => frame.noteWait("ended"))
  )

export const hasWaitedOutsideCalls = (frame: Frame): boolean => waitedOutsideCalls.has(frame)

/** Whether the work went on to a call after such a wait. Its error then says nothing of what it had waited for. */
export const hasWaitedBeforeCall = (frame: Frame): boolean => calledAfterwards.has(frame)
