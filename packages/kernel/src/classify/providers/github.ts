import { throttled } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const github: Provider = {
  // A query is refused with a 200 if it costs more points than remain. Hardly any costs a thousand.
  hidesErrors: (header) =>
    header("x-ratelimit-resource") === "graphql" &&
    (Number(header("x-ratelimit-remaining")) < 1000 || typeof header("retry-after") === "string"),
  rules: [
    // https://docs.github.com/en/rest/overview/rate-limits-for-the-rest-api
    { statuses: [403, 429], message: /secondary rate/i, means: { ...throttled, retryAfter: 60_000, global: true } },
    { code: oneOf("RATE_LIMITED RATE_LIMIT graphql_rate_limit"), means: throttled }
  ]
}
