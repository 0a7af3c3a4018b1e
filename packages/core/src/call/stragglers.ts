/** A straggler is work that ignores its signal, and so goes on after its attempt has timed out or lost a hedge. */
import type { CallAttempt } from "./attempt.ts"
import type { Call } from "./call.ts"

/** Gives the place of an attempt that failed to the next in line, once its work has ended. */
export const vacate = <A>(call: Call<A>, attempt: CallAttempt, now: number): void => {
  const { frame, pass, straggler } = attempt
  if (straggler === undefined) return pass.gate.leave(pass, now)
  const letGo = attempt.hold()
  attempt.release(now)
  // A call that the work makes must not wait for the place that the work holds.
  frame.reopen({ gate: pass.gate, inBulkhead: pass.inBulkhead, underDistress: false })
  call.stragglers++
  const ended = (): void => {
    call.stragglers--
    call.straggledUntil = call.timers.now()
    frame.close()
    letGo()
  }
  straggler.then(ended, ended)
}
