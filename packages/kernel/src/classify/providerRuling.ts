import type { Envelope } from "./envelope.ts"
import { providers } from "./providers/index.ts"
import type { Ruling } from "./rulings.ts"

const rules = providers.flatMap((provider) => provider.rules ?? [])

/** What the first rule that holds makes of an error body. Its `retryAfter` is for when the server names no wait. */
export const providerRuling = (status: number | undefined, body: Envelope, hinted: boolean): Ruling | undefined => {
  for (const rule of rules) {
    if (rule.statuses && (status === undefined || !rule.statuses.includes(status))) continue
    if (rule.unlessHinted && hinted) continue
    if (rule.quota && !body.quotas?.some((quota) => rule.quota?.test(quota))) continue
    const code = rule.code && body.codes.find((name) => rule.code?.test(name))
    const words = rule.message?.exec(body.message)
    if ((rule.code && code === undefined) || words === null) continue
    // A server that failed may be quoting another's refusal, after doing part of the work. Only a code is proof.
    const unproven = code === undefined && status !== undefined && status >= 500
    return { ...rule.means, code, state: words?.groups?.["state"], ...(unproven && { mayHaveApplied: true }) }
  }
  return undefined
}

const impliedStatuses: ReadonlyMap<string, number> = new Map([
  ["invalid_request_error", 400],
  ["authentication_error", 401],
  ["permission_error", 403],
  ["not_found_error", 404],
  ["request_too_large", 413],
  ["api_error", 500],
  ["server_error", 500],
  ["InternalError", 500],
  ["ServiceUnavailable", 503],
  ["service_unavailable_error", 503],
  ["timeout_error", 504]
])

/** The status that an error would have had, had it not come inside a 200. */
export const impliedStatus = ({ codes, status }: Envelope): number | undefined =>
  status !== undefined && status >= 400 && status < 600
    ? status
    : codes.map((code) => impliedStatuses.get(code)).find(Boolean)
