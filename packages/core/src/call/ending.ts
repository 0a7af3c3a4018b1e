import { amountOf } from "@seawall/kernel/control/RateLimits"
import { retryDefaults } from "@seawall/kernel/control/retry"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Option from "effect/Option"
import { GaveUpError, type GaveUpReason, InvalidRequestError, OutcomeUnknownError } from "../Errors.ts"
import type { Call, Step } from "./call.ts"
import { confirm, type Finding, lookupGrace } from "./lookup.ts"
import { spoken } from "../errors/messages.ts"

/** The call's result, or none to make another attempt. */
export type Recovery<A> = Step<Option.Option<A>>

/** A cost above a limit would wait for ever, so it fails at once. */
export const overLimit = <A>({ plan: { cost }, policy }: Call<A>): Step<never> | undefined => {
  if (cost === undefined) return undefined
  const exceeded = [...policy.sharedLimits, ...policy.userLimits].find((each) => amountOf(each, cost) > each.limit)
  if (exceeded === undefined) return undefined
  const { limit, per, unit } = exceeded
  const message = `The call costs ${amountOf(exceeded, cost)} ${unit}, but the rate limit allows ${limit} in ${spoken(per)}. Split the call, or raise the limit.`
  return Effect.fail(new InvalidRequestError({ code: "cost_above_limit", message }))
}

/** Asks the lookup about the write in doubt. Finding it absent ends the doubt. */
export const lookUp = <A>(call: Call<A>, since: number): Effect.Effect<Finding<A>> => {
  const { lookup, lookupLag = retryDefaults.lookupLag } = call.plan
  if (lookup === undefined) return Effect.succeed({ _tag: "Unknown" })
  const settledAt = since + Duration.toMillis(lookupLag)
  const until = Math.min(call.deadline, Math.max(settledAt, call.timers.now()) + lookupGrace)
  return Effect.tap(
    confirm(lookup, { timers: call.timers, settledAt, until, timeout: call.settings.timeout }),
    ({ _tag }) => {
      if (_tag !== "Absent") return
      call.doubtSince = undefined
      call.expose(false)
    }
  )
}

export const outcomeUnknown = <A>({ attempts, idempotencyKey, last, policy }: Call<A>): Step<never> =>
  Effect.fail(
    new OutcomeUnknownError({ policy: policy.name, attempts, last, idempotencyKey, retryAfter: last?.retryAfter })
  )

/** Ends a call with `failure`, unless a write is in doubt: then with what its lookup finds, or with the doubt. */
export const conclude = <A>(call: Call<A>, failure: Step<never>): Step<A> =>
  call.doubtSince === undefined
    ? failure
    : Effect.flatMap(lookUp(call, call.doubtSince), (finding) =>
        finding._tag === "Found"
          ? Effect.succeed(finding.value)
          : finding._tag === "Absent"
            ? failure
            : outcomeUnknown(call)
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

export const end = <A>(call: Call<A>, reason: GaveUpReason, retryAfter?: number): Step<A> => {
  const { attempts, last, policy } = call
  const wait = retryAfter === undefined ? undefined : Math.ceil(retryAfter)
  return conclude(
    call,
    Effect.fail(withoutStack(() => new GaveUpError({ policy: policy.name, reason, attempts, last, retryAfter: wait })))
  )
}

export const giveUp = <A>(call: Call<A>, reason: GaveUpReason, retryAfter?: number): Recovery<A> =>
  Effect.asSome(end(call, reason, retryAfter))
