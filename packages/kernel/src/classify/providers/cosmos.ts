import { busy, exhausted } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const cosmos: Provider = {
  rules: [
    // https://learn.microsoft.com/rest/api/cosmos-db/http-status-codes-for-cosmosdb
    { statuses: [449], code: oneOf("RetryWith"), means: busy },
    { statuses: [403], message: /Partition key reached maximum size|Storage quota for/i, means: exhausted }
  ]
}
