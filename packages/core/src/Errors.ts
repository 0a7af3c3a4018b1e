import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import { ending, type EndingDetails, ErrorTypeId, fault } from "./errors/errorClass.ts"
import { gaveUpMessage, outcomeUnknownMessage } from "./errors/messages.ts"

export { ErrorTypeId }

/** The server refused the request as it was written. */
export class InvalidRequestError extends fault<InvalidRequestError>()("InvalidRequestError") {}

/** The credential is missing, wrong or expired. */
export class AuthenticationError extends fault<AuthenticationError>()("AuthenticationError") {}

/** The credential is not allowed to do this. */
export class PermissionError extends fault<PermissionError>()("PermissionError") {}

/** A quota or spending limit is used up. Unlike a rate limit, waiting a little does not help. */
export class QuotaError extends fault<QuotaError>()("QuotaError") {}

/** The resource does not exist. */
export class NotFoundError extends fault<NotFoundError>()("NotFoundError") {}

/** The resource exists already. `afterUnknownOutcome` says that an earlier attempt of this call may have made it. */
export class AlreadyExistsError extends fault<
  AlreadyExistsError,
  { readonly afterUnknownOutcome?: boolean | undefined }
>()("AlreadyExistsError", { afterUnknownOutcome: Schema.optional(Schema.Boolean) }) {}

/** The address, its certificate or its protocol cannot work. */
export class UnusableEndpointError extends fault<UnusableEndpointError>()("UnusableEndpointError") {}

/** The resource's `state` does not allow the request. It is `retryable` while the resource is in transition. */
export class StateConflictError extends fault<StateConflictError, { readonly state?: string | undefined }>()(
  "StateConflictError"
) {}

/** The server is throttling this caller. */
export class RateLimitError extends fault<RateLimitError>()("RateLimitError") {}

/** The server failed. */
export class ServerError extends fault<ServerError>()("ServerError") {}

/** An attempt took too long. */
export class TimeoutError extends fault<TimeoutError>()("TimeoutError") {}

/** The connection failed. */
export class NetworkError extends fault<NetworkError>()("NetworkError") {}

/** An error that the same request would meet again. */
export type ContentError =
  | InvalidRequestError
  | AuthenticationError
  | PermissionError
  | QuotaError
  | NotFoundError
  | AlreadyExistsError
  | UnusableEndpointError

/** An error that may pass by itself. */
export type TransientError = RateLimitError | ServerError | TimeoutError | NetworkError

/** Why one attempt failed. */
export type AttemptError = ContentError | StateConflictError | TransientError

export const faultClasses = {
  InvalidRequestError,
  AuthenticationError,
  PermissionError,
  QuotaError,
  NotFoundError,
  AlreadyExistsError,
  UnusableEndpointError,
  StateConflictError,
  RateLimitError,
  ServerError,
  TimeoutError,
  NetworkError
} as const

const lastError = Schema.optional(Schema.Union(...Object.values(faultClasses)))

const reasons = [
  "attempts",
  "deadline",
  "budget",
  "circuit open",
  "overloaded",
  "wait too long",
  "store down",
  "not retryable"
] as const

export type GaveUpReason = (typeof reasons)[number]

export interface GaveUpDetails extends EndingDetails {
  readonly reason: GaveUpReason
}

/** The policy stopped trying, for the `reason` given. An enclosing policy does not retry it. */
export class GaveUpError extends ending<GaveUpError, GaveUpDetails>()(
  "GaveUpError",
  "gave-up",
  { reason: Schema.Literal(...reasons), last: lastError },
  gaveUpMessage
) {}

export interface OutcomeUnknownDetails extends EndingDetails {
  /** Send the write again with this key, and the server will not apply it twice. */
  readonly idempotencyKey?: string | undefined
}

/** A write may have been applied. Find out before you send it again. */
export class OutcomeUnknownError extends ending<OutcomeUnknownError, OutcomeUnknownDetails>()(
  "OutcomeUnknownError",
  "outcome-unknown",
  { last: lastError, idempotencyKey: Schema.optional(Schema.String) },
  outcomeUnknownMessage
) {}

/** Every error that a policy adds to an effect's own. */
export type PolicyError = ContentError | StateConflictError | OutcomeUnknownError | GaveUpError

export type SeawallError = PolicyError | TransientError

/** Whether a value is one of Seawall's errors, and not a namesake. */
export const isSeawallError = (value: unknown): value is SeawallError => Predicate.hasProperty(value, ErrorTypeId)
