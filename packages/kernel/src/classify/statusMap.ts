import type { FaultTag } from "./Diagnosis.ts"

/** What a status means when neither the headers nor the body say more. */
export interface StatusRow {
  /** One status, or all those of a class that have no row of their own. */
  readonly status: number | "4xx" | "5xx"
  readonly tag: FaultTag
  readonly retryable: boolean
  readonly mayHaveApplied: boolean
  readonly meaning: string
}

const row = (
  status: StatusRow["status"],
  tag: FaultTag,
  next: "retry" | "stop",
  effect: "not applied" | "unknown",
  meaning: string
): StatusRow => ({ status, tag, retryable: next === "retry", mayHaveApplied: effect === "unknown", meaning })

const otherClientError = row("4xx", "InvalidRequestError", "stop", "not applied", "Any other refusal")
const otherServerError = row("5xx", "ServerError", "retry", "unknown", "Any other server fault")

export const statusRows: ReadonlyArray<StatusRow> = [
  row(400, "InvalidRequestError", "stop", "not applied", "The request is malformed"),
  row(401, "AuthenticationError", "stop", "not applied", "The credential is missing, wrong or expired"),
  row(402, "QuotaError", "stop", "not applied", "Payment is needed"),
  row(403, "PermissionError", "stop", "not applied", "The credential may not do this"),
  row(404, "NotFoundError", "stop", "not applied", "There is no such resource"),
  // Some servers send 408 when their own handler ran out of time, so it proves nothing.
  row(408, "TimeoutError", "retry", "unknown", "The server stopped waiting"),
  row(409, "StateConflictError", "stop", "not applied", "The resource's state does not allow the request"),
  row(410, "NotFoundError", "stop", "not applied", "The resource is gone for good"),
  row(412, "InvalidRequestError", "stop", "not applied", "A precondition is false; read the resource again"),
  row(413, "InvalidRequestError", "stop", "not applied", "The request is too large"),
  row(421, "NetworkError", "retry", "not applied", "The request came over the wrong connection"),
  row(422, "InvalidRequestError", "stop", "not applied", "The request's content is invalid"),
  row(423, "StateConflictError", "stop", "not applied", "The resource is locked"),
  row(425, "NetworkError", "retry", "not applied", "The request came before the TLS handshake ended"),
  row(429, "RateLimitError", "retry", "not applied", "Too many requests"),
  row(499, "InvalidRequestError", "stop", "unknown", "The request was cancelled while it ran"),
  otherClientError,
  row(500, "ServerError", "retry", "unknown", "The server failed"),
  row(501, "UnusableEndpointError", "stop", "not applied", "The server does not implement this"),
  row(502, "ServerError", "retry", "unknown", "A gateway got a bad reply"),
  row(503, "ServerError", "retry", "unknown", "The service is overloaded or down"),
  row(504, "ServerError", "retry", "unknown", "A gateway got no reply in time"),
  row(505, "UnusableEndpointError", "stop", "not applied", "The server does not speak this HTTP version"),
  row(506, "ServerError", "stop", "unknown", "Content negotiation is misconfigured"),
  row(507, "ServerError", "stop", "unknown", "The server's storage is full"),
  row(508, "ServerError", "stop", "unknown", "The server found a loop"),
  row(509, "ServerError", "stop", "unknown", "The server's bandwidth is used up"),
  row(510, "ServerError", "stop", "unknown", "The server needs an extension"),
  row(511, "UnusableEndpointError", "stop", "not applied", "The network needs a login"),
  row(520, "ServerError", "retry", "unknown", "Cloudflare got an unexpected reply from the origin"),
  row(521, "ServerError", "retry", "not applied", "The origin refused Cloudflare's connection"),
  row(522, "ServerError", "retry", "unknown", "The origin did not acknowledge Cloudflare"),
  row(523, "ServerError", "retry", "not applied", "Cloudflare cannot reach the origin"),
  row(524, "ServerError", "retry", "unknown", "The origin did not answer Cloudflare in time"),
  row(525, "ServerError", "retry", "not applied", "Cloudflare's TLS handshake with the origin failed"),
  row(526, "UnusableEndpointError", "stop", "not applied", "The origin's certificate is invalid"),
  row(529, "ServerError", "retry", "unknown", "The service is overloaded"),
  row(530, "ServerError", "stop", "not applied", "Cloudflare cannot resolve the origin"),
  otherServerError
]

const byStatus = new Map(statusRows.map((entry) => [entry.status, entry]))

/** The row for a status, or nothing if it is below 400. As RFC 9110 asks, one above 599 counts as a 5xx. */
export const statusRow = (status: number): StatusRow | undefined =>
  status >= 400 ? (byStatus.get(status) ?? (status < 500 ? otherClientError : otherServerError)) : undefined
