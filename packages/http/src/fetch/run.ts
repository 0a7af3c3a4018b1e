import { thrownBy } from "#compat/cause"
import { interruptNow, type Launcher } from "#compat/fiber"
import { isSeawallError } from "@seawall/core/Errors"
import { Frame, noteStrayWrite } from "@seawall/core/adapter"
import { type FetchCall, FetchAttempt, Thrown } from "./FetchAttempt.ts"
import { responseFor } from "./sdks.ts"
import { onAbort } from "./signals.ts"

/** Makes a call on a fiber of its own, nested in the caller's frame. */
export const run = (shared: FetchCall, launcher: Launcher, caller: Frame | undefined): Promise<Response> =>
  new Promise((resolve, reject) => {
    const { call, signal } = shared
    const { idempotent, write } = call.terms.plan
    if (caller === undefined && write && !idempotent) noteStrayWrite()
    // A call skips closed frames when it looks for its own. This open one keeps the caller's in view even if that has
    // closed, so that a write from an attempt that was replaced is refused.
    const frame = caller && new Frame(caller, caller.timers, Infinity)
    const attempts = call.attempts({ start: (attempt) => new FetchAttempt(shared, attempt) })
    const fiber = launcher.launch(attempts, frame)
    const interrupt = (): void => interruptNow(fiber)
    const unwatch = signal && onAbort(signal, interrupt)
    if (signal?.aborted) interrupt()
    fiber.addObserver((exit) => {
      unwatch?.()
      call.end(exit, true)
      if (exit._tag === "Success") return resolve(exit.value)
      if (signal?.aborted) {
        call.last?.body?.close(signal.reason)
        return reject(signal.reason)
      }
      const error = thrownBy(exit.cause)
      const response = isSeawallError(error) ? responseFor(error, shared) : undefined
      if (response === undefined) reject(error instanceof Thrown ? error.error : error)
      else resolve(response)
    })
  })
