/** What a server tells its own callers about an error. Nothing that came from the upstream is in it. */
import type { FaultTag } from "@seawall/kernel/classify/Diagnosis"

export type Wording = readonly [status: number, code: string, title: string, detail: string]

export type WordedTag = FaultTag | "GaveUpError" | "OutcomeUnknownError" | "FallbackError"

const later = "Try again later."
const failed: Wording = [502, "upstream_failed", "A dependency failed", later]
const unavailable: Wording = [503, "upstream_unavailable", "A dependency is unavailable", later]

/** Even the upstream's 401 or 403 is a 502, since the caller's own credential is not at fault. */
const refused: Wording = [
  502,
  "upstream_refused",
  "A dependency refused this service's request",
  "Tell the service's operator."
]

export const wordings: Readonly<Record<WordedTag, Wording>> = {
  InvalidRequestError: refused,
  AuthenticationError: refused,
  PermissionError: refused,
  QuotaError: refused,
  UnusableEndpointError: refused,
  NotFoundError: [404, "not_found", "The resource does not exist", "Check the name or id."],
  AlreadyExistsError: [409, "already_exists", "The resource already exists", "Use it, or choose another name."],
  StateConflictError: [409, "state_conflict", "The resource's state does not allow this", "Check its state first."],
  ServerError: failed,
  NetworkError: failed,
  TimeoutError: [504, "upstream_timeout", "A dependency did not answer in time", later],
  RateLimitError: unavailable,
  GaveUpError: unavailable,
  FallbackError: unavailable,
  // The Vercel AI SDK and LangChain resend after any 5xx, and one or the other after 409 and 424. Both leave a 400 alone.
  OutcomeUnknownError: [
    400,
    "outcome_unknown",
    "The outcome is unknown",
    "It may have been applied. Check before you send it again."
  ]
}

interface Worded {
  readonly _tag: WordedTag
  readonly status?: number | undefined
  readonly reason?: string | undefined
  readonly last?: Worded | undefined
}

const timedOut = (error: Worded | undefined): boolean => error?._tag === "TimeoutError" || error?.status === 504

/** How to word an error. Whatever came of a dependency's slowness is a 504. */
export const wordingOf = (error: Worded): Wording => {
  const slow =
    error._tag === "GaveUpError"
      ? error.reason === "deadline" || timedOut(error.last)
      : error._tag === "ServerError" && timedOut(error)
  return wordings[slow ? "TimeoutError" : error._tag]
}
