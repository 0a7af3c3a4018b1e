import { overloaded, throttled } from "../rulings.ts"
import { oneOf, type Profile, type Provider } from "./Provider.ts"

// https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
export const bedrockProfile: Profile = {
  hosts: /^(?:[\w-]+\.)?bedrock-(?:runtime(?:-fips)?|mantle)\.[\w-]+\.(?:(?:vpce\.)?amazonaws\.com|api\.aws)$/,
  timeout: 600_000,
  inference:
    /\/model\/(?<model>.+)\/(?:converse(?:-stream)?|invoke(?:-with-response-stream)?|count-tokens)$|\/v1\/(?:chat\/completions|responses|messages)$/,
  reservesOutput: true
}

export const bedrock: Provider = {
  profile: bedrockProfile,
  rules: [
    // A stream names its exceptions in lower case.
    { code: oneOf("throttlingException"), means: throttled },
    { code: oneOf("ModelNotReadyException"), means: overloaded },
    {
      code: oneOf("serviceUnavailableException internalServerException modelStreamErrorException"),
      means: { tag: "ServerError", retryable: true, mayHaveApplied: true }
    }
  ]
}
