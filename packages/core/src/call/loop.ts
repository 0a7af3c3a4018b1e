/** The one loop that every call goes through, whether it is of an effect, a stream or a request. */
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { askGate, waitInLine } from "./admission.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import { logIn, reauthenticate } from "./credential.ts"
import { decide } from "./decide.ts"
import { conclude, recall, settleDoubt } from "./doubt.ts"
import { overLimit } from "./ending.ts"
import { hedged } from "./hedge.ts"
import { awaitResource, backOff } from "./retryWaits.ts"
import { send } from "./send.ts"
import { ready, type State } from "./states.ts"

/** Takes a call from `state` to its end. It is uninterruptible, but for the waits that are given to `restore`. */
const loop = <A>(call: Call<A>, state: State<A>, now?: number): Erased<A> => {
  const after = (step: Erased<State<A>>): Erased<A> => Effect.flatMap(step, (next) => loop(call, next))
  const { restore } = call
  switch (state._tag) {
    case "LoggingIn":
      return after(restore(logIn(call, state.refresh)))
    case "Ready":
      return loop(call, askGate(call, now ?? call.timers.now()))
    case "Waiting":
      return after(waitInLine(call, state.pass))
    case "Admitted":
      return after(hedged(call, state.pass) ?? send(call, state.pass, restore))
    case "Failed":
      return loop(call, decide(call, state.failure))
    case "InDoubt":
      return after(restore(settleDoubt(call, state.setback)))
    case "Unauthorized":
      return after(restore(reauthenticate(call, state.setback, state.refresh)))
    case "Conflicted":
      return after(restore(awaitResource(call, state.setback, state.check)))
    case "BackingOff":
      return after(restore(backOff(call, state.setback)))
    case "AlreadyApplied":
      return after(restore(recall(call, state.result, state.otherwise)))
    case "Ending":
      return after(restore(conclude(call, state.failure)))
    case "PassingOn":
      return state.failure
    case "Succeeded":
      call.succeeded(state.at ?? call.timers.now())
      return Effect.succeed(state.result)
  }
}

const firstState = <A>(call: Call<A>): State<A> => {
  const { credential } = call.plan
  return overLimit(call) ?? (credential?.missing ? { _tag: "LoggingIn", refresh: credential.refresh } : ready)
}

/** Goes on with a call from `state`, as a stream does when it fails after its first element. Call it uninterruptibly. */
export const resumeCall = <A>(call: Call<A>, state: State<A>, now?: number): Erased<A> =>
  Effect.catchAllCause(loop(call, state, now), (cause: Cause.Cause<unknown>) => {
    call.failed(cause)
    return Effect.failCause(cause)
  })

export const runCall = <A>(call: Call<A>): Erased<A> =>
  Effect.uninterruptibleMask((restore) => {
    call.restore = restore
    return resumeCall(call, firstState(call), call.startedAt)
  })
