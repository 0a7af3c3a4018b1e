/** Something that holds calls back, in words for a person. It holds no secret. */
export interface Restraint {
  readonly kind: "circuit" | "window" | "pace" | "pause" | "reported limit" | "gentle start" | "bulkhead" | "rate limit"
  /** The calls that it covers, such as `GET /v1/reports/*` or `all calls`. */
  readonly scope: string
  readonly reason: string
}
