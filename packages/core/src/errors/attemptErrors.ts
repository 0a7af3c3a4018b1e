/** The errors of one attempt. */
import { field, type Fields } from "#compat/errors"
import { type Category, faults, type FaultTag } from "@seawall/kernel/classify/Diagnosis"
import { safeCause } from "@seawall/kernel/redact"
import type * as Cause from "effect/Cause"
import type * as Duration from "effect/Duration"
import type { FaultDetails } from "./details.ts"
import { type ErrorClass, errorClass, type ErrorTypeId } from "./errorClass.ts"
import { faultMessage } from "./messages.ts"
import { recentSecrets } from "./recentSecrets.ts"

type Fault<Tag extends FaultTag> = Cause.YieldableError &
  Omit<FaultDetails, "message" | "retryAfter" | "retryable" | "mayHaveApplied"> & {
    readonly [ErrorTypeId]: (typeof faults)[Tag]["category"]
    readonly _tag: Tag
    readonly category: (typeof faults)[Tag]["category"]
    readonly retryAfter?: Duration.Duration | undefined
    readonly retryable: boolean
    readonly mayHaveApplied: boolean
  }

const faultFields = {
  status: field.optional(field.number),
  method: field.optional(field.string),
  retryable: field.boolean,
  mayHaveApplied: field.boolean
}

/** The class of an error of one attempt. `extraFields` are those of `Extra` that are encoded. */
const fault =
  <Self, Extra = unknown>() =>
  <Tag extends FaultTag>(
    tag: Tag,
    extraFields: Fields = {}
  ): ErrorClass<Self, Tag, [details?: FaultDetails & Extra], Fault<Tag> & Extra> => {
    const category: Category = faults[tag].category
    return errorClass(tag, category, { ...faultFields, ...extraFields }, (details: FaultDetails) => ({
      message: details.message ?? faultMessage(tag, details),
      ...(details.cause !== undefined && { cause: safeCause(details.cause, recentSecrets()) }),
      retryable: details.retryable ?? category === "transient",
      mayHaveApplied: details.mayHaveApplied ?? (category === "transient" && tag !== "RateLimitError")
    })) as never
  }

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
>()("AlreadyExistsError", { afterUnknownOutcome: field.optional(field.boolean) }) {}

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
