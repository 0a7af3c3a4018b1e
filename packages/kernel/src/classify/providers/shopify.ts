import { throttled } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

// https://shopify.dev/docs/apps/build/apis/graphql-admin/rate-limits
export const shopify: Provider = {
  hidesErrors: (_, { method, url }) => method === "POST" && url?.pathname.endsWith("/graphql.json") === true,
  rules: [{ code: oneOf("THROTTLED"), means: throttled }]
}
