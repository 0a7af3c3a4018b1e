// Provider SDKs send a request again after any rejection, even a write that may have been applied.
import { OutcomeUnknownError, type SeawallError } from "@seawall/core/Errors"
import * as Duration from "effect/Duration"
import { marksOf } from "../client/marks.ts"
import type { Outgoing, Terms } from "../client/terms.ts"

/** OpenAI's and Anthropic's SDKs number their tries in this header, from 0. */
const retryCountHeader = "x-stainless-retry-count"

export const isFromSdk = (request: Outgoing, terms: Terms<Response>): boolean =>
  terms.profile !== undefined || request.headers[retryCountHeader] !== undefined

const statusOf = (error: SeawallError): number => {
  if (error._tag === "AuthenticationError") return 401
  if (error._tag === "InvalidRequestError") return 400
  if (error._tag !== "GaveUpError") return 502
  return error.reason === "deadline" || error.last?._tag === "TimeoutError" ? 504 : 503
}

/** An error as a response, in the envelope that the OpenAI, Anthropic and Stripe SDKs all read. */
export const errorResponse = (error: SeawallError): Response => {
  const { _tag, message, retryAfter } = error
  const key = "idempotencyKey" in error ? error.idempotencyKey : undefined
  return Response.json(
    { type: "error", error: { type: "seawall_error", code: _tag, message, idempotency_key: key } },
    {
      status: statusOf(error),
      headers: {
        ...marksOf(error),
        ...(retryAfter && { "retry-after": String(Math.ceil(Duration.toSeconds(retryAfter))) })
      }
    }
  )
}

/**
 * The answer to an SDK that repeats a write which is not safe to repeat. Every failure that Seawall saw to its end
 * told the SDK to stop, so the earlier try was cut off, as by the SDK's own timeout, and may have been applied.
 */
export const refusalOfResend = (request: Outgoing, terms: Terms<Response>): Response | undefined => {
  const attempts = terms.callerMayRepeat ? 0 : Number(request.headers[retryCountHeader])
  return attempts > 0 ? errorResponse(new OutcomeUnknownError({ attempts })) : undefined
}
