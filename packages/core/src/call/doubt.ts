/** What a call does about a write that may have been applied. */
import { durationOf } from "#compat/duration"
import { retryDefaults } from "@seawall/kernel/control/retry"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import { remedyFor } from "./decide.ts"
import { outcomeUnknown } from "./ending.ts"
import { confirm, lookupGrace } from "./lookup.ts"
import { type Ending, type Setback, type State, succeeded } from "./states.ts"
import { before } from "./supervise.ts"

/** Asks the lookup about the write in doubt. What it finds is the result. If it finds nothing, the write was not applied. */
const lookUp = <A>(call: Call<A>, since: number, ifAbsent: () => Erased<State<A>>): Erased<State<A>> => {
  const { plan, settings, timers } = call
  const { lookup, lookupLag = retryDefaults.lookupLag } = plan
  if (lookup === undefined) return outcomeUnknown(call)
  const settledAt = since + Duration.toMillis(durationOf(lookupLag))
  const until = Math.min(call.deadline, Math.max(settledAt, timers.now()) + lookupGrace)
  return Effect.flatMap(confirm(lookup, { timers, settledAt, until, timeout: settings.timeout }), (finding) => {
    if (finding._tag === "Found") return Effect.succeed(succeeded(finding.value))
    if (finding._tag === "Unknown") return outcomeUnknown(call)
    // Work that outlived its attempt can apply the write until it ends, and the lag counts from then.
    if (call.stragglers > 0) return outcomeUnknown(call)
    if (call.straggledUntil > since) return lookUp(call, call.straggledUntil, ifAbsent)
    call.doubtSince = undefined
    call.expose(false)
    return ifAbsent()
  })
}

/** A write that may have been applied goes again only once its lookup has shown that it was not. */
export const settleDoubt = <A>(call: Call<A>, setback: Setback): Erased<State<A>> =>
  lookUp(call, setback.at, () => Effect.succeed(remedyFor(call, setback)))

/** Fails with `failure`, unless a write is in doubt. Then its lookup decides. */
export const conclude = <A>(call: Call<A>, failure: Erased<never>): Erased<State<A>> =>
  call.doubtSince === undefined ? failure : lookUp(call, call.doubtSince, () => failure)

/** An earlier attempt turns out to have applied the write, so the user's `ifExists` or `ifMissing` gives the result. */
export const recall = <A>(call: Call<A>, result: Erased<A>, otherwise: Ending): Erased<State<A>> =>
  Effect.match(before(result, call.timers, call.deadline), { onSuccess: succeeded, onFailure: () => otherwise })
