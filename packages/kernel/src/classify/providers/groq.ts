import { overloaded } from "../rulings.ts"
import { compatibleWith } from "./compatible.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const groq: Provider = {
  profile: compatibleWith(/^api\.groq\.com$/),
  // https://console.groq.com/docs/flex-processing
  rules: [{ statuses: [498], code: oneOf("capacity_exceeded"), means: overloaded }]
}
