import { exhausted, overloaded, throttled } from "../rulings.ts"
import { oneOf, type Profile, type Provider } from "./Provider.ts"

// The paths and the timeout: https://github.com/anthropics/anthropic-sdk-typescript, src/resources and src/client.ts
export const anthropicProfile: Profile = {
  hosts: /^api\.anthropic\.com$/,
  timeout: 600_000,
  inference: /\/v1\/(?:messages(?:\/count_tokens)?|complete)\/?$/
}

export const anthropic: Provider = {
  profile: anthropicProfile,
  rules: [
    // https://github.com/anthropics/anthropic-sdk-typescript, src/resources/shared.ts
    { code: oneOf("(?:enforced|contract)_spend_limit_reached billing_error"), means: exhausted },
    { statuses: [400], message: /reached your specified|credit balance is too low/, means: exhausted },
    { code: oneOf("rate_limit_error ramp_limit_exceeded"), means: throttled },
    { code: oneOf("overloaded_error"), means: overloaded }
  ]
}
