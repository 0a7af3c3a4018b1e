import { busy, conflicting, exhausted, throttled } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const google: Provider = {
  rules: [
    // https://github.com/googleapis/googleapis/blob/master/google/api/error_reason.proto
    { quota: /PerDay/, means: exhausted },
    { statuses: [403, 429], message: /^Quota exceeded for quota .{0,300} per day\b/, means: exhausted },
    { code: oneOf("rateLimitExceeded userRateLimitExceeded RATE_LIMIT_EXCEEDED"), means: throttled },
    { code: oneOf("dailyLimitExceeded quotaExceeded storageQuotaExceeded BILLING_DISABLED"), means: exhausted },
    { code: oneOf("resourceNotReady"), means: busy },
    // Only a fresh read can resolve it, never the same request again.
    { statuses: [409], code: oneOf("ABORTED"), means: conflicting }
  ]
}
