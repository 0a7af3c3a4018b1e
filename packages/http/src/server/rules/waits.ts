/**
 * A write that goes through no policy, client or journal cannot be seen, but the wait for its reply can. So a handler
 * is known to have written nothing else only if it never waited for the outside other than for a call or its response.
 */
import type { Frame } from "@seawall/core/adapter"

const waitedOutsideCalls = new WeakSet<Frame>()

/** Runs a task once every promise that can settle without I/O has done so, and before any I/O is read. */
const whenIdle = (task: () => void): void => queueMicrotask(() => (globalThis.process?.nextTick ?? setTimeout)(task))

/** Bun runs the first `nextTick` of a process before promises have settled. Call this well before `watchWaits`. */
export const prepareToWatch = (): void => whenIdle(() => {})

/** Call it as the handler starts in `frame`. */
export const watchWaits = (frame: Frame): void => {
  let open = 0
  let begun = 0
  const watchGap = (): void => {
    const before = begun
    whenIdle(() => begun === before && waitedOutsideCalls.add(frame))
  }
  frame.onWait = (event) => {
    if (event === "began") begun++
    open += event === "began" ? 1 : -1
    if (open === 0) watchGap()
  }
  watchGap()
}

export const hasWaitedOutsideCalls = (frame: Frame): boolean => waitedOutsideCalls.has(frame)
