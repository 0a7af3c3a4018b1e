import { duplicate, exhausted, overloaded } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const discord: Provider = {
  rules: [
    // https://discord-api-types.dev/api/0.37.99/discord-api-types-rest/common/enum/RESTJSONErrorCodes
    { statuses: [400, 403], code: /^300\d\d$/, message: /^Max(?:imum)? number/, unlessHinted: true, means: exhausted },
    { statuses: [400], code: oneOf("40041"), message: /already exists/, means: duplicate },
    { code: oneOf("130000"), message: /overloaded/, means: overloaded }
  ]
}
