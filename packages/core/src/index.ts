export type { DurationInput } from "#compat/duration"
export * as Backoff from "./Backoff.ts"
export {
  AlreadyExistsError,
  type AttemptError,
  AuthenticationError,
  type ContentError,
  GaveUpError,
  InvalidRequestError,
  isSeawallError,
  NetworkError,
  NotFoundError,
  OutcomeUnknownError,
  PermissionError,
  type PolicyError,
  QuotaError,
  RateLimitError,
  type SeawallError,
  ServerError,
  StateConflictError,
  TimeoutError,
  type TransientError,
  UnusableEndpointError
} from "./Errors.ts"
export * as Fallback from "./Fallback.ts"
export { FallbackError } from "./FallbackError.ts"
export * as Journal from "./Journal.ts"
export * from "./JournalErrors.ts"
export * as OpenStack from "./OpenStack.ts"
export * as Policy from "./Policy.ts"
export * as Resource from "./Resource.ts"
