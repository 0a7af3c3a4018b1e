import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import { headerReader } from "../src/classify/fields.ts"
import { classifyError } from "../src/classify/classifyError.ts"
import { classifyHiddenError, classifyPayload, classifyResponse } from "../src/classify/classifyResponse.ts"
import { type Diagnosis, faults } from "../src/classify/Diagnosis.ts"
import { headerHint } from "../src/classify/hints.ts"
import { readAllowances } from "../src/classify/readAllowances.ts"
import { safeCause, safeUrl, scrub, secretsOf } from "../src/redact.ts"

const now = Date.UTC(2027, 2, 3, 8, 30)
const runs = { seed: 7, numRuns: Number(process.env["FUZZ_RUNS"] ?? 1000) }

const words = (text: string) => text.split(/\s+/)

/** Pieces of the grammars, so that random text often comes close to being valid. */
const pieces = [
  ...words(String.raw`0 1 9 1799143215 . - , ; = " ' \ : / // ? & @ % %zz { } [ < s ms h r= t= "a";r=0;t= remaining= reset= <Code>
    <Message> "message":" "a": sk- eyJ token= "secret":" a1B2 idempotency-key exceeds ing 2027-03-03T08:30:00Z`),
  " ",
  "\n",
  "\0",
  "\ud800",
  "Wed, ",
  "03 Mar 2027 08:30:00 GMT",
  "Bearer ",
  "key a1b2c3d4e5f6g7h8 ",
  "PRIVATE KEY-----",
  "try again in ",
  "status must be ",
  "Duplicate entry '",
  "Invalid volume: ",
  "attempted address: "
]

const text = fc.oneof(
  fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join("")),
  fc.string({ unit: "binary" })
)

const headerNames = words(`retry-after retry-after-ms date age ratelimit ratelimit-policy x-should-retry grpc-status
  grpc-message grpc-retry-pushback-ms x-amzn-errortype authorization cookie`).concat(
  ["limit", "remaining", "reset"].flatMap((part) => [`x-ratelimit-${part}`, `x-ratelimit-${part}-tokens`])
)
const headers = fc.record(Object.fromEntries(headerNames.map((name) => [name, text])), { requiredKeys: [] })

const fieldNames = words(`error errors code type status statusCode message details retryDelay retryAfter seconds name
  cause response request headers method url config isAxiosError options data body $metadata metadata _tag sql`)
const data = fc.anything({
  key: fc.constantFrom(...fieldNames),
  values: [text, fc.double(), fc.constantFrom(null, true, 14, 429, 503, "ECONNRESET", "rate_limit", "AggregateError")],
  withMap: true,
  withTypedArray: true,
  withNullPrototype: true,
  maxDepth: 4
})

const isWait = (value: number) => Number.isSafeInteger(value) && value >= 0

const expectSound = (diagnosis: Diagnosis | undefined) => {
  if (diagnosis === undefined) return
  expect(faults).toHaveProperty(diagnosis.tag)
  expect(diagnosis.retryAfter ?? 0).toSatisfy(isWait)
  expect(diagnosis.detail ?? "").toMatch(/^\P{Cc}{0,300}$/u)
}

it("any response of 400 or more has a sound diagnosis", () => {
  const cutJson = fc.tuple(data, fc.nat(200)).map(([value, length]) => JSON.stringify([value]).slice(1, length))
  const status = fc.oneof(fc.constantFrom(400, 403, 409, 429, 503), fc.integer({ min: 400, max: 599 }))
  fc.assert(
    fc.property(status, headers, fc.oneof(text, data, cutJson), (status, fields, body) => {
      const response = { status, header: headerReader(fields), body }
      const diagnosis = classifyResponse(response, now)
      expect(diagnosis?.status).toBe(status)
      for (const found of [diagnosis, classifyHiddenError(response, now), classifyPayload(body)]) expectSound(found)
    }),
    runs
  )
})

it("allowances are finite, not negative, and one to a unit", () => {
  fc.assert(
    fc.property(headers, (fields) => {
      const allowances = readAllowances(headerReader(fields), now)
      expect(new Set(allowances.map(({ unit }) => unit)).size).toBe(allowances.length)
      for (const { limit = 0, remaining, resetIn } of allowances) {
        for (const amount of [limit, remaining, resetIn]) expect(Math.ceil(amount)).toSatisfy(isWait)
      }
    }),
    runs
  )
})

it("any date that a server writes is read back exactly", () => {
  fc.assert(
    fc.property(fc.nat(40 * 365 * 86_400), (seconds) => {
      const moment = new Date(now + seconds * 1000)
      const [weekday, day, month, year, time] = moment.toUTCString().replace(",", "").split(" ")
      const longWeekday = words("Sun Mon Tues Wednes Thurs Fri Satur")[moment.getUTCDay()]
      for (const date of [
        moment.toUTCString(),
        `${longWeekday}day, ${day}-${month}-${year?.slice(2)} ${time} GMT`,
        `${weekday} ${month} ${day?.replace(/^0/, " ")} ${time} ${year}`
      ]) {
        expect(headerHint(headerReader({ "retry-after": date }), now)).toBe(seconds * 1000)
      }
    }),
    runs
  )
})

it("anything thrown has a sound diagnosis or none, and a readable cause", () => {
  fc.assert(
    fc.property(data, (thrown) => {
      expectSound(classifyError(thrown, now))
      expect(safeCause(thrown)).not.toEqual(new Error("The cause could not be read."))
    }),
    runs
  )
})

// classifyError and safeCause catch what these throw, so their fuzzers would not notice.
it("any request gives secrets that can be blanked, and an address with no query", () => {
  fc.assert(
    fc.property(text, headers, fc.oneof(text, data, fc.uint8Array()), text, (url, fields, body, message) => {
      const secrets = secretsOf({ url, headers: fields, body })
      expect(secrets).not.toContain("")
      expect(scrub(message, secrets).replaceAll("[redacted]", "").length).toBeLessThanOrEqual(message.length)
      expect(safeUrl(url)).not.toMatch(/[?#]/)
    }),
    runs
  )
})

it("an echoed value never shows, wherever the request held it and whatever surrounds it", () => {
  const secret = fc.tuple(fc.uuid(), text).map(([id, rest]) => `${id}${rest.replace(/\p{Surrogate}/gu, "")}`)
  const carriers: ReadonlyArray<(value: string) => Parameters<typeof secretsOf>[0]> = [
    (value) => ({ headers: { "x-custom": value } }),
    (value) => ({ url: `https://api.test/?${String(new URLSearchParams({ value }))}` }),
    (value) => ({ url: `https://me:${encodeURIComponent(value)}@api.test/` }),
    (value) => ({ body: JSON.stringify({ items: [{ value }] }) }),
    (value) => ({ body: String(new URLSearchParams({ value })) })
  ]
  fc.assert(
    fc.property(
      secret,
      fc.constantFrom(...carriers),
      text,
      fc.oneof(fc.nat(2100), fc.integer({ min: 1150, max: 1200 })),
      (value, carry, noise, gap) => {
        const request = carry(value)
        const body = { error: { code: `E${value}`, message: `${noise}${" ".repeat(gap)}${value}${noise}` } }
        const diagnosis = classifyResponse({ status: 400, header: () => null, body }, now, secretsOf(request))
        expect(JSON.stringify(diagnosis) + safeUrl(request.url ?? "")).not.toContain(value.slice(0, 8))
      }
    ),
    runs
  )
})

// Work that grew with the square of these inputs would run into the time limit.
it.each(pieces)("a long run of %j is read without backtracking", (piece) => {
  const run = `${piece.repeat(100_000 / piece.length)}!`
  for (const input of [run, `{${run}`, `{"${run}`, `<${run}`]) {
    expectSound(classifyResponse({ status: 409, header: () => null, body: input }, now))
    expect(scrub(input, secretsOf({ body: input })).length).toBeLessThan(input.length)
  }
  for (const status of [400, 429]) {
    expectSound(classifyResponse({ status, header: () => run, body: { message: run } }, now))
  }
  expectSound(classifyError(Object.assign(new TypeError(run), { request: { method: "GET", url: `/${run}` } }), now))
  expect(safeUrl(run).length).toBeLessThanOrEqual(run.length)
  expect(secretsOf({ url: `/?${run}`, headers: { authorization: run, cookie: run } }).length).toBeLessThan(30_000)
})
