import { busy, duplicate, exhausted, throttled } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const salesforce: Provider = {
  rules: [
    // One code covers the limit on long calls in flight, and the allowance for 24 hours.
    // https://developer.salesforce.com/docs/platform/salesforce-app-limits-cheatsheet/guide/salesforce-app-limits-platform-api.html
    { code: oneOf("REQUEST_LIMIT_EXCEEDED"), message: /concurrent/i, means: throttled },
    { code: oneOf("REQUEST_LIMIT_EXCEEDED STORAGE_LIMIT_EXCEEDED"), means: exhausted },
    // https://developer.salesforce.com/docs/atlas.ja-jp.236.0.api.meta/api/sforce_api_calls_concepts_core_data_objects.htm
    { code: oneOf("UNABLE_TO_LOCK_ROW"), means: busy },
    { code: oneOf("DUPLICATE_VALUE"), means: duplicate }
  ]
}
