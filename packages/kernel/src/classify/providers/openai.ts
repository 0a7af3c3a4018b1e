import { busy, exhausted, malformed, overloaded, throttled } from "../rulings.ts"
import { oneOf, type Profile, type Provider } from "./Provider.ts"

// The paths and the timeout: https://github.com/openai/openai-node, src/resources and src/client.ts
export const openaiProfile: Profile = {
  hosts: /^(?:[\w-]+\.)?api\.openai\.com$|\.(?:openai|services\.ai)\.azure\.(?:com|us)$/,
  timeout: 600_000,
  inference:
    /(?:\/deployments\/(?<model>[^/]+)(?:\/chat)?)?\/(?:completions|embeddings|moderations|responses(?:\/compact|\/input_tokens)?|audio\/(?:speech|transcriptions|translations)|images\/(?:generations|edits|variations))\/?$/,
  reservesOutput: true
}

export const openai: Provider = {
  profile: openaiProfile,
  rules: [
    // https://developers.openai.com/docs/guides/error-codes
    {
      code: oneOf(`insufficient_quota credit_balance_exhausted billing_hard_limit_reached billing_not_active
        (?:organization|project)_(?:spend|usage)_limit_exceeded`),
      means: exhausted
    },
    // One call is larger than the whole limit, so no wait makes room for it.
    { statuses: [413, 429], message: /^Request too large/, means: malformed },
    { code: oneOf("rate_limit_exceeded slow_down"), means: throttled },
    { code: oneOf("server_is_overloaded"), means: overloaded },
    // Its SDK retries a 409 as a lock timeout: https://github.com/openai/openai-node, src/client.ts
    { statuses: [409], message: /(?:updated|modified) by another (?:process|request)/, means: busy }
  ]
}
