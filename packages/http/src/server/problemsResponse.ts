import type { HttpServerResponse } from "@effect/platform/HttpServerResponse"
import type { AttemptError, SeawallError } from "@seawall/core/Errors"
import type { FallbackError } from "@seawall/core/FallbackError"
import * as Duration from "effect/Duration"
import { marksOf } from "../client/Call.ts"
import { problem, retryAfter } from "./problem.ts"

export type Failure = SeawallError | FallbackError

/** The words are fixed, since anything from the error would show the upstream's address or its body. */
type Wording = readonly [status: number, code: string, title: string, detail: string]

const later = "Try again later."

const wordings = {
  missing: [404, "not_found", "The resource does not exist", "Check the name or id."],
  duplicate: [409, "already_exists", "The resource exists already", "Use it, or choose another name."],
  conflict: [409, "state_conflict", "The resource's state does not allow this", "Check its state first."],
  refused: [502, "upstream_refused", "A dependency refused this service's request", "Tell the service's operator."],
  failed: [502, "upstream_failed", "A dependency failed", later],
  unknown: [
    502,
    "outcome_unknown",
    "The outcome is unknown",
    "It may have been applied. Check before you send it again."
  ],
  unavailable: [503, "upstream_unavailable", "A dependency is unavailable", later],
  slow: [504, "upstream_timeout", "A dependency did not answer in time", later]
} as const satisfies Record<string, Wording>

const timedOut = (error: AttemptError | undefined): boolean => error?._tag === "TimeoutError" || error?.status === 504

const wordingOf = (error: Failure): Wording => {
  switch (error._tag) {
    case "NotFoundError":
      return wordings.missing
    case "AlreadyExistsError":
      return wordings.duplicate
    case "StateConflictError":
      return wordings.conflict
    case "OutcomeUnknownError":
      return wordings.unknown
    case "GaveUpError":
      return error.reason === "deadline" || timedOut(error.last) ? wordings.slow : wordings.unavailable
    case "FallbackError":
    case "RateLimitError":
      return wordings.unavailable
    default:
      if (error.category === "content") return wordings.refused
      return timedOut(error) ? wordings.slow : wordings.failed
  }
}

/** A fault that may pass and that no policy has retried is left to the caller, as is an answer about a resource. */
const marksFor = (error: Failure, status: number): Readonly<Record<string, string>> | undefined => {
  if (error._tag === "FallbackError") return marksOf({ _tag: "GaveUpError" })
  return "retryable" in error && (error.retryable || status < 500) ? undefined : marksOf(error)
}

export const responseFor = (error: Failure, ownStatus: number | undefined): HttpServerResponse => {
  const [usual, ...words] = wordingOf(error)
  const status = ownStatus ?? usual
  const wait = error.retryAfter && retryAfter(Duration.toMillis(error.retryAfter))
  return problem(status, ...words, { ...wait, ...marksFor(error, status) })
}
