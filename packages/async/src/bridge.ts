/** From promises to effects, and back. */
import { isInterruptionOnly, thrownBy } from "#compat/cause"
import { interruptNow, type Launcher } from "#compat/fiber"
import { callersFrame, Frame, systemTimers } from "@seawall/core/adapter"
import { OutcomeUnknownError } from "@seawall/core/Errors"
import { onAbort } from "@seawall/http/fetch/signals"
import * as Effect from "effect/Effect"
import type { Work } from "./types/options.ts"

/** What the work throws is the effect's error, untouched. Interrupting the effect aborts the work's signal. */
export const toEffect = <A>(work: Work<A>): Effect.Effect<A, unknown> =>
  Effect.tryPromise({ try: async (signal) => work(signal), catch: (error) => error })

const cutShort = (reason: unknown): OutcomeUnknownError => {
  const message =
    "The call was aborted, and a write in it may have been applied. Check whether it took effect before you send it again."
  return Object.assign(new OutcomeUnknownError({ attempts: 1, message }), { cause: reason })
}

/**
 * Runs an effect on a fiber of its own, nested in the caller's frame. It rejects with the error or the defect itself.
 * After an abort it rejects with the signal's reason, unless that would hide a write in doubt.
 */
export const toPromise = <A>(effect: Effect.Effect<A, unknown>, launcher: Launcher, signal?: AbortSignal): Promise<A> =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const caller = callersFrame()
    // An open frame keeps the caller's in view even if that has closed, and counts the writes in doubt.
    const frame = (caller ?? signal) && new Frame(caller, caller?.timers ?? systemTimers, Infinity)
    const fiber = launcher.launch(effect, frame)
    const unwatch = signal && onAbort(signal, () => interruptNow(fiber))
    if (signal?.aborted) interruptNow(fiber)
    fiber.addObserver((exit) => {
      unwatch?.()
      if (exit._tag === "Success") resolve(exit.value)
      else if (!signal?.aborted || !isInterruptionOnly(exit.cause)) reject(thrownBy(exit.cause))
      else reject(frame!.openWrites > 0 ? cutShort(signal.reason) : signal.reason)
    })
  })
