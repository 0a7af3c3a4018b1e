import { busy, throttled } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const azure: Provider = {
  rules: [
    { code: oneOf("ServerBusy"), means: { ...throttled, mayHaveApplied: true } },
    { code: oneOf("AnotherOperationInProgress"), means: busy }
  ]
}
