/** The core's error classes, with types that need no Effect. */
import * as Core from "@seawall/core/Errors"
import type * as Types from "./types/errors.ts"

type Named<Tag> = Extract<Types.SeawallError, { readonly _tag: Tag }>

type FaultClass<Instance, Extra = unknown> = new (details?: Types.FaultDetails & Extra) => Instance

type EndingClass<Instance> = new (
  details: Omit<Instance, keyof Error | "_tag" | "category"> & { readonly message?: string | undefined }
) => Instance

/** The server refused the request as it was written. */
export const InvalidRequestError = Core.InvalidRequestError as unknown as FaultClass<InvalidRequestError>
export type InvalidRequestError = Named<"InvalidRequestError">

/** The credential is missing, wrong or expired. */
export const AuthenticationError = Core.AuthenticationError as unknown as FaultClass<AuthenticationError>
export type AuthenticationError = Named<"AuthenticationError">

/** The credential is not allowed to do this. */
export const PermissionError = Core.PermissionError as unknown as FaultClass<PermissionError>
export type PermissionError = Named<"PermissionError">

/** A quota or spending limit is used up. Unlike a rate limit, waiting a little does not help. */
export const QuotaError = Core.QuotaError as unknown as FaultClass<QuotaError>
export type QuotaError = Named<"QuotaError">

/** The resource does not exist. */
export const NotFoundError = Core.NotFoundError as unknown as FaultClass<NotFoundError>
export type NotFoundError = Named<"NotFoundError">

/** The resource exists already. `afterUnknownOutcome` says that an earlier attempt of this call may have made it. */
export const AlreadyExistsError = Core.AlreadyExistsError as unknown as FaultClass<AlreadyExistsError>
export type AlreadyExistsError = Named<"AlreadyExistsError">

/** The address, its certificate or its protocol cannot work. */
export const UnusableEndpointError = Core.UnusableEndpointError as unknown as FaultClass<UnusableEndpointError>
export type UnusableEndpointError = Named<"UnusableEndpointError">

/** The resource's `state` does not allow the request. It is `retryable` while the resource is in transition. */
export const StateConflictError = Core.StateConflictError as unknown as FaultClass<
  StateConflictError,
  { readonly state?: string | undefined }
>
export type StateConflictError = Named<"StateConflictError">

/** The server is throttling this caller. */
export const RateLimitError = Core.RateLimitError as unknown as FaultClass<RateLimitError>
export type RateLimitError = Named<"RateLimitError">

/** The server failed. */
export const ServerError = Core.ServerError as unknown as FaultClass<ServerError>
export type ServerError = Named<"ServerError">

/** An attempt took too long. */
export const TimeoutError = Core.TimeoutError as unknown as FaultClass<TimeoutError>
export type TimeoutError = Named<"TimeoutError">

/** The connection failed. */
export const NetworkError = Core.NetworkError as unknown as FaultClass<NetworkError>
export type NetworkError = Named<"NetworkError">

/** The policy stopped trying, for the `reason` given. An enclosing policy does not retry it. */
export const GaveUpError = Core.GaveUpError as unknown as EndingClass<GaveUpError>
export type GaveUpError = Named<"GaveUpError">

/** A write may have been applied. Find out before you send it again. */
export const OutcomeUnknownError = Core.OutcomeUnknownError as unknown as EndingClass<OutcomeUnknownError>
export type OutcomeUnknownError = Named<"OutcomeUnknownError">

/** Whether a value is one of Seawall's errors, and not a namesake. */
export const isSeawallError = Core.isSeawallError as unknown as (value: unknown) => value is Types.SeawallError
