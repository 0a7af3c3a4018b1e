import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { afterLateFailure } from "../call/attempts.ts"
import type { Call, Step } from "../call/call.ts"
import { examine, withoutTransients } from "../errors/examine.ts"
import type { Pass } from "../gate/pass.ts"
import { isAborted, recordFailure } from "../call/settle.ts"

/** Tells the gate that an attempt which had succeeded has failed after all, and goes on with its call. */
export const relapse = <A>(call: Call<A>, pass: Pass, cause: Cause.Cause<unknown>): Step<A> => {
  const { gate } = pass
  const { timers } = call
  if (isAborted(cause)) return Effect.failCause(withoutTransients(cause))
  return Effect.flatMap(examine(call, cause, timers.now() - pass.admittedAt), (known) => {
    const now = timers.now()
    // Its tickets were handed in with its success. Under an open circuit, a new one would be taken for the probe.
    pass.ticket = gate.circuit === "closed" ? gate.health.start(now, call.attempts, call.settings.timeout) : undefined
    pass.paceTicket = pass.pace.start(now)
    // Whatever the error says, there was output, so the cost is not given back.
    const spent = known?.diagnosis ? { ...known, diagnosis: { ...known.diagnosis, mayHaveApplied: true } } : known
    // A stream that goes on from its last element repeats nothing that was nested in it.
    pass.frame = undefined
    // Any refresh since it opened may have lapsed too, so a 401 now asks for a new one.
    pass.credential = call.refresher.generation
    return afterLateFailure(call, { ...recordFailure(call, pass, cause, spent), known })
  })
}
