import type { HttpServerResponse } from "@effect/platform/HttpServerResponse"
import type { AttemptError, SeawallError } from "@seawall/core/Errors"
import type { FallbackError } from "@seawall/core/FallbackError"
import { type Wording, wordings } from "@seawall/core/adapter"
import * as Duration from "effect/Duration"
import { marksOf } from "../client/marks.ts"
import { problem, retryAfter } from "./problem.ts"

export type Failure = SeawallError | FallbackError

const timedOut = (error: AttemptError | undefined): boolean => error?._tag === "TimeoutError" || error?.status === 504

const wordingOf = (error: Failure): Wording => {
  const slow =
    error._tag === "GaveUpError"
      ? error.reason === "deadline" || timedOut(error.last)
      : error._tag === "ServerError" && timedOut(error)
  return wordings[slow ? "TimeoutError" : error._tag]
}

/** A fault that may pass and that no policy has retried is left to the caller, as is an answer about a resource. */
const marksFor = (error: Failure, status: number): Readonly<Record<string, string>> | undefined => {
  if (error._tag === "FallbackError") return marksOf({ _tag: "GaveUpError" })
  return "retryable" in error && (error.retryable || status < 500) ? undefined : marksOf(error)
}

/** The headers that say when to try again, or not to. */
export const headersFor = (error: Failure, status: number): Readonly<Record<string, string>> => ({
  ...(error.retryAfter && retryAfter(Duration.toMillis(error.retryAfter))),
  ...marksFor(error, status)
})

export const responseFor = (error: Failure, ownStatus: number | undefined): HttpServerResponse => {
  const [usual, ...words] = wordingOf(error)
  const status = ownStatus ?? usual
  return problem(status, ...words, headersFor(error, status))
}
