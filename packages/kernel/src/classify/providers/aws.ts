import { busy, conflicting, exhausted, overloaded, refusal, throttled } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const aws: Provider = {
  rules: [
    // The codes that the SDK retries: https://github.com/smithy-lang/smithy-typescript, packages/core, service-error-classification
    { code: oneOf("LimitExceededException"), message: /maximum number|quota/i, means: exhausted },
    { code: oneOf("ServiceQuotaExceededException"), means: exhausted },
    { statuses: [409], code: oneOf("LimitExceeded"), means: exhausted },
    { code: oneOf("TransactionInProgressException"), means: { ...throttled, mayHaveApplied: true } },
    {
      code: oneOf(`Throttling ThrottlingException ThrottledException RequestThrottled RequestThrottledException SlowDown
      ProvisionedThroughputExceededException PriorRequestNotComplete LimitExceededException RequestLimitExceeded
      EC2ThrottledException BandwidthLimitExceeded TooManyRequestsException`),
      means: throttled
    },
    {
      code: oneOf("RequestTimeout RequestTimeoutException"),
      means: { tag: "TimeoutError", retryable: true, mayHaveApplied: true }
    },
    { code: oneOf("IDPCommunicationError"), means: overloaded },
    {
      code: oneOf(`RequestTimeTooSkewed RequestExpired RequestInTheFuture ExpiredToken ExpiredTokenException
      InvalidSignatureException SignatureDoesNotMatch UnrecognizedClientException InvalidClientTokenId AuthFailure`),
      means: refusal("AuthenticationError")
    },
    { statuses: [400], code: oneOf("AccessDenied AccessDeniedException"), means: refusal("PermissionError") },
    {
      statuses: [400],
      code: oneOf(String.raw`ResourceNotFoundException \w+\.NotFound`),
      means: refusal("NotFoundError")
    },
    { code: oneOf("OperationAborted ConditionalRequestConflict TransactionConflictException"), means: busy },
    { statuses: [400], code: oneOf("IncorrectState IncorrectInstanceState"), means: conflicting }
  ]
}
