/** SDKs and frameworks have retry loops of their own. These answers keep them from sending a write twice. */
import { OutcomeUnknownError, type SeawallError } from "@seawall/core/Errors"
import { wordingOf } from "@seawall/core/adapter"
import * as Duration from "effect/Duration"
import * as Hash from "effect/Hash"
import type { HttpCall } from "../client/HttpCall.ts"
import { marksOf } from "../client/marks.ts"
import { isFromSdk, type Outgoing, retryCountHeader } from "../client/Outgoing.ts"
import type { Terms } from "../client/terms.ts"

/** The SDK itself obeys `x-should-retry`, but the Vercel AI SDK and LangChain go by status. They leave this one alone. */
const neverRetried = 400

const statusOf = (error: SeawallError, { callerMayRepeat }: Terms<Response>): number => {
  if (error._tag === "AuthenticationError") return 401
  if (error._tag === "InvalidRequestError") return 400
  if (error._tag !== "GaveUpError") return error._tag === "OutcomeUnknownError" && !callerMayRepeat ? neverRetried : 502
  // With no failure behind it, a call that is turned away until a known time has met a rate limit.
  const limited = (error.reason === "overloaded" || error.reason === "wait too long") && error.retryAfter !== undefined
  return (error.last === undefined ? limited : error.last._tag === "RateLimitError") ? 429 : wordingOf(error)[0]
}

/** An error as a response, in the envelope that the OpenAI, Anthropic and Stripe SDKs all read. */
const errorResponse = (error: SeawallError, terms: Terms<Response>): Response => {
  const { _tag, message, retryAfter } = error
  const key = "idempotencyKey" in error ? error.idempotencyKey : undefined
  return Response.json(
    { type: "error", error: { type: "seawall_error", code: _tag, message, idempotency_key: key } },
    {
      status: statusOf(error, terms),
      headers: {
        ...marksOf(error),
        ...(retryAfter && { "retry-after": String(Math.ceil(Duration.toSeconds(retryAfter))) })
      }
    }
  )
}

/** Long enough for an SDK to fetch a new token. */
const timeToResend = 120_000
const mostExpected = 10_000

/** The resends that one client expects. After a 401 an SDK may get a fresh token and try again, which is safe. */
export class ExpectedResends {
  private expected: Array<{ readonly request: number; readonly until: number }> = []

  add(request: Outgoing, now: number): void {
    this.expected = this.expected.filter(({ until }) => until > now).slice(-mostExpected)
    this.expected.push({ request: nameOf(request, triesBefore(request) + 1), until: now + timeToResend })
  }

  take(request: Outgoing, now: number): boolean {
    const name = nameOf(request, triesBefore(request))
    const index = this.expected.findIndex((each) => each.request === name && each.until > now)
    if (index >= 0) this.expected.splice(index, 1)
    return index >= 0
  }
}

const triesBefore = ({ headers }: Outgoing): number => Number(headers[retryCountHeader])

/** A form is encoded anew for each try, so only a body of text tells two requests to one address apart. */
const nameOf = ({ address, body, method }: Outgoing, tries: number): number =>
  Hash.string(`${tries} ${method} ${address} ${typeof body === "string" ? body : ""}`)

/**
 * The answer to an SDK that repeats a write which is not safe to repeat. Every failure that Seawall saw to its end,
 * but a 401, told the SDK to stop. So the earlier try was cut off, as by the SDK's own timeout, and may have been applied.
 */
export const refusalOfResend = ({ call, request, resends }: SdkCall): Response | undefined => {
  const attempts = call.terms.callerMayRepeat ? 0 : triesBefore(request)
  if (!(attempts > 0) || resends.take(request, call.idleLimit.timers.now())) return undefined
  return errorResponse(new OutcomeUnknownError({ attempts }), call.terms)
}

export interface SdkCall {
  readonly call: HttpCall<Response>
  readonly request: Outgoing
  readonly resends: ExpectedResends
}

/** The response that a failed call resolves with, if there is one. An SDK would retry any rejection. */
export const responseFor = (error: SeawallError, { call, request, resends }: SdkCall): Response | undefined => {
  const { terms } = call
  if (terms.sdkWouldRepeat && error._tag === "AuthenticationError") resends.add(request, call.idleLimit.timers.now())
  if (terms.sdkWouldRepeat && error._tag === "OutcomeUnknownError") call.dropLast(error)
  const answersSdk = terms.profile !== undefined || isFromSdk(request)
  return call.lastResponse(error) ?? (answersSdk ? errorResponse(error, terms) : undefined)
}
