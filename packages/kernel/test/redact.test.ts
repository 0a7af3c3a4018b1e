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

describe("with no request to go by", () => {
  const key = "9fK2xQ7mB4vLp0ZtR8wYc3"

  it.each([
    ["Incorrect API key provided: §. Find yours in the console.", key],
    ["'§' is not a valid token", "0b1c7e52-93af-4d06-8c1e-5a7f20d9be34"],
    ["Bad x-api-key header: §", "q8Zr/T2mK+9dLw4Xc7Vb1Nf=="],
    ["Refused password=§ for ann", "sesame"],
    ["The password '§' is too short", "sesame"],
    ["Wrong password: § for ann", "sesame1"],
    ["Refused client_secret='§' for ann", "open sesame"],
    ['Cannot parse {"user":"ann","password": "§"}', "open, 'sesame'"],
    ["Cannot load -----BEGIN PRIVATE KEY-----§-----END", `\n${"MIIEvQ".repeat(10)}\n`]
  ])("an echo is blanked in %j", (text, secret) => {
    const echo = text.replace("§", secret)
    expect(scrub(echo)).toBe(text.replace("§", "[redacted]"))
    expect(safeCause(new Error(echo))).toHaveProperty("message", text.replace("§", "[redacted]"))
  })

  it.each([
    `No such order: ${key}`,
    `Invalid token (request id req_${key})`,
    `No key at https://api.test/v1/items/${key}`,
    "The token limit of claude-3-5-sonnet-20241022 or gpt-4o-mini-2024-07-18 is used up",
    "InvalidClientTokenId: the security token is invalid",
    'duplicate key value violates unique constraint "users_email_address_key"',
    "Unexpected token '<' at 2027-03-03T08:30:00Z"
  ])("nothing is blanked in %j", (text) => expect(scrub(text)).toBe(text))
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

describe("what is blanked, exactly", () => {
  const long = Array.from({ length: 40 }, (_, index) => `word${index}`).join("-")

  it.each<[string, Parameters<typeof secretsOf>[0], string?]>([
    ["abc, not xabc or abcx", { url: "/?key=abc" }, "[redacted], not xabc or abcx"],
    ["xopensesax", { url: "/?key=opensesa" }, "x[redacted]x"],
    ["x$a$x x$ax xa$x", { body: { key: ["$a$", "$a", "a$"] } }, "x[redacted]x x$ax xa$x"],
    [`<${long.slice(77, 100)}>`, { body: long }],
    [`<${long.slice(77, 101)}>`, { body: long }, "<[redacted]>"],
    [long.slice(0, 16), { body: long }, "[redacted]"],
    ['Not "user" or ""', { body: '{"role":"user","note":""}' }, 'Not [redacted] or ""'],
    ["In 2027, use A-B at /orders/7", { url: "/orders/7", body: { year: 2027, kind: "A-B", none: undefined } }],
    ["Code 737", { body: '{"cvc" : "737"}' }, "Code [redacted]"],
    ["A design with pink", { body: { design: "with", pinned: "pink" } }],
    ["Bad open sesame", { body: ' \n{"note":"open sesame' }, "Bad [redacted]"],
    ["Bad open sesame", { body: new TextEncoder().encode("open sesame").slice().buffer }, "Bad [redacted]"],
    ["Bad tenant-4711", { headers: { "x-host-id": " tenant-4711 ", "x-count": 7 } }, "Bad [redacted]"],
    ["Bad tenant-4711", { headers: { "host-id": "tenant-4711" } }, "Bad [redacted]"],
    ["Bad 0a1b2c3d4e", { headers: { authorization: "Digest  nonce=0a1b2c3d4e, a=b" } }, "Bad [redacted]"],
    ["Bad !!", { headers: { authorization: "Basic !! " } }, "Bad [redacted]"],
    [
      "Send gzip-4711",
      { headers: { "accept-encoding": "gzip-4711", "if-match": "gzip-4711", "api-version": "gzip-4711" } }
    ],
    ["Bad half \ud800", { body: { note: "half \ud800" } }, "Bad [redacted]"],
    ["Bad 100%zz", { url: "/?q=100%zz" }, "Bad [redacted]"],
    ["Duplicate entry 'me@mail.test' for key 'mail'", {}, "Duplicate entry '[redacted]' for key 'mail'"],
    [`ghp_${"a".repeat(20)} xoxb-${"a".repeat(20)} sk-${"a".repeat(20)}1`, {}, "[redacted] [redacted] [redacted]"],
    ["Basic Authentication with sk-learn-classifier", {}],
    [`/api/webhooks/123/${"a".repeat(24)}`, {}, "/api/webhooks/123/[redacted]"]
  ])("%j after %j", (text, request, expected = text) => expect(scrub(text, secretsOf(request))).toBe(expected))

  it("a cut leaves no start of a secret, and nothing past it", () => {
    expect(scrub("Bad hush-hush and hush-hush", ["hush-hush"], 7)).toBe("Bad [redacted]")
    expect(scrub("Bad hush-hush", ["hush-hush"], 4)).toBe("Bad ")
  })

  it("a huge body gives a bounded number of secrets, and a stream is left alone", () => {
    const values = Array.from({ length: 25_000 }, (_, index) => 100_000 + index)
    for (const body of [values, JSON.stringify(values)]) expect(secretsOf({ body }).length).toBeLessThan(20_010)
    expect(secretsOf({ body: new Set([["name", "open sesame"]]) })).toEqual([])
  })

  it("a long name is not copied for each value under it", () => {
    const body = { ["n".repeat(10_000)]: ["one", "two"] }
    expect(secretsOf({ body })).toEqual(["one", "two"])
  })

  it("an address may be a URL, or have no scheme", () => {
    expect(safeUrl(new URL("https://me:pw@api.test/a?b"))).toBe("https://api.test/a")
    expect(safeUrl("me:p?w@api.test")).toBe("")
    expect(safeUrl("/a:b?mail=me@mail.test")).toBe("/a:b")
    expect(safeUrl("https://api.test/a//me@mail.test")).toBe("https://api.test/a//me@mail.test")
  })
})

describe("the copy of a cause", () => {
  const carrying = (fields: object) => Object.assign(new Error("Failed"), fields)

  it.each<[string, object]>([
    ["bytes", { chunk: Uint8Array.of(1) }],
    ["a parser's input", { name: "HTTPParserError" }],
    ["a secret in a Map", { sent: new Map([["a", "/?token=hush"]]) }],
    ["a secret in a Set", { sent: new Set(["/?token=hush"]) }],
    ["a secret behind a getter", { inner: new DOMException("/?token=hush") }],
    ["too much to search", { rows: Array.from({ length: 600 }, (_, index) => index) }]
  ])("is made of an error that holds %s", (_, fields) => {
    const error = carrying(fields)
    expect(safeCause(error)).not.toBe(error)
  })

  it("keeps the stack, codes and Seawall's own errors, and no other field", () => {
    const own = { [Symbol.for("seawall/Error")]: "gave-up" }
    const error = carrying({ sql: "", code: "E_1", errno: -7, reason: "two words", type: "hush", cause: own })
    const copy = safeCause(error, ["hush"]) as Error
    expect(Object.entries(copy)).toEqual([
      ["code", "E_1"],
      ["errno", -7]
    ])
    expect(copy.stack).toBe(error.stack)
    expect(copy.cause).toBe(own)
    expect(copy).not.toHaveProperty("errors")
  })

  it("is scrubbed of what its own request held, also where it is only text", () => {
    const request = { method: "GET", url: "/", headers: { "x-key": "hush" } }
    expect(safeCause({ request, cause: "Bad hush" })).toMatchObject({
      name: "Error",
      message: "",
      cause: "Bad [redacted]"
    })
  })

  it("says so if the error cannot be read", () => {
    const unreadable = new Proxy({}, { ownKeys: () => [1 as never] })
    expect(safeCause(unreadable)).toEqual(new Error("The cause could not be read."))
  })
})
