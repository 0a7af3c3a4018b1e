import { type Category, faults, type FaultTag } from "@seawall/kernel/Diagnosis"
import type * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Predicate from "effect/Predicate"
import type * as Redacted from "effect/Redacted"
import * as Schema from "effect/Schema"
import { faultMessage, gaveUpMessage, outcomeUnknownMessage } from "./internal/messages.ts"

/** The brand of Seawall's errors. A `_tag` is not enough, since a user may have a `TimeoutError` too. */
export const ErrorTypeId: unique symbol = Symbol.for("seawall/Error")

/** What may be known about a failed attempt. Give what you have when you build an error in `classify`. */
export interface FaultDetails {
  readonly message?: string | undefined
  readonly status?: number | undefined
  /** The provider's or the transport's own name for the fault. */
  readonly code?: string | undefined
  /** The provider's own words. */
  readonly detail?: string | undefined
  /** The least time to wait before another attempt. */
  readonly retryAfter?: Duration.DurationInput | undefined
  /** Whether another attempt could succeed. True by default for transient errors. */
  readonly retryable?: boolean | undefined
  /** False only when the request provably had no effect. True by default for server, timeout and network errors. */
  readonly mayHaveApplied?: boolean | undefined
  readonly method?: string | undefined
  /** The request's address, without credentials, query or fragment. */
  readonly url?: string | undefined
  readonly idempotencyKey?: string | undefined
  /** The start of the response's body. It may echo the request, so it is redacted and never encoded. */
  readonly body?: Redacted.Redacted | undefined
  readonly cause?: unknown
}

type Fault<Tag extends FaultTag> = Cause.YieldableError &
  Omit<FaultDetails, "message" | "retryAfter" | "retryable" | "mayHaveApplied"> & {
    readonly [ErrorTypeId]: (typeof faults)[Tag]["category"]
    readonly _tag: Tag
    readonly category: (typeof faults)[Tag]["category"]
    readonly retryAfter?: Duration.Duration | undefined
    readonly retryable: boolean
    readonly mayHaveApplied: boolean
  }

/** An error class that is also its own Schema. */
interface ErrorClass<
  Self,
  Tag extends string,
  Arguments extends ReadonlyArray<unknown>,
  Instance
> extends Schema.Schema<Self, { readonly _tag: Tag; readonly message: string; readonly [field: string]: unknown }> {
  new (...details: Arguments): Instance
  readonly _tag: Tag
}

interface CommonDetails {
  readonly message?: string | undefined
  readonly retryAfter?: Duration.DurationInput | undefined
}

/** What `HttpApiSchema.annotations({ status })` sets. It is named here so that @effect/platform stays optional. */
const ApiStatus = Symbol.for("@effect/platform/HttpApiSchema/AnnotationStatus")

/** The status with which an HttpApi answers. The rest are the upstream's doing, and so 502, even its 401 or 403. */
const apiStatuses: Readonly<Record<string, number>> = {
  NotFoundError: 404,
  AlreadyExistsError: 409,
  StateConflictError: 409,
  RateLimitError: 503,
  GaveUpError: 503,
  TimeoutError: 504
}

const errorClass = <Details extends CommonDetails>(
  tag: string,
  category: string,
  fields: Schema.Struct.Fields,
  complete: (details: Details) => { readonly message: string }
): unknown => {
  const Base = Schema.TaggedError<object>()(
    tag,
    {
      ...fields,
      message: Schema.String,
      retryAfter: Schema.optional(Schema.DurationFromMillis),
      cause: Schema.optional(Schema.Defect)
    },
    { [ApiStatus]: apiStatuses[tag] ?? 502 }
  ) as unknown as new (fields: object, skipValidation: true) => object

  return class extends Base {
    constructor(details = {} as Details) {
      const known: Record<string, unknown> = {}
      for (const name in details) if (details[name] !== undefined) known[name] = details[name]
      if (details.retryAfter !== undefined) known["retryAfter"] = Duration.decode(details.retryAfter)
      super(Object.assign(known, complete(details)), true)
    }
    get [ErrorTypeId](): string {
      return category
    }
    get category(): string {
      return category
    }
  }
}

const text = Schema.optional(Schema.String)

const faultFields = {
  status: Schema.optional(Schema.Number),
  code: text,
  detail: text,
  retryable: Schema.Boolean,
  mayHaveApplied: Schema.Boolean,
  method: text,
  url: text,
  idempotencyKey: text
}

const fault =
  <Self, Extra = unknown>() =>
  <Tag extends FaultTag>(
    tag: Tag,
    extraFields: Schema.Struct.Fields = {}
  ): ErrorClass<Self, Tag, [details?: FaultDetails & Extra], Fault<Tag> & Extra> => {
    const category: Category = faults[tag].category
    return errorClass(tag, category, { ...faultFields, ...extraFields }, (details: FaultDetails) => ({
      message: details.message ?? faultMessage(tag, details),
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
>()("AlreadyExistsError", { afterUnknownOutcome: Schema.optional(Schema.Boolean) }) {}

/** The address, its certificate or its protocol cannot work. */
export class UnusableEndpointError extends fault<UnusableEndpointError>()("UnusableEndpointError") {}

/** The resource's `state` does not allow the request. It is `retryable` while the resource is in transition. */
export class StateConflictError extends fault<StateConflictError, { readonly state?: string | undefined }>()(
  "StateConflictError",
  { state: text }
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

/** What is known about a call that a policy ended. */
export interface EndingDetails extends CommonDetails {
  /** The policy's name. */
  readonly policy?: string | undefined
  readonly attempts: number
  /** Why the last attempt failed. Absent when none was made. */
  readonly last?: AttemptError | undefined
}

type Ending<Tag extends string, Kind extends string, Details> = Cause.YieldableError &
  Omit<Details, keyof CommonDetails> & {
    readonly [ErrorTypeId]: Kind
    readonly _tag: Tag
    readonly category: Kind
    /** How long until another call is worth making, when that is known. */
    readonly retryAfter?: Duration.Duration | undefined
  }

const ending =
  <Self, Details extends EndingDetails>() =>
  <Tag extends string, Kind extends string>(
    tag: Tag,
    category: Kind,
    fields: Schema.Struct.Fields,
    describe: (details: Details) => string
  ): ErrorClass<Self, Tag, [details: Details], Ending<Tag, Kind, Details>> =>
    errorClass(
      tag,
      category,
      { ...fields, policy: text, attempts: Schema.Number, last: lastError },
      (details: Details) => ({
        message: details.message ?? describe(details),
        ...(details.last && { cause: details.last })
      })
    ) as never

export interface GaveUpDetails extends EndingDetails {
  readonly reason: GaveUpReason
}

/** The policy stopped trying, for the `reason` given. An enclosing policy does not retry it. */
export class GaveUpError extends ending<GaveUpError, GaveUpDetails>()(
  "GaveUpError",
  "gave-up",
  { reason: Schema.Literal(...reasons) },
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
  { idempotencyKey: text },
  outcomeUnknownMessage
) {}

/** Every error that a policy adds to an effect's own. */
export type PolicyError = ContentError | StateConflictError | OutcomeUnknownError | GaveUpError

export type SeawallError = PolicyError | TransientError

/** Whether a value is one of Seawall's errors, and not a namesake. */
export const isSeawallError = (value: unknown): value is SeawallError => Predicate.hasProperty(value, ErrorTypeId)
