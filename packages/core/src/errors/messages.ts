import { faults, type FaultTag } from "@seawall/kernel/classify/Diagnosis"
import * as Duration from "effect/Duration"
import type { GaveUpDetails, GaveUpReason, OutcomeUnknownDetails } from "../Errors.ts"
import type { FaultDetails } from "./errorClass.ts"

/** A duration as a person would say it. */
export const spoken = (duration: Duration.DurationInput): string => {
  const millis = Duration.toMillis(duration)
  if (millis < 1000) return `${Math.round(millis)} ms`
  if (millis < 120_000) return `${Number((millis / 1000).toFixed(1))} s`
  return `${Math.ceil(millis / 60_000)} min`
}

const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`)

const whatHappened = ({ code, detail, method, status, url }: FaultDetails): string => {
  const request = [method, url].filter(Boolean).join(" ") || "The call"
  const label = status !== undefined && code !== undefined ? `${status} (${code})` : (status ?? code)
  return sentence(`${request} failed${label === undefined ? "" : ` with ${label}`}${detail ? `: ${detail}` : ""}`)
}

export const faultMessage = (
  tag: FaultTag,
  details: FaultDetails & { readonly afterUnknownOutcome?: boolean | undefined }
): string => {
  const hint =
    details.retryAfter !== undefined && faults[tag].category === "transient"
      ? ` The server asks for a wait of ${spoken(details.retryAfter)}.`
      : ""
  const doubt = details.afterUnknownOutcome ? " An earlier attempt of this call may have created it." : ""
  return `${whatHappened(details)}${hint}${doubt} ${faults[tag].advice}`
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

export const gaveUpMessage = ({ attempts, last, policy, reason, retryAfter }: GaveUpDetails): string => {
  const [why, advice] = explanations[reason]
  return [
    `Gave up${policy ? ` on ${policy}` : ""} after ${count(attempts)}: ${why}.`,
    last && whatHappened(last),
    retryAfter === undefined ? advice : `Try again in ${spoken(retryAfter)}.`
  ]
    .filter(Boolean)
    .join(" ")
}

export const outcomeUnknownMessage = ({ attempts, idempotencyKey, last, policy }: OutcomeUnknownDetails): string =>
  [
    `A write${policy ? ` to ${policy}` : ""} may have been applied, after ${count(attempts)}.`,
    last && whatHappened(last),
    idempotencyKey === undefined
      ? "Check whether it took effect before you send it again."
      : "Send it again only with this error's idempotencyKey."
  ]
    .filter(Boolean)
    .join(" ")
