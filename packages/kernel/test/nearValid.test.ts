// Random text seldom gets past a parser's first check. These fuzzers start from valid input and damage it a little.
import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import { headerReader } from "../src/classify/fields.ts"
import { classifyResponse } from "../src/classify/classifyResponse.ts"
import { headerHint, spokenHint } from "../src/classify/hints.ts"
import { parseDuration } from "../src/parseDuration.ts"
import { readAllowances } from "../src/classify/readAllowances.ts"
import { damaged } from "./damaged.ts"

const now = Date.UTC(2027, 2, 3, 8, 30)
const numRuns = Number(process.env["FUZZ_RUNS"] ?? 1000)

const headersIn = (text: string) => headerReader(text.split("\n").map((line) => line.split(": ")))

const parsers: ReadonlyArray<[string, Array<string>, (text: string) => ReadonlyArray<number | undefined>]> = [
  [
    "hints",
    ["120", "1.5, 3", "Wed, 03 Mar 2027 08:30:40 GMT", "Wednesday, 03-Mar-27 08:30:41 GMT", "try again in 1m2.5s"],
    (text) => [headerHint((name) => (name === "retry-after" ? text : null), now), spokenHint(text)]
  ],
  [
    "rate-limit fields",
    [
      "x-ratelimit-remaining: 10\nx-ratelimit-reset: 1804062660\nx-ratelimit-limit: 5000",
      "x-ratelimit-remaining-tokens: 0\nx-ratelimit-reset-tokens: 6m0.5s\nx-ratelimit-limit-tokens: 150",
      "anthropic-ratelimit-tokens-remaining: 0\nanthropic-ratelimit-tokens-reset: 2027-03-03T09:31:00.5+01:00",
      'ratelimit: "api";r=0;t=20, "day";r=9\nratelimit-policy: "api";q=10;w=60, "day";q=100;w=86400',
      "ratelimit: limit=10, remaining=0, reset=5"
    ],
    (text) =>
      readAllowances(headersIn(text), now).flatMap(({ limit, remaining, resetIn }) => [limit, remaining, resetIn])
  ],
  [
    "error bodies",
    [
      '{"error":{"code":429,"details":[{"retryDelay":"12.5s"}]}}',
      '{"details":[{"retryDelay":{"seconds":{"low":3},"nanos":250000000}}]}',
      '{"overLimit":{"message":"Slow down","retryAfter":"10"}}',
      '{"retry_after":1.25}',
      "<Error><Code>SlowDown</Code><Message>Retry after 6 seconds</Message></Error>"
    ],
    (body) => [classifyResponse({ status: 429, header: () => null, body }, now)!.retryAfter]
  ],
  ["durations", ["500ms", "1.5 s", "1h2m3.5s", "30"], (text) => [parseDuration(text)]]
]

it.each(parsers)("damaged %s give amounts that can be counted with, or none", (_, samples, read) => {
  let runs = 0
  let understood = 0
  fc.assert(
    fc.property(damaged(samples), (text) => {
      const amounts = read(text).filter((amount) => amount !== undefined)
      runs++
      if (amounts.length > 0) understood++
      return amounts.every((amount) => amount >= 0 && amount <= Number.MAX_SAFE_INTEGER)
    }),
    { seed: 1, numRuns }
  )
  expect(understood / runs).toBeGreaterThan(0.05)
})
