import { exhausted, overloaded } from "../rulings.ts"
import { compatibleWith } from "./compatible.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const moonshot: Provider = {
  profile: compatibleWith(/^api\.(?:moonshot\.(?:ai|cn)|kimi\.com)$/),
  rules: [
    // An empty balance comes as a 429, as users' logs show.
    { code: oneOf("exceeded_current_quota_error"), means: exhausted },
    // https://www.kimi.com/code/docs/en/kimi-code/error-reference.html
    { statuses: [403], message: /reached your usage limit/, means: exhausted },
    { statuses: [429], message: /engine is currently overloaded/, means: overloaded }
  ]
}
