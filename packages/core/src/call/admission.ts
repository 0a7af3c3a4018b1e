/** How an attempt gets its pass from the gate. */
import { waitFor } from "#compat/fiber"
import * as Effect from "effect/Effect"
import type { Pass, Refusal } from "../gate/pass.ts"
import type { Call } from "./call.ts"
import { Choice, type Chosen } from "./choice.ts"
import type { Erased } from "./contract.ts"
import { giveUp } from "./ending.ts"
import { ready, type State } from "./states.ts"

export const askGate = <A>(call: Call<A>, now: number): State<A> => {
  if (now >= call.deadline) return giveUp(call, "deadline")
  if (call.itinerary !== undefined) {
    const choice = new Choice(call.shared.gates, call, call.itinerary)
    const chosen = choice.tryEnter(now)
    return chosen === undefined ? { _tag: "Choosing", choice } : { _tag: "Admitted", pass: chosen }
  }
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

const afterChoice = <A>(call: Call<A>, { asked }: Choice, chosen: Chosen): State<A> => {
  const itinerary = call.itinerary!
  if (chosen === "again") return ready
  if ("pass" in chosen) {
    const { pass } = chosen
    const now = call.timers.now()
    if (!pass.wasOut || itinerary.candidates(now).every(({ health, owner }) => health.isOut(owner, now)))
      return { _tag: "Admitted", pass }
    // The endpoint was taken out while the call waited.
    pass.gate.withdraw(pass, now)
    return ready
  }
  const { reason, restraint, retryAfter } = chosen.refusal
  if (reason === "deadline" || !itinerary.hasOtherThan(...asked)) return giveUp(call, reason, retryAfter, restraint)
  for (const destination of asked) itinerary.drop(destination)
  return ready
}

/** Waits at the gates of several endpoints at once. */
export const waitInLines = <A>(call: Call<A>, choice: Choice): Erased<State<A>> => {
  let given: Chosen | undefined
  const answer = waitFor<Chosen>(call.fiber, (give) => choice.wait((chosen) => give((given = chosen))))
  return Effect.matchCauseEffect(call.restore(answer), {
    onSuccess: (chosen): Erased<State<A>> => Effect.succeed(afterChoice(call, choice, chosen)),
    onFailure: (interruption) => {
      choice.cancel()
      if (typeof given === "object" && "pass" in given) given.pass.gate.withdraw(given.pass, call.timers.now())
      return Effect.failCause(interruption)
    }
  })
}
