/** Each kind of restraint, in words for a person. */
import type { Bucket } from "@seawall/kernel/control/Bucket"
import type { Pause } from "@seawall/kernel/control/Pauses"
import type { RateLimitSettings } from "@seawall/kernel/control/RateLimits"
import type { Restraint } from "@seawall/kernel/control/Restraint"
import type { Scope } from "@seawall/kernel/control/Scope"
import { describe, everything, widest } from "@seawall/kernel/control/traits"
import { spoken } from "../errors/messages.ts"

const allCalls = describe(everything)

export const isolation: Restraint = { kind: "circuit", scope: allCalls, reason: "it was isolated by hand" }

export const gentleStart: Restraint = {
  kind: "gentle start",
  scope: allCalls,
  reason: "a burst of calls is being let out in steps"
}

export const circuitOf = (scope: Scope): Restraint => ({
  kind: "circuit",
  scope: scope.description,
  reason: scope.circuitReason
})

export const windowOf = (scope: Scope): Restraint | undefined =>
  scope.window && { kind: "window", scope: scope.description, reason: scope.window.reason }

export const paceOf = (scope: Scope): Restraint => ({
  kind: "pace",
  scope: scope.description,
  reason: scope.pace.reason
})

export const pauseOf = ({ pattern, reason }: Pause): Restraint => ({ kind: "pause", scope: describe(pattern), reason })

export const bucketOf = ({ name, patterns }: Bucket): Restraint => ({
  kind: "reported limit",
  scope: widest(patterns).slice(0, 4).map(describe).join("; "),
  reason: `the server's headers say that its ${name === undefined ? "" : `${name} `}limit is used up`
})

export const bulkheadOf = (places: number): Restraint => ({
  kind: "bulkhead",
  scope: allCalls,
  reason: `the bulkhead of ${places} is full`
})

export const rateLimitOf = ({ limit, per, unit }: RateLimitSettings, user?: string): Restraint => ({
  kind: "rate limit",
  scope: user === undefined ? allCalls : `user ${user}`,
  reason: `the rate limit of ${limit} ${unit ?? "requests"} in ${spoken(per)}${user === undefined ? "" : " for each user"} is used up`
})
