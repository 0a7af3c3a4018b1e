import { exhausted, throttled } from "../rulings.ts"
import { compatibleWith } from "./compatible.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const openRouter: Provider = {
  profile: compatibleWith(/^(?:\w+\.)?openrouter\.ai$/),
  rules: [
    // The calls in flight have reserved all the credit, and will give most of it back.
    // https://openrouter.ai/docs/projects/docs/api_reference/errors-and-debugging
    { statuses: [402], code: oneOf("in_flight_budget_exhausted openrouter_in_flight_budget"), means: throttled },
    // https://openrouter.ai/docs/features/limits
    { statuses: [403], code: oneOf("openrouter_(?:key_limit|(?:guardrail|workspace)_budget)"), means: exhausted }
  ]
}
