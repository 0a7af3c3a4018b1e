import type { SeawallError } from "@seawall/core/Errors"
import * as Duration from "effect/Duration"
import { marksOf } from "../client/Call.ts"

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
