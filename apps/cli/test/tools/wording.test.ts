import { describe, expect, it } from "vitest"
import { readStderr } from "../../src/tools/stderr.ts"
import { summary } from "../../../../packages/kernel/test/summary.ts"

const aws = (code: string, message = "Words") => `An error occurred (${code}) when calling the Do operation: ${message}`

describe.each<[string, Array<[string, string]>]>([
  [
    "openstack",
    [
      ["409: Client Error for url: https://c.test/x, Instance 7 is locked", "StateConflict stop"],
      ["403: Client Error", "Permission stop"],
      ["ConflictException: 409: Quota exceeded for resources", "Quota stop"],
      ["NotFoundException: 404", "NotFound stop"],
      ["(HTTP 503)", "Server retry?"],
      ["Missing value auth-url required for auth plugin password", "Authentication stop"],
      ["Could not find versioned identity endpoints when attempting to authenticate. (HTTP 404)", "Network retry"],
      ["Cloud prod was not found.", "Authentication stop"],
      ["Error creating server: web", "Server stop?"]
    ]
  ],
  [
    "curl",
    [
      ["curl: (52) Empty reply from server", "Network retry?"],
      ["curl: (47) Maximum (50) redirects followed", "UnusableEndpoint stop?"],
      ["curl: (3) URL rejected", "InvalidRequest stop"],
      ["curl: (7) Failed to connect to a.test port 1", "Network retry"],
      ["curl: (28) Connection timeout after 5 ms", "Timeout retry"],
      ["curl: option --nope: is unknown", "InvalidRequest stop"]
    ]
  ],
  [
    "aws",
    [
      [aws("InsufficientInstanceCapacity"), "Server retry?"],
      [aws("InvalidVolumeState"), "StateConflict stop"],
      [aws("403", "Rate exceeded"), "RateLimit retry"],
      ["The config profile (prod) could not be found", "Authentication stop"],
      ["SSL validation failed for http://timeout.test/ EOF", "Network retry?"]
    ]
  ],
  [
    "gh",
    [
      ["gh: Not Found (HTTP 404)", "NotFound stop"],
      ["HTTP 403: API rate limit exceeded", "RateLimit retry"],
      ["GraphQL: API rate limit exceeded for user ID 1.", "RateLimit retry"],
      ["GraphQL: Could not resolve to a Repository", "NotFound stop"],
      ["To get started, please run:  gh auth login", "Authentication stop"],
      ["unknown flag: --nope", "InvalidRequest stop"],
      ["Usage:  gh <command> <subcommand> [flags]", "InvalidRequest stop"],
      ['Get "https://api.github.com/x": dial tcp: lookup failed', "Network retry"]
    ]
  ],
  [
    "kubectl",
    [
      ["Error from server (NotFound): no such pod", "NotFound stop"],
      ["Error from server (Conflict): modified", "StateConflict retry"],
      ['error: failed to create config map: configmaps "x" already exists', "AlreadyExists stop"],
      ['error: failed to create job: jobs "x" is forbidden: no', "Permission stop"],
      ['The Job "report" is invalid: spec', "InvalidRequest stop"],
      ['error: the path "job.yaml" does not exist', "InvalidRequest stop"],
      ['Get "http://k.test/api": context deadline exceeded', "Timeout retry?"]
    ]
  ]
])("an error of %s", (tool, cases) => {
  it.each(cases)("%j is %s", (line, expected) => {
    const reading = readStderr(`  ${line}`, 0)
    expect([reading?.tool, summary(reading?.diagnosis)]).toEqual([tool, expected])
  })
})

it.each([
  ["curl: (7) No", { code: "curl 7" }],
  [aws("404"), { status: 404 }],
  [aws("NoSuchKey"), { code: "NoSuchKey" }],
  ["Error from server (NotFound): no", { code: "NotFound" }],
  ["release not found", {}],
  ["gh: API rate limit already exceeded", {}]
])("%j has a status only if it printed one", (line, expected) => {
  const { code, status } = readStderr(line, 0)!.diagnosis
  expect({ code, status }).toEqual(expected)
})

it.each([
  "note: Error from server (NotFound): x",
  "note: Error creating server",
  "note: unknown flag: -x",
  "note: error connecting to a.test",
  "release not found in the cache",
  "++ echo 'gh: HTTP 502 (HTTP 502)'",
  "HTTP/1.1 500 Failed",
  `${"x".repeat(3000)} (HTTP 502) ${"x".repeat(3000)}`,
  `gh: HTTP 502${"\n".repeat(70_000)}`,
  aws("NotInvalid")
])("look-alike %# is no tool's error", (stderr) => expect(readStderr(stderr, 0)).toBeUndefined())

it("an error shows at either end of a long line", () => {
  const filler = "x".repeat(3000)
  for (const line of [`HTTP 502: ${filler}`, `${filler} (HTTP 502)`]) {
    expect(readStderr(line, 0)?.diagnosis.status).toBe(502)
  }
})

it("a dumped response counts only for an error of its status, and its body starts after curl's notes", () => {
  const dump = 'HTTP/1.1 429 No\nRetry-After:12\n{ [120 bytes data]\n{\n"code": "Mine"\n}'
  expect(readStderr(dump, 0, { tool: "curl", exit: 22 })).toMatchObject({
    tool: "curl",
    diagnosis: { code: "Mine", retryAfter: 12_000 }
  })
  expect(readStderr(`${dump}\ngh: HTTP 503`, 0)?.diagnosis).not.toHaveProperty("retryAfter")
})
