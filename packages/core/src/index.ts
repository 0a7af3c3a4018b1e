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
export * as Journal from "./Journal.ts"
export * from "./JournalErrors.ts"
