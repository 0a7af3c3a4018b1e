import { busy } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const notion: Provider = {
  // Two edits collided, and this one was rolled back: https://developers.notion.com/reference/errors
  rules: [{ statuses: [409], code: oneOf("conflict_error"), message: /try again/i, means: busy }]
}
