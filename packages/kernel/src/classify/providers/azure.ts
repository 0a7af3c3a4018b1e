import { busy, throttled } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const azure: Provider = {
  rules: [
    // https://learn.microsoft.com/en-us/rest/api/storagerp/srp_error_codes_common
    { code: oneOf("ServerBusy"), means: { ...throttled, mayHaveApplied: true } },
    { code: oneOf("AnotherOperationInProgress"), means: busy }
  ]
}
