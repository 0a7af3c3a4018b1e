import type { Diagnosis, FaultTag } from "./Diagnosis.ts"
import { headerHint } from "./hints.ts"
import type { HeaderReader } from "./fields.ts"

type Row = readonly [name: string, tag: FaultTag, retryable: boolean, mayHaveApplied: boolean]

/** CANCELLED (1) has no row, because it is the caller's own doing. */
const rows: Readonly<Record<number, Row>> = {
  2: ["UNKNOWN", "ServerError", true, true],
  3: ["INVALID_ARGUMENT", "InvalidRequestError", false, false],
  4: ["DEADLINE_EXCEEDED", "TimeoutError", true, true],
  5: ["NOT_FOUND", "NotFoundError", false, false],
  6: ["ALREADY_EXISTS", "AlreadyExistsError", false, false],
  7: ["PERMISSION_DENIED", "PermissionError", false, false],
  8: ["RESOURCE_EXHAUSTED", "RateLimitError", true, false],
  9: ["FAILED_PRECONDITION", "StateConflictError", false, false],
  10: ["ABORTED", "StateConflictError", true, false],
  11: ["OUT_OF_RANGE", "InvalidRequestError", false, false],
  12: ["UNIMPLEMENTED", "UnusableEndpointError", false, false],
  13: ["INTERNAL", "ServerError", true, true],
  14: ["UNAVAILABLE", "ServerError", true, true],
  15: ["DATA_LOSS", "ServerError", false, true],
  16: ["UNAUTHENTICATED", "AuthenticationError", false, false]
}

/** Faults that share a status with others, and that only the message tells apart. */
const refinements: ReadonlyArray<readonly [status: number, message: RegExp, change: Partial<Diagnosis>]> = [
  // The message that was too large may be the reply.
  [8, /message .{0,40}larger than/, { tag: "InvalidRequestError", retryable: false, mayHaveApplied: true }],
  [8, /^Bandwidth exhausted/, { mayHaveApplied: true }],
  [8, /\bper ?day\b/i, { tag: "QuotaError", retryable: false }],
  [
    13,
    /^Request message serialization failure/,
    { tag: "InvalidRequestError", retryable: false, mayHaveApplied: false }
  ],
  [
    14,
    /^No connection established.{0,200}certificate/,
    { tag: "UnusableEndpointError", retryable: false, mayHaveApplied: false }
  ],
  [14, /^(?:No connection established|Name resolution failed)/, { tag: "NetworkError", mayHaveApplied: false }]
]

/** Classifies a gRPC status. `detail` is left to the caller, who knows the request's secrets. */
export const grpcDiagnosis = (
  status: number,
  message: string,
  metadata: HeaderReader,
  now: number
): Diagnosis | undefined => {
  const row = rows[status]
  if (row === undefined) return undefined
  const [code, tag, retryable, mayHaveApplied] = row
  const pushback = metadata("grpc-retry-pushback-ms")
  return {
    tag,
    retryable,
    mayHaveApplied,
    code,
    retryAfter: headerHint(metadata, now),
    ...refinements.find(([which, words]) => which === status && words.test(message))?.[2],
    // Unlike other hints, a pushback that is negative or unreadable means "do not retry".
    ...(typeof pushback === "string" && !/^\d+$/.test(pushback.trim()) && { retryable: false })
  }
}
