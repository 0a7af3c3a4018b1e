export type { HttpOptions, RequestOptions } from "./client/options.ts"
export * as PolicyClient from "./PolicyClient.ts"
export * as Idempotency from "./server/idempotency.ts"
