import { Cause, Data, FiberId, Runtime } from "effect"
import { describe, expect, it } from "vitest"
import { classifyError } from "../src/classify/classifyError.ts"

const classify = (error: unknown) => classifyError(error, 0)
const failure = (fields: object, message = "It failed") => Object.assign(new Error(message), fields)
const fetchFailed = (cause: unknown) => new TypeError("fetch failed", { cause })

const unsent = { tag: "NetworkError", retryable: true, mayHaveApplied: false }
const broken = { tag: "NetworkError", retryable: true, mayHaveApplied: true }
const timedOut = { tag: "TimeoutError", retryable: true, mayHaveApplied: true }
const unusable = { tag: "UnusableEndpointError", retryable: false }

const reset = failure({ code: "ECONNRESET" })
const refused = failure({ code: "ECONNREFUSED", syscall: "connect", address: "10.0.0.1", port: 443 })

describe("a transport fault", () => {
  it.each([
    [refused, unsent],
    [failure({ code: "EAI_AGAIN" }), unsent],
    [failure({ code: "UND_ERR_CONNECT_TIMEOUT" }), unsent],
    [failure({ code: "ETIMEDOUT", syscall: "connect" }), unsent],
    [failure({ code: "ETIMEDOUT", syscall: "read" }), timedOut],
    [failure({ code: "EHOSTUNREACH", syscall: "connect" }), unsent],
    [failure({ code: "EHOSTUNREACH", syscall: "write" }), broken],
    [failure({ code: "EMFILE", syscall: "connect" }), unsent],
    [failure({ code: "ERR_HTTP2_STREAM_ERROR" }, "Stream closed with error code NGHTTP2_REFUSED_STREAM"), unsent],
    [failure({ code: "ERR_HTTP2_STREAM_ERROR" }, "Stream closed with error code NGHTTP2_INTERNAL_ERROR"), broken],
    [failure({ code: "HPE_INVALID_CONSTANT" }), broken],
    [failure({ code: "UND_ERR_BODY_TIMEOUT" }), timedOut],
    [failure({ code: "CERT_HAS_EXPIRED" }), { ...unusable, mayHaveApplied: false }],
    [failure({ code: "UND_ERR_HEADERS_OVERFLOW" }), { ...unusable, mayHaveApplied: true }],
    [failure({ code: "UND_ERR_DESTROYED" }), { retryable: false }],
    [failure({ code: "ConnectionRefused" }), unsent],
    [new DOMException("Too slow", "TimeoutError"), timedOut]
  ])("%o", (error, expected) => {
    expect(classify(error)).toMatchObject(expected)
    expect(classify(new Error("Wrapped", { cause: fetchFailed(error) }))).toMatchObject(expected)
  })

  it.each([
    ["Failed to fetch", broken],
    ["NetworkError when attempting to fetch resource.", broken],
    ["Load failed", broken],
    ["terminated", broken]
  ])("in fetch's words, %j", (message, expected) => {
    expect(classify(new TypeError(message))).toMatchObject(expected)
  })

  it("is permanent when fetch will not follow a redirect", () => {
    expect(classify(fetchFailed(new Error("redirect count exceeded")))).toMatchObject({
      ...unusable,
      mayHaveApplied: true
    })
  })

  it("at several addresses is unsent only if it is so at all of them", () => {
    const several = (...errors: Array<Error>) => classify(new AggregateError(errors))
    expect(several(refused, failure({ code: "ETIMEDOUT", syscall: "connect" }))).toMatchObject(unsent)
    expect(several(refused, reset)).toMatchObject(broken)
    expect(several(refused, new Error("Something else"))).toBeUndefined()
  })

  it.each([
    ["https://api.test/orders", refused, false],
    ["https://api.test:8443/orders", refused, true],
    ["https://10.0.0.2/orders", refused, true],
    ["https://api.test/orders", failure({ code: "ENOTFOUND", hostname: "api.test" }), false],
    ["https://api.test/orders", failure({ code: "ENOTFOUND", hostname: "cdn.test" }), true],
    [
      "https://api.test/orders",
      failure({ code: "UND_ERR_CONNECT_TIMEOUT" }, "(attempted address: api.test:443, timeout: 1ms)"),
      false
    ],
    [
      "https://api.test/orders",
      failure({ code: "UND_ERR_CONNECT_TIMEOUT" }, "(attempted address: cdn.test:443, timeout: 1ms)"),
      true
    ]
  ])("of a POST to %s is unsent only at that address: %o", (url, cause, mayHaveApplied) => {
    const error = failure({ request: { method: "post", url: `${url}?page=2` }, cause: fetchFailed(cause) })
    expect(classify(error)).toMatchObject({ method: "POST", url, mayHaveApplied })
  })
})

it("a plain error with an HTTP status is classified by it", () => {
  expect(classify(failure({ status: 503 }))).toMatchObject({ tag: "ServerError", status: 503, detail: "It failed" })
  expect(classify(failure({ statusCode: 429, headers: { "Retry-After": "2" } }))).toMatchObject({ retryAfter: 2000 })
})

it("a gRPC error's decoded details give its hint", () => {
  const statusDetails = [{ retryDelay: { seconds: { low: 3, high: 0 }, nanos: 250_000_000 } }]
  expect(classify(failure({ code: 8, metadata: { getMap: () => ({}) }, statusDetails }))).toMatchObject({
    retryAfter: 3250
  })
})

describe("Effect's wrappers", () => {
  it("are seen through", () => {
    expect(classify(new Cause.UnknownException(reset))).toMatchObject(broken)
    expect(classify(Runtime.makeFiberFailure(Cause.parallel(Cause.empty, Cause.fail(refused))))).toMatchObject(unsent)
    expect(classify(new Cause.TimeoutException())).toMatchObject(timedOut)
  })

  it("do not make a fault of a defect or an interruption", () => {
    expect(classify(Runtime.makeFiberFailure(Cause.die(reset)))).toBeUndefined()
    expect(classify(Runtime.makeFiberFailure(Cause.die(new DOMException("Too slow", "TimeoutError"))))).toBeUndefined()
    expect(classify(Runtime.makeFiberFailure(Cause.interrupt(FiberId.none)))).toBeUndefined()
  })
})

describe("a user's tagged error", () => {
  const tagged = (tag: string, fields: object) => new (Data.TaggedError(tag)<{}>)(fields as never)

  it.each(["TimeoutError", "TimeoutException", "RequestError", "OrderError"])(
    "%s is not read by its own fields",
    (tag) => {
      const error = tagged(tag, { status: 503, code: "rate_limit", reason: "Transport" })
      expect(classify(error)).toBeUndefined()
      expect(classify(new Cause.UnknownException(error))).toBeUndefined()
    }
  )

  it("gives way to a transient cause, and to no other", () => {
    expect(classify(tagged("OrderError", { cause: fetchFailed(reset) }))).toMatchObject(broken)
    expect(classify(tagged("OrderError", { cause: failure({ status: 404 }) }))).toBeUndefined()
  })
})

describe("is not recognised", () => {
  const cycle = failure({})
  cycle.cause = new AggregateError([cycle], "", { cause: cycle })
  const revoked = Proxy.revocable({}, {})
  revoked.revoke()
  const endless = (): object => ({
    get cause() {
      return endless()
    }
  })

  it.each<[string, unknown]>([
    ["a bug", new TypeError("Cannot read properties of undefined (reading 'fetch failed')")],
    ["a missing file", failure({ code: "ENOENT", syscall: "open" })],
    ["a process's exit status", failure({ status: 1 })],
    ["a numeric code", failure({ code: 14 })],
    ["an abort", fetchFailed(new DOMException("Stopped", "AbortError"))],
    ["an abort with a fault as its reason", failure({ name: "AbortError", cause: reset })],
    ["one of Seawall's errors", fetchFailed({ [Symbol.for("seawall/Error")]: "gave-up", cause: reset })],
    ["text", "ECONNRESET"],
    ["null", null],
    ["a cycle", cycle],
    ["an endless chain", endless()],
    ["an object that throws at every touch", revoked.proxy]
  ])("%s", (_, error) => {
    expect(classify(error)).toBeUndefined()
  })
})

const malformed = { tag: "InvalidRequestError", retryable: false, mayHaveApplied: false }
const classes = {
  APIConnectionError: class extends Error {},
  APIConnectionTimeoutError: class extends Error {},
  APIUserAbortError: class extends Error {}
}
const platform = (fields: object) =>
  failure({ [Symbol.for("@effect/platform/HttpClientError")]: true, _tag: "RequestError", ...fields })

it.each<[unknown, object]>([
  [failure({ code: "UND_ERR_INVALID_ARG" }), malformed],
  [failure({ code: "UND_ERR_REQ_CONTENT_LENGTH_MISMATCH" }), { ...malformed, mayHaveApplied: true }],
  [failure({ code: "UND_ERR_CLOSED" }), { ...unsent, retryable: false }],
  [failure({ code: "CERT_HAS_EXPIRED", syscall: "connect" }), unusable],
  [failure({ code: "ETIMEDOUT", event: "lookup" }), unsent],
  [failure({ code: "ETIMEDOUT", event: "secureConnect" }), unsent],
  [failure({ code: "EMFILE", syscall: "getaddrinfo" }), unsent],
  [failure({ code: "EPROTO" }, "ssl3_get_record:wrong version number"), unusable],
  [failure({ code: "EPROTO" }), broken],
  [failure({ code: "ECONNABORTED" }, "timeout of 5ms exceeded"), { ...timedOut, detail: "timeout of 5ms exceeded" }],
  [failure({ code: "ERR_BAD_RESPONSE" }, "stream has been aborted"), broken],
  [new TypeError("Failed to fetch (api.test)"), broken],
  [new TypeError("The Internet connection appears to be offline."), broken],
  [new TypeError("Request cannot be constructed from a URL that includes credentials: x"), unusable],
  [fetchFailed(new Error("bad port")), { ...unusable, mayHaveApplied: false }],
  [fetchFailed(new Error("unknown scheme")), { ...unusable, mayHaveApplied: false }],
  [fetchFailed(new Error("unexpected redirect")), { ...unusable, mayHaveApplied: true }],
  [fetchFailed(new Error("URL scheme must be a HTTP(S) scheme")), { ...unusable, mayHaveApplied: true }],
  [new classes.APIConnectionError(), broken],
  [new classes.APIConnectionTimeoutError(), timedOut],
  [
    failure({ type: "StripeConnectionError", detail: refused }, "An error occurred with our connection to Stripe."),
    unsent
  ],
  [
    { _tag: "Mine", cause: failure({ code: "ER_LOCK_DEADLOCK" }) },
    { tag: "StateConflictError", retryable: true }
  ],
  [failure({ lastError: refused }), unsent],
  [failure({ code: "ERR_CANCELED", config: { signal: { reason: { name: "TimeoutError" } } } }), timedOut],
  [failure({ name: "AbortError", cause: { name: "TimeoutError" } }), timedOut],
  [platform({ reason: "Transport" }), broken],
  [platform({ reason: "InvalidUrl" }), unusable],
  [platform({ reason: "Encode" }), malformed],
  [platform({ reason: "Transport", cause: new TypeError("Invalid header") }), malformed],
  [failure({ "~@effect/ai/AiError": true, _tag: "HttpRequestError", reason: "Transport" }), broken],
  [
    failure({ [Symbol.for("@effect/sql/SqlError")]: true, _tag: "SqlError", cause: failure({ code: "ER_DUP_ENTRY" }) }),
    { tag: "AlreadyExistsError" }
  ],
  [new Cause.UnknownException(failure({ status: 404 })), { tag: "NotFoundError" }],
  [
    { _tag: "Mine", cause: failure({ code: "UND_ERR_CLOSED" }) },
    { ...unsent, retryable: false }
  ],
  [Runtime.makeFiberFailure(Cause.parallel(Cause.fail(refused), Cause.empty)), unsent],
  [new AggregateError([failure({ code: "CERT_HAS_EXPIRED" }), refused]), unsent],
  [new AggregateError([failure({ code: "UND_ERR_DESTROYED" }), refused]), { ...broken, code: "ECONNREFUSED" }],
  [new AggregateError([refused, failure({ code: "ETIMEDOUT" })]), timedOut]
])("wrapper or wording %# is understood", (error, expected) => expect(classify(error)).toMatchObject(expected))

it.each<unknown>([
  new Error("fetch failed"),
  new TypeError("Load failed to convert"),
  new TypeError("terminated is not a function"),
  new TypeError("String is not terminated"),
  failure({ code: "ERR_BAD_RESPONSE" }, "maxContentLength size of 1 exceeded"),
  failure({ code: "ERR_CANCELED", cause: reset }),
  Object.assign(new classes.APIUserAbortError(), { cause: reset }),
  failure({ request: { method: "GET", url: "/" }, cause: failure({ name: "AbortError" }) }),
  failure({ errors: [reset] }),
  failure({ status: 600 }),
  new AggregateError([refused, failure({ name: "AbortError" })]),
  new Cause.UnknownException({ type: "overloaded_error" })
])("look-alike %# is not a fault", (error) => expect(classify(error)).toBeUndefined())

it.each([
  ["http://api.test", { port: 80 }, false],
  ["http://api.test", { port: 443 }, true],
  ["http://api.test", { host: "10.cdn1" }, true],
  ["http://[::1]:8080", { address: "::1", port: 8080 }, false],
  ["/orders", { host: "cdn.test" }, false]
])("a request to %s that was refused at %j may have been applied: %s", (url, place, mayHaveApplied) => {
  const error = failure({ request: { method: "POST", url }, cause: failure({ code: "ECONNREFUSED", ...place }) })
  expect(classify(error)).toMatchObject({ mayHaveApplied })
})
