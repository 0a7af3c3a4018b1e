/** The ways in which a call comes to its Ending state. */
import { amountOf } from "@seawall/kernel/control/RateLimits"
import type { Restraint } from "@seawall/kernel/control/Restraint"
import * as Effect from "effect/Effect"
import { GaveUpError, type GaveUpReason, InvalidRequestError, OutcomeUnknownError } from "../Errors.ts"
import { spoken } from "../errors/messages.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import type { Ending } from "./states.ts"

export const endWith = (failure: Erased<never>): Ending => ({ _tag: "Ending", failure })

/** A cost above a limit would wait for ever, so it fails at once. */
export const overLimit = <A>({ plan: { cost }, policy }: Call<A>): Ending | undefined => {
  if (cost === undefined) return undefined
  const exceeded = [...policy.sharedLimits, ...policy.userLimits].find((each) => amountOf(each, cost) > each.limit)
  if (exceeded === undefined) return undefined
  const { limit, per, unit } = exceeded
  const message = `The call costs ${amountOf(exceeded, cost)} ${unit}, but the rate limit allows ${limit} in ${spoken(per)}. Split the call, or raise the limit.`
  return endWith(Effect.fail(new InvalidRequestError({ code: "cost_above_limit", message })))
}

export const outcomeUnknown = <A>({ attempts, idempotencyKey, last, policy }: Call<A>): Erased<never> =>
  Effect.fail(
    new OutcomeUnknownError({ policy: policy.name, attempts, last, idempotencyKey, retryAfter: last?.retryAfter })
  )

/** The stack would show only Effect's run loop, and capturing it is a third of what a refusal costs. */
const withoutStack = <E>(make: () => E): E => {
  const limit = Error.stackTraceLimit
  Error.stackTraceLimit = 0
  try {
    return make()
  } finally {
    Error.stackTraceLimit = limit
  }
}

export const giveUp = <A>(
  { attempts, last, policy }: Call<A>,
  reason: GaveUpReason,
  retryAfter?: number,
  restraint?: Restraint
): Ending => {
  const wait = retryAfter === undefined ? undefined : Math.ceil(retryAfter)
  return endWith(
    Effect.fail(
      withoutStack(() => new GaveUpError({ policy: policy.name, reason, attempts, last, retryAfter: wait, restraint }))
    )
  )
}
