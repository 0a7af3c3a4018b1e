import { keyInUse, overloaded, throttled } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const ietf: Provider = {
  rules: [
    // https://datatracker.ietf.org/doc/draft-ietf-httpapi-ratelimit-headers/12/
    // The draft's "quota" is a rate limit's allowance.
    { code: oneOf("quota-exceeded abnormal-usage-detected"), means: throttled },
    { code: oneOf("temporary-reduced-capacity"), means: overloaded },
    {
      statuses: [409],
      message: /^(?=.*idempoten(?:cy|t)[ _-]?key).*(?:outstanding|in use|in.progress|being processed|still running)/is,
      means: keyInUse
    }
  ]
}
