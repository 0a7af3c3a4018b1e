import { safeCause } from "@seawall/kernel/redact"
import * as Effect from "effect/Effect"
import { AuthenticationError, isSeawallError } from "../Errors.ts"
import type { Call, Step } from "./call.ts"
import { before, Cut } from "./supervise.ts"

/** The limit on a refresh when the policy has no `timeout`. */
const longestRefresh = 60_000

/** Waits, until the deadline, for a credential newer than `generation`. False if this call is part of that refresh. */
export const renew = <A>(call: Call<A>, generation: number, refresh: Step<unknown>): Step<boolean> => {
  const { policy, timers } = call
  const limit = policy.timeout === Infinity ? longestRefresh : policy.timeout
  const bounded = Effect.suspend(() => before(refresh, timers, timers.now() + limit))
  return before(call.refresher.renew(generation, bounded), timers, call.deadline)
}

export const causeOfRefresh = (error: unknown): unknown =>
  error === Cut ? undefined : isSeawallError(error) ? error : safeCause(error)

/** Obtains the first credential. Past the deadline it succeeds, and the call then ends as any late one does. */
export const logIn = <A>(call: Call<A>, refresh: Step<unknown>): Step<unknown> =>
  Effect.catchAll(renew(call, call.refresher.generation, refresh), (error) => {
    if (call.timers.now() >= call.deadline) return Effect.void
    const detail = `the login ${error === Cut ? "timed out" : "failed"}, so nothing was sent`
    return Effect.fail(new AuthenticationError({ ...call.plan.request?.(), detail, cause: causeOfRefresh(error) }))
  })
