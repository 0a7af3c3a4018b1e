import { describe, expect, it } from "vitest"
import { headerReader } from "../src/classify/fields.ts"
import {
  classifyHiddenError,
  classifyPayload,
  classifyResponse,
  mayHideError
} from "../src/classify/classifyResponse.ts"
import { finishedHeader } from "../src/classify/Diagnosis.ts"
import { statusRow, statusRows } from "../src/classify/statusMap.ts"

const post = { method: "POST", url: undefined, headers: {} }
const now = Date.UTC(2027, 2, 3, 8, 30)

const classify = (status: number, body?: unknown, headers: object = {}) =>
  classifyResponse({ status, header: headerReader(headers), body }, now)

const stop = (tag: string) => ({ tag, retryable: false, mayHaveApplied: false })
const throttled = { tag: "RateLimitError", retryable: true, mayHaveApplied: false }
const overloaded = { tag: "ServerError", retryable: true, mayHaveApplied: false }
const failed = { tag: "ServerError", retryable: true, mayHaveApplied: true }
const busy = { tag: "StateConflictError", retryable: true, mayHaveApplied: false }
const quota = stop("QuotaError")
const duplicate = stop("AlreadyExistsError")
const conflict = stop("StateConflictError")
const invalid = stop("InvalidRequestError")

describe("a bare status", () => {
  it("follows the status map", () => {
    for (let status = 100; status < 1000; status++) {
      const row = statusRow(status)
      expect(row === undefined).toBe(status < 400)
      expect(classify(status)).toStrictEqual(
        row && { tag: row.tag, retryable: row.retryable, mayHaveApplied: row.mayHaveApplied, status }
      )
    }
  })

  it("has one row", () => {
    expect(new Set(statusRows.map(({ status }) => status)).size).toBe(statusRows.length)
  })

  it.each([
    [408, { tag: "TimeoutError", retryable: true }],
    [418, invalid],
    [501, stop("UnusableEndpointError")],
    [505, stop("UnusableEndpointError")],
    [503, failed],
    [522, failed],
    [529, failed],
    [521, overloaded],
    [599, failed]
  ])("%i", (status, expected) => {
    expect(classify(status)).toMatchObject(expected)
  })
})

const openai = (code: string | null, message = "No.", type = "requests") => ({
  error: { message, type, param: null, code }
})
const anthropic = (type: string, error_code?: string, message = "No.") => ({
  type: "error",
  error: { type, message, details: { error_code } }
})
const google = (code: number, status: string, rest: object = {}) => ({
  error: { code, status, message: "No.", ...rest }
})
const aws = (name: string, message = "No.") => ({ __type: `com.amazonaws#${name}`, message })
const nova = (message: string) => ({ conflictingRequest: { code: 409, message } })
const cinder = (message: string) => ({ badRequest: { code: 400, message: `Invalid volume: ${message}` } })
const neutron = (type: string, message = "No.") => ({ NeutronError: { type, message, detail: "" } })
const octavia = (faultstring: string) => ({ faultcode: "Client", faultstring, debuginfo: null })
const problem = (name: string) => ({ type: `https://iana.org/assignments/http-problem-types#${name}`, title: "No." })
const violation = (quotaId: string) => ({ details: [{ violations: [{ quotaId }] }, { retryDelay: "34.5s" }] })

const providers: Record<string, ReadonlyArray<[number, object, object]>> = {
  OpenAI: [
    [429, openai("rate_limit_exceeded", "Limit reached. Please try again in 2s."), { ...throttled, retryAfter: 2000 }],
    [429, openai("slow_down"), throttled],
    [429, openai("credit_balance_exhausted"), quota],
    [429, openai("project_spend_limit_exceeded"), quota],
    [429, openai("organization_usage_limit_exceeded"), quota],
    [429, openai(null, "No.", "insufficient_quota"), quota],
    [429, openai("rate_limit_exceeded", "Request too large for small on tokens per min"), invalid],
    [503, openai("server_is_overloaded"), overloaded],
    [
      400,
      openai("context_length_exceeded", "Too long."),
      { ...invalid, code: "context_length_exceeded", detail: "Too long." }
    ]
  ],
  Anthropic: [
    [429, anthropic("rate_limit_error", "ramp_limit_exceeded"), throttled],
    [429, anthropic("rate_limit_error", "contract_spend_limit_reached"), quota],
    [400, anthropic("invalid_request_error", undefined, "You have reached your specified limits."), quota],
    [402, anthropic("billing_error"), quota],
    [529, anthropic("overloaded_error"), overloaded],
    [500, anthropic("api_error"), failed]
  ],
  Azure: [
    [429, { error: { code: "429", message: "Please retry after 6 seconds." } }, { ...throttled, retryAfter: 6000 }],
    [409, { error: { code: "AnotherOperationInProgress", message: "No." } }, busy],
    [409, { error: { code: "QuotaExceeded", message: "No." } }, quota]
  ],
  Google: [
    [429, google(429, "RESOURCE_EXHAUSTED", violation("RequestsPerMinute")), { ...throttled, retryAfter: 34_500 }],
    [429, [google(429, "RESOURCE_EXHAUSTED", violation("RequestsPerDayPerProject"))], quota],
    [
      429,
      google(429, "RESOURCE_EXHAUSTED", { details: [{ retryDelay: { seconds: "2", nanos: 5e8 } }] }),
      { retryAfter: 2500 }
    ],
    [
      429,
      google(429, "RESOURCE_EXHAUSTED", {
        message: "Quota exceeded for quota metric 'Reads' and limit 'Reads per minute'"
      }),
      throttled
    ],
    [
      429,
      google(429, "RESOURCE_EXHAUSTED", {
        message: "Quota exceeded for quota metric 'Reads' and limit 'Reads per day'"
      }),
      quota
    ],
    [403, google(403, "", { message: "Quota exceeded", errors: [{ reason: "userRateLimitExceeded" }] }), throttled],
    [403, google(403, "", { errors: [{ reason: "dailyLimitExceeded" }] }), quota],
    [409, google(409, "ABORTED"), conflict],
    [409, google(409, "ALREADY_EXISTS"), duplicate]
  ],
  AWS: [
    [400, aws("ThrottlingException"), { ...throttled, code: "ThrottlingException" }],
    [400, aws("LimitExceededException"), throttled],
    [400, aws("LimitExceededException", "The maximum number of streams exists"), quota],
    [403, aws("RequestThrottled"), throttled],
    [509, aws("BandwidthLimitExceeded"), throttled],
    [400, aws("TransactionInProgressException"), { retryable: true, mayHaveApplied: true }],
    [400, aws("RequestTimeout"), { tag: "TimeoutError", retryable: true }],
    [403, aws("RequestTimeTooSkewed"), stop("AuthenticationError")],
    [400, aws("ResourceAlreadyExistsException"), duplicate]
  ],
  GitHub: [
    [403, { message: "You have exceeded a secondary rate limit." }, { ...throttled, retryAfter: 60_000 }],
    [422, { message: "Validation Failed", errors: [{ code: "already_exists" }] }, duplicate]
  ],
  Stripe: [
    [429, { error: { code: "lock_timeout" } }, throttled],
    [400, { error: { code: "rate_limit" } }, throttled],
    [400, { error: { type: "idempotency_error" } }, invalid],
    [409, { error: { code: "idempotency_key_in_use" } }, { ...busy, mayHaveApplied: true }]
  ],
  "the IETF's drafts": [
    [429, problem("quota-exceeded"), throttled],
    [503, problem("temporary-reduced-capacity"), overloaded],
    [409, { title: "A request is outstanding for this Idempotency-Key" }, { ...busy, mayHaveApplied: true }],
    [422, { title: "Idempotency-Key is already used" }, invalid]
  ],
  OpenStack: [
    [409, nova("Cannot 'stop' instance 7 while it is in task_state rebooting"), { ...busy, state: "rebooting" }],
    [409, nova("Cannot 'stop' instance 7 while it is in vm_state building"), { ...busy, state: "building" }],
    [409, nova("Cannot 'stop' instance 7 while it is in vm_state stopped"), { ...conflict, state: "stopped" }],
    [409, nova("Instance 7 is locked"), { ...conflict, state: "locked" }],
    [403, { forbidden: { code: 403, message: "Quota exceeded for ram: Requested 8, but already used 8 of 8" } }, quota],
    [
      413,
      { overLimit: { message: "Requested volume or snapshot exceeds allowed gigabytes quota.", retryAfter: "0" } },
      quota
    ],
    [
      413,
      { overLimit: { message: "This request was rate-limited.", retryAfter: "4" } },
      { ...throttled, retryAfter: 4000 }
    ],
    [
      400,
      cinder("Volume 7 status must be available, but current status is: creating."),
      { ...busy, state: "creating" }
    ],
    [
      400,
      cinder("Volume 7 status must be available, but current status is backing-up."),
      { ...busy, state: "backing-up" }
    ],
    [
      400,
      cinder("Volume 7 status must be available, but current status is: in-use."),
      { ...conflict, state: "in-use" }
    ],
    [400, cinder("Volume 7 status must be available, but current status is error_deleting."), conflict],
    [400, cinder("Volume status must be available or error and must not be migrating"), conflict],
    [409, neutron("OverQuota"), quota],
    [409, neutron("IpAddressGenerationFailure"), quota],
    [409, neutron("NetworkInUse", "Unable to complete operation on network 7."), { ...conflict, code: "NetworkInUse" }],
    [409, neutron("SecurityGroupRuleExists"), duplicate],
    [409, neutron("IpAddressAlreadyAllocated"), duplicate],
    [
      409,
      { error: { code: 409, title: "Conflict", message: "Conflict occurred - Duplicate entry found with name x" } },
      duplicate
    ],
    [409, octavia("Load Balancer 7 is immutable and cannot be updated."), busy],
    [409, octavia("Invalid state PENDING_UPDATE of loadbalancer resource 7"), { ...busy, state: "PENDING_UPDATE" }],
    [409, octavia("Invalid state ERROR of loadbalancer resource 7"), { ...conflict, state: "ERROR" }],
    [409, octavia("Another Listener on this Load Balancer is already using protocol_port 80"), duplicate],
    [403, octavia("Quota has been met for resources: Pool"), quota]
  ],
  "any server": [
    [409, { kind: "Status", status: "Failure", reason: "AlreadyExists", message: "No." }, duplicate],
    [400, { code: "user_not_exists" }, invalid],
    [429, { code: "quota_exceeded" }, quota],
    [429, { code: "quota_exceeded", retry_after: 1.5 }, { ...throttled, retryAfter: 1500 }],
    [
      400,
      { error: "invalid_grant", error_description: "Expired." },
      { ...invalid, code: "invalid_grant", detail: "Expired." }
    ],
    [400, { message: "Unknown field rate_limit" }, invalid],
    [503, { message: "Upstream said: too many requests" }, { tag: "RateLimitError", mayHaveApplied: true }],
    [500, { message: "Disk quota exceeded" }, { tag: "QuotaError", mayHaveApplied: true }],
    [500, { message: "It already exists" }, failed]
  ]
}

describe.each(Object.entries(providers))("a body from %s", (_, cases) => {
  it.each(cases)("%i %j", (status, body, expected) => {
    expect(classify(status, body)).toMatchObject(expected)
    expect(classify(status, `\uFEFF${JSON.stringify(body, null, 2)}\r\n`)).toEqual(classify(status, body))
  })
})

describe("a body that is not whole JSON", () => {
  it("is read as XML", () => {
    const body =
      '<?xml version="1.0"?><Response><Errors><Error><Code>SlowDown</Code><Message>A &amp; B</Message></Error>'
    expect(classify(503, body)).toMatchObject({ ...throttled, code: "SlowDown", detail: "A & B" })
  })

  it("is read up to where it was cut", () => {
    const body = '{"type":"error","error":{"type":"insufficient_quota","message":"No \\"credit\\" is le'
    expect(classify(429, body)).toMatchObject({ ...quota, detail: 'No "credit" is le' })
  })

  it("is the detail only if it is short plain text", () => {
    expect(classify(502, "Bad\r\n\u001b[31mgateway\u202e")?.detail).toBe("Bad [31mgateway")
    expect(classify(502, "<html>Bad gateway</html>")?.detail).toBeUndefined()
    expect(classify(502, "dump ".repeat(1000))?.detail).toBeUndefined()
    expect(classify(502, { request: "anything" })?.detail).toBeUndefined()
    expect(classify(502, { message: "word ".repeat(1000) })?.detail).toHaveLength(300)
  })
})

describe("headers", () => {
  const window = (remaining: number) => ({ "x-ratelimit-remaining": remaining, "x-ratelimit-reset": now / 1000 + 20 })

  it.each<[number, object, object]>([
    [500, { "x-should-retry": "false" }, { ...failed, retryable: false }],
    [500, { "x-should-retry": "true" }, failed],
    [409, { "Stripe-Should-Retry": "true" }, busy],
    [409, { "retry-after": "2" }, { ...busy, retryAfter: 2000 }],
    [413, { "retry-after": "2" }, { ...throttled, retryAfter: 2000 }],
    [507, { "retry-after": "2" }, { retryable: true }],
    [400, { "retry-after": "2" }, invalid],
    [403, window(0), { ...throttled, retryAfter: 21_000 }],
    [403, window(9), stop("PermissionError")],
    [429, { ...window(0), "retry-after": "3" }, { retryAfter: 3000 }],
    [503, { ratelimit: '"api";r=0;t=8' }, { ...failed, retryAfter: 8000 }],
    [503, { "x-envoy-overloaded": "true" }, overloaded],
    [400, { "x-amzn-errortype": "ThrottlingException:http://internal.amazon.com/coral/" }, throttled],
    [503, { [finishedHeader]: "GaveUpError" }, { finished: true }]
  ])("%i with %j", (status, headers, expected) => {
    expect(classify(status, "", headers)).toMatchObject(expected)
  })

  it("give no hint for a quota, or for a limit that is not the cause", () => {
    expect(classify(429, openai("insufficient_quota"), { "retry-after": "1" })).not.toHaveProperty("retryAfter")
    expect(classify(429, "", window(9))).not.toHaveProperty("retryAfter")
    expect(classify(500, "", window(0))).not.toHaveProperty("retryAfter")
  })
})

describe("an error with no status", () => {
  it.each([
    [anthropic("overloaded_error"), overloaded],
    [JSON.stringify(anthropic("api_error")), failed],
    [anthropic("invalid_request_error"), invalid],
    [{ type: "error", code: "rate_limit_exceeded", message: "No." }, throttled],
    [{ type: "response.failed", response: { error: { code: "server_error" } } }, failed],
    [google(503, "UNAVAILABLE"), failed]
  ])("%j", (data, expected) => {
    expect(classifyPayload(data)).toMatchObject(expected)
  })

  it.each([
    "[DONE]",
    null,
    { type: "message_start" },
    { error: null, code: "rate_limit" },
    { error: { code: "novel" } }
  ])("%j is none", (data) => expect(classifyPayload(data)).toBeUndefined())
})

describe("an error inside a 200", () => {
  const hidden = (headers: object, body?: unknown) => {
    const header = headerReader(headers)
    return mayHideError(header, post) ? classifyHiddenError({ status: 200, header, body }, now) : undefined
  }
  const spent = { "x-ratelimit-resource": "graphql", "x-ratelimit-remaining": "0", "x-ratelimit-reset": now / 1000 + 5 }
  const errors = [{ type: "RATE_LIMITED", message: "No." }]

  it("shows in gRPC's headers", () => {
    expect(hidden({ "grpc-status": "14", "grpc-message": "Back%20soon" })).toMatchObject({
      ...failed,
      detail: "Back soon"
    })
    expect(hidden({ "grpc-status": "0" })).toBeUndefined()
  })

  it("is a GraphQL rate limit only if no data came", () => {
    expect(hidden(spent, JSON.stringify({ errors }))).toMatchObject({ ...throttled, retryAfter: 6000 })
    expect(hidden(spent, { errors, data: { viewer: {} } })).toBeUndefined()
    expect(hidden(spent, { errors: [{ type: "NOT_FOUND" }] })).toBeUndefined()
  })
})

describe("a provider's code", () => {
  it.each([
    [400, "slow_down quota-exceeded ratelimited RateLimitExceeded TooManyRequests too_many_requests", throttled],
    [503, "ServerBusy", { ...throttled, mayHaveApplied: true }],
    [400, "RequestTimeout", { tag: "TimeoutError", retryable: true, mayHaveApplied: true }],
    [400, "IDPCommunicationError", overloaded],
    [400, "resourceNotReady", busy],
    [400, "ServiceQuotaExceededException", quota],
    [409, "LimitExceeded", quota],
    [403, "RATE_LIMITED", throttled],
    [429, "QuotaExceeded quota_exhausted", quota],
    [400, "AccessDenied AccessDeniedException", stop("PermissionError")],
    [400, "ResourceNotFoundException InvalidVolume.NotFound", stop("NotFoundError")],
    [400, "IncorrectState IncorrectInstanceState", conflict],
    [400, "duplicate InvalidGroup.Duplicate TableExists", duplicate],
    [400, "NotExists ExistsCheckFailed duplicate_field no_duplicate bad_rate_limited rate_limited_field", invalid]
  ])("with %i: %s", (status, codes, expected) => {
    for (const code of codes.split(" ")) expect(classify(status, { code })).toMatchObject({ ...expected, code })
  })

  it.each([
    { error_code: "Mine", Message: "Words" },
    { errorCode: "Mine", errorMessage: "Words" },
    { Error: { Code: "Mine", Message: "Words" } },
    { type: "about:blank", status: "Mine", detail: "Words" },
    { type: "error", error: "Mine", message: "Words" },
    { errors: [{ message: "Words", extensions: { code: "Mine" } }] },
    { code: "not a code", reason: "Mine", message: "Words" },
    { other: { code: "Other", message: "Other" }, code: "Mine", message: "Words" },
    '{"type":"error","error":{"type":"Mine","message":"Words","param":{"type":"Other","message":"Oth'
  ])("is found, with its message, in %j", (body) =>
    expect(classify(400, body)).toMatchObject({ code: "Mine", detail: "Words" })
  )

  it.each([
    ["authentication_error", "AuthenticationError"],
    ["permission_error", "PermissionError"],
    ["not_found_error", "NotFoundError"],
    ["request_too_large", "InvalidRequestError"],
    ["timeout_error", "ServerError"]
  ])("stands for a status in a stream: %s", (type, tag) => {
    for (const code of [undefined, 200, 600]) expect(classifyPayload({ error: { type, code } })?.tag).toBe(tag)
    expect(classifyPayload({ error: { type, status: 400 } })).toMatchObject(invalid)
  })

  it("makes no fault of a success", () => expect(classify(200, { code: "rate_limit" })).toBeUndefined())
})

it.each<[number, unknown, object, object]>([
  [500, "", { "x-envoy-ratelimited": "true" }, throttled],
  [500, "", { "x-envoy-overloaded": "true" }, failed],
  [403, "", { "retry-after": "1" }, throttled],
  [403, "", { "x-ratelimit-remaining": " 0 " }, throttled],
  [409, "", { "x-ms-error-code": "BlobAlreadyExists" }, duplicate],
  [409, { code: "ABORTED", message: "Another is in progress" }, {}, conflict],
  [423, "The resource is busy", {}, busy],
  [409, "No more IP addresses available on network 7", {}, quota],
  [409, "Instance 7f3a is locked", { "retry-after": "1" }, { ...conflict, state: "locked", retryAfter: 1000 }],
  [429, { details: [{ retryDelay: { seconds: "2" } }] }, {}, { retryAfter: 2000 }],
  [429, { details: [{ retryDelay: { nanos: 5e8 } }] }, {}, { retryAfter: 500 }],
  [429, '{"error":{"details":[{"retryDelay":"2s"},{"a":', {}, { ...throttled, retryAfter: 2000 }],
  [429, '{"error":{"details":[{"violations":[{"quotaId":"RequestsPerDay"},', {}, quota],
  [400, "<Error><Code>Mine</Code></Error>", {}, { code: "Mine" }],
  [400, "<Message>&lt;a&gt; &quot;b&apos;</Message>", {}, { detail: `<a> "b'` }],
  [400, "[auth] Use {braces}", {}, { detail: "[auth] Use {braces}" }],
  [400, "", { "seawall-finished": "OutcomeUnknownError" }, { finished: "in doubt", mayHaveApplied: true }]
])("%i with %j and %j", (status, body, headers, expected) =>
  expect(classify(status, body, headers)).toMatchObject(expected)
)

it("a success is looked into only for a gRPC error or a GraphQL limit that is low", () => {
  const graphql = (resource: string, left: string) => ({
    "x-ratelimit-resource": resource,
    "x-ratelimit-remaining": left
  })
  for (const headers of [{}, { "grpc-status": "0" }, graphql("core", "0"), graphql("graphql", "4000")]) {
    expect(mayHideError(headerReader(headers), post)).toBe(false)
  }
  const body = { errors: [{ type: "RATE_LIMITED" }] }
  expect(classifyHiddenError({ status: 200, header: () => null, body }, now)).toMatchObject(throttled)
})
