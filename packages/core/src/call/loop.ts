/** The one loop that every call goes through, whether it is of an effect, a stream or a request. */
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { askGate, waitInLine, waitInLines } from "./admission.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import { logIn, reauthenticate } from "./credential.ts"
import { decide } from "./decide.ts"
import { conclude, recall, settleDoubt } from "./doubt.ts"
import { overLimit } from "./ending.ts"
import { hedged, isHedged } from "./hedge.ts"
import { awaitResource, backOff, moveOn } from "./retryWaits.ts"
import { send } from "./send.ts"
import { attemptFailed, attemptSucceeded } from "./settle.ts"
import type { State } from "./states.ts"

const fail = <A>(call: Call<A>, cause: Cause.Cause<unknown>): Erased<never> => {
  call.failed(cause)
  return Effect.failCause(cause)
}

/** Goes on from the state that `step` gives. If that fails, so does the call. It must be run uninterruptibly. */
export const goOn = <A>(call: Call<A>, step: Erased<State<A>>): Erased<A> =>
  Effect.matchCauseEffect(step, { onSuccess: (state) => loop(call, state), onFailure: (cause) => fail(call, cause) })

/** Takes a call from `state` to its end. It is uninterruptible, but for the waits that are given to `restore`. */
const loop = <A>(call: Call<A>, state: State<A>): Erased<A> => {
  const { restore } = call
  switch (state._tag) {
    case "LoggingIn":
      return goOn(call, restore(logIn(call, state.refresh)))
    case "Ready":
      return loop(call, askGate(call, state.at ?? call.timers.now()))
    case "Waiting":
      return goOn(call, waitInLine(call, state.pass))
    case "Choosing":
      return goOn(call, waitInLines(call, state.choice))
    case "Admitted":
      return isHedged(call) ? goOn(call, hedged(call, state.pass)) : loop(call, send(call, state.pass, restore))
    case "Sent":
      return Effect.matchCauseEffect(state.reply, {
        onSuccess: (result) => loop(call, attemptSucceeded(call, state.attempt, result)),
        onFailure: (cause) => goOn(call, attemptFailed(call, state.attempt, cause))
      })
    case "Failed":
      return loop(call, decide(call, state.failure))
    case "InDoubt":
      return goOn(call, restore(settleDoubt(call, state.setback)))
    case "Unauthorized":
      return goOn(call, restore(reauthenticate(call, state.setback, state.refresh)))
    case "Conflicted":
      return goOn(call, restore(awaitResource(call, state.setback, state.check)))
    case "BackingOff":
      return goOn(call, restore(backOff(call, state.setback)))
    case "Moving":
      return goOn(call, restore(moveOn(call, state.setback)))
    case "AlreadyApplied":
      return goOn(call, restore(recall(call, state.result, state.otherwise)))
    case "Ending":
      return goOn(call, restore(conclude(call, state.failure)))
    case "PassingOn":
      return goOn<A>(call, state.failure)
    case "Succeeded":
      call.succeeded(state.at ?? call.timers.now())
      return Effect.succeed(state.result)
  }
}

/** Starts a call. It must be called uninterruptibly. */
export const runCall = <A>(call: Call<A>): Erased<A> => {
  const { credential } = call.plan
  const first: State<A> = credential?.missing
    ? { _tag: "LoggingIn", refresh: credential.refresh }
    : { _tag: "Ready", at: call.startedAt }
  return loop(call, overLimit(call) ?? first)
}
