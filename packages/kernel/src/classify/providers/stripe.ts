import { keyInUse, malformed, throttled } from "../rulings.ts"
import { oneOf, type Profile, type Provider } from "./Provider.ts"

export const stripeProfile: Profile = { hosts: /^(?:api|files|meter-events)\.stripe\.com$/, keyed: true }

export const stripe: Provider = {
  profile: stripeProfile,
  rules: [
    // https://github.com/stripe/stripe-node, src/Error.ts and src/RequestSender.ts
    { code: oneOf("rate_limit lock_timeout"), means: throttled },
    { code: oneOf("idempotency_key_in_use"), means: keyInUse },
    // This 402 is about the customer's card, not the account's quota.
    { statuses: [402], code: oneOf("card_declined card_error"), means: malformed }
  ]
}
