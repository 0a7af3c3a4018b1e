import { inspect } from "node:util"
import { describe, expect, it } from "vitest"
import { safeCause, safeUrl, scrub, secretsOf } from "../src/redact.ts"

it.each([
  ["https://api.test/a/b", "https://api.test/a/b"],
  ["https://me:p@ss@api.test:8443/a?token=1#part", "https://api.test:8443/a"],
  ["https://api.test/users/me@mail.test?next=a@b", "https://api.test/users/me@mail.test"],
  ["postgres://me:p/ss@db.test/app", "postgres://db.test/app"],
  ["postgres://me:p?s#s@db.test/app", "postgres://"],
  ["/orders?mail=me@mail.test", "/orders"],
  ["orders?mail=me@mail.test", "orders"],
  ["https://api.test:port/orders?mail=me@mail.test", "https://"],
  ["me:password@api.test/a", "api.test/a"],
  ["data:text/plain,words", "data:"],
  [`https://api.telegram.org/bot123:${"a".repeat(35)}/getMe`, "https://api.telegram.org/bot[redacted]/getMe"],
  [`https://hooks.slack.com/services/T01/B02/${"a".repeat(24)}`, "https://hooks.slack.com/services/T01/B02/[redacted]"]
])("the safe form of %s", (url, safe) => {
  expect(safeUrl(url)).toBe(safe)
})

describe("an echo is blanked", () => {
  const form = new FormData()
  form.set("note", "open sesame")

  it.each<[Parameters<typeof secretsOf>[0], string]>([
    [{ headers: { Authorization: "Token opensesame" } }, "opensesame"],
    [{ headers: new Headers({ "x-auth-token": "sesame" }) }, "sesame"],
    [{ headers: [["x-tenant", "tenant-4711"]] }, "tenant-4711"],
    [{ headers: { authorization: `Basic ${btoa("me:sesame")}` } }, "sesame"],
    [{ headers: { authorization: 'Digest realm="a", response="0a1b2c3d4e"' } }, "0a1b2c3d4e"],
    [{ headers: { cookie: "theme=dark; session=sesame" } }, "sesame"],
    [{ url: "https://me:open%20sesame@api.test" }, "open sesame"],
    [{ url: new URL("https://api.test?q=open+sesame") }, "open sesame"],
    [{ url: "/search?q=open sesame" }, "open%20sesame"],
    [{ url: "/search?key=abc" }, "abc"],
    [{ body: '{"a":[{"b":"open \\"sesame\\""}]}' }, 'open "sesame"'],
    [{ body: '{"a":[{"b":"open \\"sesame\\""}]}' }, 'open \\"sesame\\"'],
    [{ body: '{"card":4242424242424242}' }, "4242424242424242"],
    [{ body: new TextEncoder().encode('{"password":"sesame"}') }, "sesame"],
    [{ body: "note=open+sesame&n=1" }, "open sesame"],
    [{ body: new URLSearchParams({ note: "open sesame" }) }, "open sesame"],
    [{ body: form }, "open sesame"],
    [{ body: { user: { pin: 1234 } } }, "1234"],
    [{ body: "open sesame" }, "open sesame"]
  ])("%j as %s", (request, echo) => {
    expect(scrub(`Cannot use ${echo} here`, secretsOf(request))).toBe("Cannot use [redacted] here")
  })

  it("when it is only the start or the middle of a long value", () => {
    const text = Array.from({ length: 40 }, (_, index) => `word${index}`).join("-")
    const secrets = secretsOf({ body: { text } })
    expect(scrub(`Bad: ${text.slice(0, 20)}...`, secrets)).toBe("Bad: [redacted]...")
    expect(scrub(`Near <${text.slice(70, 110)}>`, secrets)).toBe("Near <[redacted]>")
  })

  it("when it is an ordinary word, but only where it is quoted", () => {
    const secrets = secretsOf({
      url: "/users?status=active&limit=10",
      headers: { accept: "application/json" },
      body: '{"role":"user"}'
    })
    const message = "The user is not active; send application/json, 10 at most"
    expect(scrub(message, secrets)).toBe(message)
    expect(scrub("Unknown role 'user' with status=active", secrets)).toBe("Unknown role [redacted] with [redacted]")
  })

  it.each([
    ["GET https://me:pw@api.test/a?b=c&d=e failed", "GET https://[redacted]@api.test/a?[redacted] failed"],
    ["Refused Bearer abc.def.ghi", "Refused Bearer [redacted]"],
    ["Incorrect key sk-proj-Ab3dEf6hIj9kLm given", "Incorrect key [redacted] given"],
    [
      "Bearer authentication. Really? Use task-management-service",
      "Bearer authentication. Really? Use task-management-service"
    ]
  ])("by its form alone in %j", (text, expected) => {
    expect(scrub(text)).toBe(expected)
  })
})

describe("a safe cause", () => {
  const printed = (value: unknown) => inspect(value, { showHidden: true, depth: null })

  it("is the error itself when that holds no request", () => {
    const cause = Object.assign(new Error("read ECONNRESET"), { code: "ECONNRESET", socket: { bytesRead: 0 } })
    for (const error of [new TypeError("fetch failed", { cause }), "text", undefined, { _tag: "Mine", id: 7 }]) {
      expect(safeCause(error)).toBe(error)
    }
  })

  it.each<[string, object]>([
    ["a request", { request: { method: "GET", url: "/", headers: { authorization: "hush" } } }],
    ["a request deep inside", { context: [{ config: { token: "hush" } }] }],
    ["a request under a symbol", { [Symbol("hidden")]: { headers: { token: "hush" } } }],
    ["an address with a query", { where: "https://api.test/?token=hush" }],
    ["a URL", { where: new URL("https://api.test/?token=hush") }],
    ["a Headers", { sent: new Headers({ authorization: "hush" }) }],
    ["a statement", { sql: "SELECT 'hush'" }],
    ["a known secret", { note: "known-hush" }]
  ])("is a copy when a cause holds %s", (_, fields) => {
    const error = new RangeError("Outer", { cause: Object.assign(new Error("Inner"), { code: "E_INNER" }, fields) })
    const copy = safeCause(error, ["known-hush"])
    expect(printed(error)).toContain("hush")
    expect(printed(copy)).not.toContain("hush")
    expect(copy).toMatchObject({ name: "RangeError", message: "Outer", cause: { message: "Inner", code: "E_INNER" } })
  })

  it("has its message and stack scrubbed, and ends where a cycle begins", () => {
    const error = new Error("GET /a?token=hush failed")
    error.cause = new AggregateError([error, new Error("Also /b?token=hush")])
    const copy = safeCause(error)
    expect(copy).toMatchObject({
      message: "GET /a?[redacted] failed",
      cause: { errors: [{ message: "Also /b?[redacted]" }] }
    })
    expect(printed(copy)).not.toContain("hush")
  })
})
