/** Obtains a call's credential, and renews it after a 401. */
import * as Effect from "effect/Effect"
import { AuthenticationError } from "../Errors.ts"
import { faultOf } from "../errors/fault.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import { stop } from "./decide.ts"
import { endWith, giveUp } from "./ending.ts"
import { retryNow } from "./retryWaits.ts"
import { ready, type Setback, type State } from "./states.ts"
import { before, Cut } from "./supervise.ts"

/** The limit on a refresh when the policy has no `timeout`. */
const longestRefresh = 60_000

/**
 * Waits, until the deadline, for a credential newer than `generation`. It gives false at once to a call that the refresh
 * itself made, which would otherwise wait for itself.
 */
const renew = <A>(call: Call<A>, generation: number, refresh: Erased<unknown>): Erased<boolean> => {
  const { policy, timers } = call
  const limit = policy.timeout === Infinity ? longestRefresh : policy.timeout
  const bounded = Effect.suspend(() => before(refresh, timers, timers.now() + limit))
  return before(call.refresher.renew(generation, bounded), timers, call.deadline)
}

const causeOf = (error: unknown): unknown => (error === Cut ? undefined : error)

export const logIn = <A>(call: Call<A>, refresh: Erased<unknown>): Erased<State<A>> =>
  Effect.match(renew(call, call.refresher.generation, refresh), {
    onSuccess: () => ready,
    onFailure: (error) => {
      if (call.timers.now() >= call.deadline) return giveUp(call, "deadline")
      const detail = `the login ${error === Cut ? "timed out" : "failed"}, so nothing was sent`
      return endWith(Effect.fail(new AuthenticationError({ ...call.plan.request?.(), detail, cause: causeOf(error) })))
    }
  })

export const reauthenticate = <A>(call: Call<A>, setback: Setback, refresh: Erased<unknown>): Erased<State<A>> =>
  Effect.match(renew(call, setback.credential, refresh), {
    onSuccess: (renewed): State<A> => {
      if (!renewed || !call.canResend) return stop(setback)
      return call.hintedUntil > call.timers.now() ? { _tag: "BackingOff", setback } : retryNow(call, setback)
    },
    onFailure: (error) => {
      if (call.timers.now() >= call.deadline) return giveUp(call, "deadline")
      const detail = `refreshing the credential ${error === Cut ? "timed out" : "failed too"}`
      return stop({ ...setback, fault: faultOf({ ...setback.fault.diagnosis, detail }, causeOf(error)) })
    }
  })
