import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { RateLimits, Standing } from "@seawall/kernel/control/RateLimits"
import { wholeSeconds } from "./problem.ts"

interface Member extends Standing {
  readonly scope: "caller" | "all"
}

const unitOf = ({ settings }: Member): string => encodeURIComponent(settings.unit ?? "requests")

const nameOf = (member: Member): string => `"${member.scope}-${unitOf(member)}-${member.settings.per / 1000}s"`

const policyOf = (member: Member): string => {
  const { limit, per, unit } = member.settings
  return `${nameOf(member)};q=${Math.floor(limit)}${unit === undefined ? "" : `;qu="${unitOf(member)}"`};w=${wholeSeconds(per)}`
}

const share = ({ remaining, settings }: Standing): number => remaining / settings.limit

export interface Limits {
  readonly own: RateLimits | undefined
  readonly common: RateLimits | undefined
}

/** The IETF's `RateLimit-Policy` and `RateLimit` fields. `refusal` is the cost and the wait of a refused request. */
export const rateLimitFields = (
  { common, own }: Limits,
  now: number,
  refusal?: { readonly cost: Cost | undefined; readonly wait: number }
): Readonly<Record<string, string>> | undefined => {
  const members: Array<Member> = [
    ...(own?.standings(now, refusal?.cost) ?? []).map((standing) => ({ ...standing, scope: "caller" as const })),
    ...(common?.standings(now, refusal?.cost) ?? []).map((standing) => ({ ...standing, scope: "all" as const }))
  ]
  if (members.length === 0) return undefined
  // In a fleet, other members may have used up a limit that still looks open from here.
  if (refusal !== undefined && [own, common].every((limits) => (limits?.readyAt(now, refusal.cost) ?? now) <= now)) {
    const tightest = members.reduce((one, other) => (share(other) < share(one) ? other : one))
    members[members.indexOf(tightest)] = { ...tightest, remaining: 0, refillIn: refusal.wait }
  }
  return {
    "ratelimit-policy": members.map(policyOf).join(", "),
    ratelimit: members.map((one) => `${nameOf(one)};r=${one.remaining};t=${wholeSeconds(one.refillIn)}`).join(", ")
  }
}
