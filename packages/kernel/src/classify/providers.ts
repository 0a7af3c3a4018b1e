import type { Diagnosis, FaultTag } from "./Diagnosis.ts"
import type { Envelope } from "./envelope.ts"

/** The part of a diagnosis that decides what happens next. */
export type Ruling = Pick<Diagnosis, "tag" | "retryable" | "mayHaveApplied" | "state" | "code" | "retryAfter">

/** A rule holds when all the conditions that it has do. */
interface Rule {
  readonly statuses?: ReadonlyArray<number>
  readonly code?: RegExp
  /** A group named `state` gives the resource's state. */
  readonly message?: RegExp
  readonly quota?: RegExp
  /** The rule yields to a server that names a wait. */
  readonly unlessHinted?: true
  readonly means: Ruling
}

const oneOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`)

const refusal = (tag: FaultTag, retryable = false): Ruling => ({ tag, retryable, mayHaveApplied: false })

export const throttled = refusal("RateLimitError", true)
export const overloaded = refusal("ServerError", true)
export const busy = refusal("StateConflictError", true)
export const duplicate = refusal("AlreadyExistsError")
const exhausted = refusal("QuotaError")
const conflicting = refusal("StateConflictError")

/** The request that first used the key is still running, so the write is very much in doubt. */
const keyInUse: Ruling = { ...busy, mayHaveApplied: true }

const modelApis: ReadonlyArray<Rule> = [
  {
    code: oneOf(`insufficient_quota credit_balance_exhausted billing_hard_limit_reached billing_not_active
      (?:organization|project)_(?:spend|usage)_limit_exceeded (?:enforced|contract)_spend_limit_reached billing_error`),
    means: exhausted
  },
  { statuses: [400], message: /reached your specified|credit balance is too low/, means: exhausted },
  // One call is larger than the whole limit, so no wait makes room for it.
  { statuses: [413, 429], message: /^Request too large/, means: refusal("InvalidRequestError") },
  { code: oneOf("rate_limit_exceeded slow_down rate_limit_error ramp_limit_exceeded"), means: throttled },
  { code: oneOf("server_is_overloaded overloaded_error"), means: overloaded }
]

const google: ReadonlyArray<Rule> = [
  { quota: /PerDay/, means: exhausted },
  { statuses: [403, 429], message: /^Quota exceeded for quota .{0,300} per day\b/, means: exhausted },
  { code: oneOf("rateLimitExceeded userRateLimitExceeded RATE_LIMIT_EXCEEDED"), means: throttled },
  { code: oneOf("dailyLimitExceeded quotaExceeded storageQuotaExceeded BILLING_DISABLED"), means: exhausted },
  { code: oneOf("resourceNotReady"), means: busy },
  // Only a fresh read can resolve it, never the same request again.
  { statuses: [409], code: oneOf("ABORTED"), means: conflicting }
]

const aws: ReadonlyArray<Rule> = [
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

const azure: ReadonlyArray<Rule> = [
  { code: oneOf("ServerBusy"), means: { ...throttled, mayHaveApplied: true } },
  { code: oneOf("AnotherOperationInProgress"), means: busy }
]

const github: ReadonlyArray<Rule> = [
  { statuses: [403, 429], message: /secondary rate/i, means: { ...throttled, retryAfter: 60_000 } }
]

const stripe: ReadonlyArray<Rule> = [
  { code: oneOf("rate_limit lock_timeout"), means: throttled },
  { code: oneOf("idempotency_key_in_use"), means: keyInUse }
]

const ietf: ReadonlyArray<Rule> = [
  // The draft's "quota" is a rate limit's allowance.
  { code: oneOf("quota-exceeded abnormal-usage-detected"), means: throttled },
  { code: oneOf("temporary-reduced-capacity"), means: overloaded },
  {
    statuses: [409],
    message: /^(?=.*idempoten(?:cy|t)[ _-]?key).*(?:outstanding|in use|in.progress|being processed|still running)/is,
    means: keyInUse
  }
]

const openStack: ReadonlyArray<Rule> = [
  { code: oneOf("OverQuota IpAddressGenerationFailure"), means: exhausted },
  { statuses: [409], message: /No more IP addresses available/, means: exhausted },
  { statuses: [409], message: /while it is in task_state (?<state>[\w-]{1,40})/, means: busy },
  { statuses: [409], message: /while it is in vm_state (?<state>building)\b/, means: busy },
  { statuses: [409], message: /while it is in vm_state (?<state>[\w-]{1,40})/, means: conflicting },
  { statuses: [409], message: /^Instance \S{1,80} is (?<state>locked)/, means: conflicting },
  {
    statuses: [400],
    message: /status must be .{0,300}current status is:? '?(?<state>[a-z]{1,20}ing(?:-[a-z]{1,20})?)\b/is,
    means: busy
  },
  {
    statuses: [400],
    message: /status must be .{0,300}current status is:? '?(?<state>[\w-]{1,40})/is,
    means: conflicting
  },
  { statuses: [400], message: /Invalid (?:volume|snapshot|backup): .{0,300}status must be/is, means: conflicting },
  { statuses: [409], message: /Invalid state (?<state>PENDING_[A-Z]{1,20})/, means: busy },
  { statuses: [409], message: /Invalid state (?<state>[A-Z_]{1,40}) of/, means: conflicting },
  { statuses: [409], message: /is immutable and cannot be updated/, means: busy }
]

/** Wording that many servers share. It comes last, and throttles before quotas, as some call a rate limit a quota. */
const common: ReadonlyArray<Rule> = [
  { code: /^(?:rate_?limit(?:ed|_?exceeded)|too_?many_?requests)$/i, means: throttled },
  {
    statuses: [400, 403, 413, 420, 503],
    message: /rate limit (?:exceeded|reached)|\brate exceeded|too many requests/i,
    means: throttled
  },
  { statuses: [429], code: /quota_?(?:exceeded|exhausted)/i, unlessHinted: true, means: exhausted },
  { statuses: [429], means: throttled },
  { code: /quota_?(?:exceeded|exhausted)/i, means: exhausted },
  {
    statuses: [400, 403, 409, 413, 422, 500, 503, 507],
    message:
      /quota (?:exceeded|has been (?:met|exceeded))|exceeded (?:for )?quota|exceeds .{0,60}quota|(?:Volume|Snapshot|Backup)LimitExceeded/i,
    means: exhausted
  },
  {
    statuses: [400, 409, 422],
    code: /already_?(?:exists|allocated|owned)|(?<!no[nt]_?)Exists$|\.Duplicate$|^duplicate$/i,
    means: duplicate
  },
  {
    statuses: [409],
    message: /already (?:exists?|allocated|using|taken|registered)\b|\bduplicate\b/i,
    means: duplicate
  },
  {
    statuses: [409, 423],
    message: /\bin progress\b|\bis busy\b|\bbeing (?:created|updated|modified|deleted)\b|try again (?:later|shortly)/i,
    means: busy
  }
]

const rules = [modelApis, google, aws, azure, github, stripe, ietf, openStack, common].flat()

/** What the first rule that holds makes of an error body. Its `retryAfter` is for when the server names no wait. */
export const providerRuling = (status: number | undefined, body: Envelope, hinted: boolean): Ruling | undefined => {
  for (const rule of rules) {
    if (rule.statuses && (status === undefined || !rule.statuses.includes(status))) continue
    if (rule.unlessHinted && hinted) continue
    if (rule.quota && !body.quotas?.some((quota) => rule.quota?.test(quota))) continue
    const code = rule.code && body.codes.find((name) => rule.code?.test(name))
    const words = rule.message?.exec(body.message)
    if ((rule.code && code === undefined) || words === null) continue
    // A server that failed may be quoting another's refusal, after doing part of the work. Only a code is proof.
    const unproven = code === undefined && status !== undefined && status >= 500
    return { ...rule.means, code, state: words?.groups?.["state"], ...(unproven && { mayHaveApplied: true }) }
  }
  return undefined
}

const impliedStatuses: ReadonlyMap<string, number> = new Map([
  ["invalid_request_error", 400],
  ["authentication_error", 401],
  ["permission_error", 403],
  ["not_found_error", 404],
  ["request_too_large", 413],
  ["api_error", 500],
  ["server_error", 500],
  ["timeout_error", 504]
])

/** The status that an error would have had, had it not come inside a 200. */
export const impliedStatus = ({ codes, status }: Envelope): number | undefined =>
  status !== undefined && status >= 400 && status < 600
    ? status
    : codes.map((code) => impliedStatuses.get(code)).find(Boolean)
