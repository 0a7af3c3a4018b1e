/** How an attempt gets its pass from the gate. */
import { waitFor } from "#compat/fiber"
import * as Effect from "effect/Effect"
import type { Pass, Refusal } from "../gate/pass.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import { giveUp } from "./ending.ts"
import type { State } from "./states.ts"

export const askGate = <A>(call: Call<A>, now: number): State<A> => {
  if (now >= call.deadline) return giveUp(call, "deadline")
  const pass = call.shared.gates.approach(call)
  return { _tag: pass.gate.tryEnter(pass, now) ? "Admitted" : "Waiting", pass }
}

export const waitInLine = <A>(call: Call<A>, pass: Pass): Erased<State<A>> => {
  const { gate } = pass
  const answer = waitFor<Refusal | undefined>(call.fiber, (give) => gate.enqueue(pass, call.timers.now(), give))
  return Effect.matchCauseEffect(call.restore(answer), {
    onSuccess: (refusal): Erased<State<A>> =>
      Effect.succeed(
        refusal ? giveUp(call, refusal.reason, refusal.retryAfter, refusal.restraint) : { _tag: "Admitted", pass }
      ),
    onFailure: (interruption) => {
      gate.withdraw(pass, call.timers.now())
      return Effect.failCause(interruption)
    }
  })
}
