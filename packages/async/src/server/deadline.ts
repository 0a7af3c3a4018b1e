import { callersFrame, type Frame, inheritedDeadline, systemTimers } from "@seawall/core/adapter"
import { deadlineHeader } from "@seawall/http/client/deadline"
import { cutShort, grace, readOptions, timeAllowed } from "@seawall/http/server/rules/deadline"
import { answerWith, type Stage } from "./exchange.ts"
import { newFrame, runInFrame } from "./frames.ts"

const awaitedToTheEnd = new WeakSet<Frame>()

/**
 * Has the deadlines around the caller wait for its response, which is to be recorded. Its calls still end in time.
 * It says false if one has passed already.
 */
export const outlastDeadlines = (): boolean => {
  const innermost = callersFrame()
  for (let frame = innermost; frame !== undefined; frame = frame.parent) awaitedToTheEnd.add(frame)
  return systemTimers.now() < inheritedDeadline(innermost, systemTimers)
}

/** A promise cannot be interrupted. The handler that is cut goes on in its frame, where every call fails at once. */
export const deadline = (options: unknown): Stage<unknown> => {
  const { limit = Infinity } = readOptions(options, "deadline")
  return async (exchange, inner) => {
    const allowed = timeAllowed(exchange.header(deadlineHeader), limit)
    if (allowed === Infinity) return inner()
    if (typeof allowed !== "number") return answerWith(allowed)

    const frame = newFrame(systemTimers.now() + allowed)
    return new Promise((resolve, reject) => {
      const timer = systemTimers.at(frame.deadline + grace, () => {
        if (!awaitedToTheEnd.has(frame)) resolve(answerWith(cutShort(frame)))
      })
      void runInFrame(frame, inner)
        .then(resolve, reject)
        .finally(() => timer.cancel())
    })
  }
}
