/** The errors with which a policy ends a call. */
import type { Restraint } from "@seawall/kernel/control/Restraint"
import { field, type Fields } from "#compat/errors"
import type * as Cause from "effect/Cause"
import type * as Duration from "effect/Duration"
import { type AttemptError, faultClasses } from "./attemptErrors.ts"
import { type CommonDetails, type ErrorClass, errorClass, type ErrorTypeId } from "./errorClass.ts"
import { spoken, whatHappened } from "./messages.ts"

type EndingTag = "GaveUpError" | "OutcomeUnknownError"

/** What is known about a call that a policy ended. */
export interface EndingDetails extends CommonDetails {
  /** The policy's name. */
  readonly policy?: string | undefined
  readonly attempts: number
  /** Why the last attempt failed. Absent when none was made. */
  readonly last?: AttemptError | undefined
}

type Ending<Tag extends string, Kind extends string, Details> = Cause.YieldableError &
  Omit<Details, keyof CommonDetails> & {
    readonly [ErrorTypeId]: Kind
    readonly _tag: Tag
    readonly category: Kind
    /** How long until another call is worth making, when that is known. */
    readonly retryAfter?: Duration.Duration | undefined
  }

/** The class of an error with which a policy ends a call. */
const ending =
  <Self, Details extends EndingDetails>() =>
  <Tag extends EndingTag, Kind extends string>(
    tag: Tag,
    category: Kind,
    fields: Fields,
    describe: (details: Details) => string
  ): ErrorClass<Self, Tag, [details: Details], Ending<Tag, Kind, Details>> =>
    errorClass(tag, category, { attempts: field.number, ...fields }, (details: Details) => ({
      message: details.message ?? describe(details),
      ...(details.last && { cause: details.last })
    })) as never

const lastError = field.optional(field.anyOf(Object.values(faultClasses)))

const reasons = [
  "attempts",
  "deadline",
  "budget",
  "circuit open",
  "overloaded",
  "wait too long",
  "store down",
  "not retryable"
] as const

export type GaveUpReason = (typeof reasons)[number]

export interface GaveUpDetails extends EndingDetails {
  readonly reason: GaveUpReason
  /** What was holding the call back at the gate, if anything was. */
  readonly restraint?: Restraint | undefined
}

const explanations: Record<GaveUpReason, readonly [why: string, advice: string]> = {
  attempts: ["no attempt is left", "Try again later."],
  deadline: ["the deadline leaves no time", "Try again later, or allow a longer deadline."],
  budget: ["too many retries have failed lately", "Try again later."],
  "circuit open": ["the dependency is down, so its circuit is open", "Try again later."],
  overloaded: ["more calls are waiting than the dependency can take", "Send fewer calls, or try again later."],
  "wait too long": ["the wait would be longer than the policy allows", "Try again later."],
  "store down": ["the rate limit is strict, and the store that keeps it is out of reach", "Try again later."],
  "not retryable": ["the failure is not one to retry", "Look into the cause before you try again."]
}

const count = (attempts: number): string => (attempts === 1 ? "1 attempt" : `${attempts} attempts`)

/** A limit of the user's own is named in place of the dependency, which is not to blame. */
const whyOf = ({ reason, restraint }: GaveUpDetails): string => {
  const [why] = explanations[reason]
  if (restraint === undefined) return why
  const configured = restraint.kind === "bulkhead" || restraint.kind === "rate limit"
  if (configured)
    return reason === "overloaded" ? `${restraint.reason}, and the call cannot wait` : `${restraint.reason}, and ${why}`
  return `${why} (the ${restraint.kind} for ${restraint.scope}: ${restraint.reason})`
}

const gaveUpMessage = (details: GaveUpDetails): string => {
  const { attempts, last, policy, reason, retryAfter } = details
  const [, advice] = explanations[reason]
  return [
    `Gave up${policy ? ` on ${policy}` : ""} after ${count(attempts)}: ${whyOf(details)}.`,
    last && whatHappened(last),
    retryAfter === undefined ? advice : `Try again in ${spoken(retryAfter)}.`
  ]
    .filter(Boolean)
    .join(" ")
}

/** The policy stopped trying, for the `reason` given. An enclosing policy does not retry it. */
export class GaveUpError extends ending<GaveUpError, GaveUpDetails>()(
  "GaveUpError",
  "gave-up",
  { reason: field.oneOf(reasons), last: lastError },
  gaveUpMessage
) {}

export interface OutcomeUnknownDetails extends EndingDetails {
  /** Send the write again with this key, and the server will not apply it twice. */
  readonly idempotencyKey?: string | undefined
}

const outcomeUnknownMessage = ({ attempts, idempotencyKey, last, policy }: OutcomeUnknownDetails): string =>
  [
    `A write${policy ? ` to ${policy}` : ""} may have been applied, after ${count(attempts)}.`,
    last && whatHappened(last),
    idempotencyKey === undefined
      ? "Check whether it took effect before you send it again."
      : "Send it again only with this error's idempotencyKey."
  ]
    .filter(Boolean)
    .join(" ")

/** A write may have been applied. Find out before you send it again. */
export class OutcomeUnknownError extends ending<OutcomeUnknownError, OutcomeUnknownDetails>()(
  "OutcomeUnknownError",
  "outcome-unknown",
  { last: lastError, idempotencyKey: field.optional(field.string) },
  outcomeUnknownMessage
) {}
