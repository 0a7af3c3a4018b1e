// The shapes of the clients' errors, rule by rule. test/clients checks them against the clients themselves.
import { describe, expect, it } from "vitest"
import { classifyError } from "../src/classify/classifyError.ts"
import { summary } from "./summary.ts"

const classify = (error: unknown, body?: string) => classifyError(error, 0, body)

describe("a gRPC status", () => {
  const grpc = (code: number, details = "", metadata = {}) =>
    classify({ code, details, metadata: { getMap: () => metadata } })

  it.each([
    [2, "UNKNOWN", "Server retry?"],
    [3, "INVALID_ARGUMENT", "InvalidRequest stop"],
    [4, "DEADLINE_EXCEEDED", "Timeout retry?"],
    [5, "NOT_FOUND", "NotFound stop"],
    [6, "ALREADY_EXISTS", "AlreadyExists stop"],
    [7, "PERMISSION_DENIED", "Permission stop"],
    [8, "RESOURCE_EXHAUSTED", "RateLimit retry"],
    [9, "FAILED_PRECONDITION", "StateConflict stop"],
    [10, "ABORTED", "StateConflict retry"],
    [11, "OUT_OF_RANGE", "InvalidRequest stop"],
    [12, "UNIMPLEMENTED", "UnusableEndpoint stop"],
    [13, "INTERNAL", "Server retry?"],
    [14, "UNAVAILABLE", "Server retry?"],
    [15, "DATA_LOSS", "Server stop?"],
    [16, "UNAUTHENTICATED", "Authentication stop"],
    [1, undefined, undefined]
  ])("%i is %s: %s", (code, name, expected) =>
    expect([grpc(code)?.code, summary(grpc(code))]).toEqual([name, expected])
  )

  it.each([
    [8, "Received message larger than max (9 vs 4)", "InvalidRequest stop?"],
    [8, "Bandwidth exhausted or memory limit exceeded", "RateLimit retry?"],
    [8, "Quota exceeded for RequestsPerMinute, 9 per day", "Quota stop"],
    [13, "Request message serialization failure: x", "InvalidRequest stop"],
    [14, "No connection established. Last error: self-signed certificate", "UnusableEndpoint stop"],
    [14, "Name resolution failed for target", "Network retry"],
    [14, "Upstream: No connection established, bad certificate", "Server retry?"],
    [13, "Upstream: Request message serialization failure", "Server retry?"],
    [13, "No connection established", "Server retry?"]
  ])("%i with %j is %s", (code, details, expected) => expect(summary(grpc(code, details))).toBe(expected))

  it.each([
    [" 250 ", { retryable: true, retryAfter: 250 }],
    ["-1", { retryable: false }],
    ["5x", { retryable: false }]
  ])("with a pushback of %j", (pushback, expected) =>
    expect(grpc(14, "", { "grpc-retry-pushback-ms": pushback })).toMatchObject(expected)
  )
})

describe("a database's error", () => {
  it.each([
    ["40001 40P01 55P03", "ER_LOCK_DEADLOCK SQLITE_BUSY_SNAPSHOT SQLITE_LOCKED", "StateConflict retry"],
    ["53300 57P03", "ER_CON_COUNT_ERROR", "Server retry"],
    ["08001 08004", "ECONNREFUSED", "Network retry"],
    ["40003 57P01", "ER_SERVER_SHUTDOWN", "Server retry?"],
    ["08006 08007", "PROTOCOL_CONNECTION_LOST", "Network retry?"],
    ["23505", "ER_DUP_ENTRY SQLITE_CONSTRAINT_UNIQUE", "AlreadyExists stop"],
    ["28P01", "ER_ACCESS_DENIED_ERROR", "Authentication stop"],
    ["42601 23503", "ER_PARSE_ERROR 40001", undefined]
  ])("with the state %s or the code %s is %s", (states, codes, expected) => {
    for (const code of states.split(" ")) expect(summary(classify({ code, severity: "ERROR" }))).toBe(expected)
    for (const code of codes.split(" ")) expect(summary(classify({ code }))).toBe(expected)
  })

  it.each([
    ["Connection terminated unexpectedly", "Network retry?"],
    ["Connection terminated due to connection timeout", "Network retry"],
    ["timeout exceeded when trying to connect", "Network retry"],
    ["Query read timeout", "Timeout retry?"],
    ["database is locked", "StateConflict retry"]
  ])("that says %j is %s", (message, expected) => expect(summary(classify(new Error(message)))).toBe(expected))

  it("does not repeat the values in its statement", () => {
    const error = { code: "ER_DUP_ENTRY", message: "Orders has card-4711", sql: "Orders has 'card-4711' twice" }
    expect(classify(error)?.detail).toBe("Orders has [redacted]")
  })
})

describe("the AWS client's error", () => {
  const aws = (name: string, fields: object = {}, metadata: object = {}) =>
    classify({ name, $metadata: { httpStatusCode: 400, ...metadata }, ...fields })

  it.each([
    ["ValidationException", {}, {}, "InvalidRequest stop"],
    ["ThrottlingException", {}, {}, "RateLimit retry"],
    ["Other", { $retryable: {} }, {}, "InvalidRequest retry"],
    ["Other", { $retryable: { throttling: true } }, {}, "RateLimit retry"],
    ["Other", { message: "Signature expired" }, {}, "InvalidRequest stop"],
    ["RequestTimeTooSkewed", {}, { clockSkewCorrected: true }, "Authentication retry"],
    ["InvalidSignatureException", { message: "Signature expired: 2027" }, {}, "Authentication retry"],
    ["InvalidSignatureException", { message: "No match" }, {}, "Authentication stop"],
    ["InvalidSignatureException", {}, {}, "Authentication stop"]
  ])("%s with %j and %j is %s", (name, fields, metadata, expected) =>
    expect(summary(aws(name, fields, metadata))).toBe(expected)
  )

  it("has its name as its code, unless that says nothing", () =>
    expect(["Other", "Error", "Unknown"].map((name) => aws(name)?.code)).toEqual(["Other", undefined, undefined]))
})

const url = "https://api.test/orders"
const hint = { "retry-after": "2" }
const fault = { code: "Mine", message: "Words" }
const json = JSON.stringify(fault)
const fetched = (fields: object = {}) => ({ clone() {}, bodyUsed: false, status: 429, headers: hint, url, ...fields })

describe("a response", () => {
  it.each<[string, object, string?]>([
    ["axios", { response: { status: 429, headers: hint, data: fault } }],
    ["axios, as bytes", { response: { status: 429, headers: hint, data: new TextEncoder().encode(json) } }],
    ["got", { response: { statusCode: 429, headers: hint, body: json } }],
    ["@effect/ai", { response: { status: 429, headers: hint }, body: json }],
    ["fetch", fetched(), json],
    ["ky", { response: fetched() }, json],
    ["openai", { status: 429, headers: hint, error: fault }],
    ["Anthropic", { status: 429, headers: hint, error: { type: "error", error: fault } }],
    ["Stripe", { statusCode: 429, headers: hint, rawType: "Mine", message: "Other", raw: { message: "Words" } }],
    ["Vercel", { statusCode: 429, responseHeaders: hint, responseBody: json }],
    ["AWS", { $metadata: { httpStatusCode: 429 }, $response: { headers: hint }, name: "Mine", message: "Words" }],
    ["a plain error", { status: 429, headers: hint, ...fault }]
  ])("is read from %s", (_, error, body) =>
    expect(classify(error, body)).toMatchObject({ status: 429, retryAfter: 2000, code: "Mine", detail: "Words" })
  )

  it("is not the 500 that Octokit makes up", () => {
    const error = { status: 500, cause: { code: "ECONNREFUSED" } }
    expect(summary(classify({ ...error, name: "HttpError", request: {} }))).toBe("Network retry")
    for (const fields of [{ name: "HttpError" }, { request: {} }]) {
      expect(summary(classify({ ...error, ...fields }))).toBe("Server retry?")
    }
  })

  it("need not be there for an error from a stream", () =>
    expect(summary(classify({ error: { type: "overloaded_error" } }))).toBe("Server retry"))
})

describe("a request", () => {
  const sent = { method: "post", url, headers: { "idempotency-key": "k1" } }
  const axios = (fields: object) => ({ isAxiosError: true, config: { ...sent, ...fields } })
  const got = (fields: object) => ({ options: { ...sent, ...fields } })
  const plain = (fields: object) => ({ request: { ...sent, ...fields } })

  it.each<[string, object]>([
    ["axios's data", axios({ data: "key=hush" })],
    ["axios's params", axios({ params: { key: "hush" }, baseURL: "https://other.test" })],
    ["axios's auth", axios({ auth: { password: "hush" }, baseURL: "https://api.test/", url: "/orders" })],
    ["axios's query", axios({ baseURL: "https://api.test", url: "orders?key=hush&next=/" })],
    ["got's body", got({ body: "key=hush", url: new URL(url) })],
    ["got's json", { ...got({ json: { key: "hush" }, url: "https://api.test/" }), request: { requestUrl: url } }],
    ["got's form", got({ form: { key: "hush" } })],
    ["got's password", got({ password: "hush" })],
    ["Octokit's body", plain({ body: "key=hush" })],
    ["ky's options", { ...plain({}), options: { body: "key=hush" } }],
    ["Effect's body", plain({ body: { body: new TextEncoder().encode("key=hush") } })],
    [
      "Effect's form",
      plain({
        body: new (class {
          formData = new URLSearchParams("key=hush")
        })()
      })
    ],
    ["Effect's params", plain({ urlParams: [["key", "hush"]] })]
  ])("is shown without the secret in %s", (_, error) =>
    expect(classify({ ...error, status: 400, message: "Bad hush" })).toMatchObject({
      method: "POST",
      url,
      idempotencyKey: "k1",
      detail: "Bad [redacted]"
    })
  )

  it.each([
    { ...plain({}), apiMessage: "" },
    { ...plain({}), "~@effect/ai/AiError": true },
    { url, requestBodyValues: {} },
    { response: fetched() },
    { response: { source: fetched() } },
    { response: { original: { source: fetched() } } }
  ])("has no method if it calls a model, or only its answer shows: %#", (error) => {
    const diagnosis = classify({ ...error, status: 500 })
    expect([diagnosis?.url, diagnosis?.method]).toEqual([url, undefined])
  })

  it.each<[object, boolean]>([
    [{ response: fetched({ redirected: false }), request: { url: `${url}?page=2`, redirectUrls: [] } }, false],
    [{ response: fetched({ redirected: true }) }, true],
    [{ response: fetched(), request: { url: "https://api.test/first" } }, true],
    [{ request: { redirectUrls: [url] } }, true],
    [{ request: { _redirectCount: 1 } }, true],
    [{ request: { _redirectable: { _redirectCount: 1 } } }, true],
    [{ response: { status: 200 }, cause: { code: "ECONNREFUSED" } }, true]
  ])("that was refused may have been applied after a redirect or an answer: %#", (error, mayHaveApplied) =>
    expect(classify({ ...error, status: 429 })).toMatchObject({ mayHaveApplied })
  )

  it("keeps its first method when got turns it into a GET", () => {
    const error = got({ method: "GET", _init: [{ method: "PUT" }, { method: "POST" }, {}] })
    expect(classify({ ...error, request: { redirectUrls: [url] }, status: 500 })?.method).toBe("POST")
  })

  it("is shown without a secret that only the caller knows", () =>
    expect(classifyError({ status: 400, message: "Bad hush" }, 0, undefined, ["hush"])?.detail).toBe("Bad [redacted]"))
})
