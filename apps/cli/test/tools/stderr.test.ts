import { describe, expect, it } from "vitest"
import { readStderr } from "../../src/tools/stderr.ts"

/** The error, then "retry" or "stop", then "?" if the request may have been applied. */
const summary = (stderr: string, curlStatus?: number) => {
  const diagnosis = readStderr(
    stderr,
    0,
    curlStatus === undefined ? undefined : { tool: "curl", exit: curlStatus }
  )?.diagnosis
  return (
    diagnosis &&
    `${diagnosis.tag.replace("Error", "")} ${diagnosis.retryable ? "retry" : "stop"}${diagnosis.mayHaveApplied ? "?" : ""}`
  )
}

const sdk = (name: string, status: number, message: string) =>
  `${name}Exception: ${status}: Client Error for url: https://c.test/v2/x, ${message}`
const aws = (code: string) =>
  `\nAn error occurred (${code}) when calling the Do operation (reached max retries: 2): Words\n`

const cases = [
  [sdk("Conflict", 409, "Cannot 'stop' instance 7 while it is in task_state rebooting"), "StateConflict retry"],
  [sdk("Conflict", 409, "Instance 7 is locked"), "StateConflict stop"],
  [sdk("Conflict", 409, "Quota exceeded for resources: ['port']."), "Quota stop"],
  [sdk("Conflict", 409, "Security group rule already exists. Rule id is 7."), "AlreadyExists stop"],
  [sdk("Http", 413, "VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded"), "Quota stop"],
  [
    `Failed to delete volume with name or ID '7': ${sdk("BadRequest", 400, "Invalid volume: Volume 7 status must be available, but current status is detaching.")}\n1 of 1 volumes failed to delete.`,
    "StateConflict retry"
  ],
  ["HttpException: 503: Server Error for url: https://c.test/x, Unavailable", "Server retry?"],
  ["The request you have made requires authentication. (HTTP 401) (Request-ID: req-1)", "Authentication stop"],
  ["Load Balancer 7 is immutable and cannot be updated. (HTTP 409) (Request-ID: req-1)", "StateConflict retry"],
  [
    "Unable to establish connection to https://c.test: Failed to establish a new connection: [Errno 111]",
    "Network retry"
  ],
  ["Unable to establish connection to https://c.test: ('Connection aborted.', RemoteDisconnected())", "Network retry?"],
  ["Request to https://c.test/x timed out", "Timeout retry?"],
  ["No Server found for web", "NotFound stop"],
  ["More than one Server exists with the name 'web'.", "InvalidRequest stop"],
  ["openstack server create: error: the following arguments are required: --flavor", "InvalidRequest stop"],
  ["  0     0    0 --:--:--\r  0     0\rcurl: (22) The requested URL returned error: 429", "RateLimit retry"],
  ["curl: (6) Could not resolve host: a.test", "Network retry"],
  ["curl: (28) Failed to connect to a.test port 443 after 5001 ms: Timeout was reached", "Timeout retry"],
  ["curl: (28) Operation timed out after 1001 milliseconds with 0 bytes received", "Timeout retry?"],
  ["curl: (60) SSL certificate problem: self-signed certificate\nMore details here", "UnusableEndpoint stop"],
  [aws("ThrottlingException"), "RateLimit retry"],
  [aws("RequestLimitExceeded"), "RateLimit retry"],
  [aws("VcpuLimitExceeded"), "Quota stop"],
  [aws("UnauthorizedOperation"), "Permission stop"],
  [aws("ExpiredToken"), "Authentication stop"],
  [aws("InvalidInstanceID.NotFound"), "NotFound stop"],
  [aws("InvalidKeyPair.Duplicate"), "AlreadyExists stop"],
  [aws("EntityAlreadyExists"), "AlreadyExists stop"],
  [aws("OperationAborted"), "StateConflict retry"],
  [aws("ValidationError"), "InvalidRequest stop"],
  [aws("InternalError"), "Server retry?"],
  [aws("404"), "NotFound stop"],
  [aws("SomethingNew"), undefined],
  ['Could not connect to the endpoint URL: "https://a.test/"', "Network retry"],
  [
    'Connection was closed before we received a valid response from endpoint URL: "https://a.test/timeout".',
    "Network retry?"
  ],
  ["gh: API rate limit exceeded for user ID 1. (HTTP 403)", "RateLimit retry"],
  ["gh: HTTP 502", "Server retry?"],
  ["failed to get run: HTTP 404: Not Found (https://api.github.com/x)", "NotFound stop"],
  ["error connecting to api.github.com\ncheck your internet connection", "Network retry"],
  ['Error from server (Forbidden): pods "x" is forbidden: exceeded quota: compute', "Quota stop"],
  ['Error from server (AlreadyExists): jobs.batch "x" already exists', "AlreadyExists stop"],
  ["Error from server (Conflict): the object has been modified", "StateConflict retry"],
  ["Error from server: etcdserver: leader changed", "Server retry?"],
  ["Unable to connect to the server: dial tcp 192.0.2.1:443: i/o timeout", "Network retry"],
  ["Unable to connect to the server: unexpected EOF", "Network retry?"],
  ["Unable to connect to the server: x509: certificate has expired", "UnusableEndpoint stop"],
  [
    "The connection to the server localhost:8080 was refused - did you specify the right host or port?",
    "Network retry"
  ],
  ["copied 404 files, 503 to go", undefined]
] as const

describe("readStderr", () => {
  it.each(cases)("reads %j", (stderr, expected) => expect(summary(stderr)).toBe(expected))

  it("reads the same through colours, CRLF and a script's own last words", () => {
    for (const [stderr, expected] of cases) {
      expect(summary(`starting\r\n\u001b[1;31m${stderr.replaceAll("\n", "\r\n")}\u001b[0m\r\nfailed\r\n`)).toBe(
        expected
      )
    }
  })

  it("goes by the last error, and ignores one that is long past or only echoed", () => {
    expect(summary("No Server found for web\ngh: HTTP 502")).toBe("Server retry?")
    expect(summary(`No Server found for web\n${"working\n".repeat(30)}`)).toBeUndefined()
    expect(summary("+ grep 'Not Found (HTTP 404)' log")).toBeUndefined()
  })

  it("takes hints from dumped headers and from words, and a quota from a dumped body", () => {
    const failed = "curl: (22) The requested URL returned error: 429"
    const hint = (stderr: string) => readStderr(stderr, 0)?.diagnosis.retryAfter
    expect(hint(`< HTTP/2 429\n< retry-after: 7\n<\n${failed}`)).toBe(7000)
    expect(hint(`< HTTP/2 301\n< retry-after: 7\n< HTTP/2 429\n${failed}`)).toBeUndefined()
    expect(hint("gh: You have exceeded a secondary rate limit (HTTP 403)")).toBe(60_000)
    expect(summary('HTTP/1.1 429 No\r\n\r\n{"error":{"code":"insufficient_quota"}}', 22)).toBe("Quota stop")
  })

  it("keeps none of the tool's own words", () =>
    expect(JSON.stringify(readStderr("Bad password hunter2 (HTTP 401)", 0))).not.toContain("hunter2"))
})
