import { type DurationInput, durationOf } from "#compat/duration"
import { faults, type FaultTag } from "@seawall/kernel/classify/Diagnosis"
import * as Duration from "effect/Duration"
import type { FaultDetails } from "./details.ts"

/** A duration as a person would say it. */
export const spoken = (duration: DurationInput): string => {
  const millis = Duration.toMillis(durationOf(duration))
  if (millis < 1000) return `${Math.round(millis)} ms`
  if (millis < 120_000) return `${Number((millis / 1000).toFixed(1))} s`
  return `${Math.ceil(millis / 60_000)} min`
}

const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`)

export const whatHappened = ({ code, detail, method, status, url }: FaultDetails): string => {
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
