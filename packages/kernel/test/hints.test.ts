import { describe, expect, it } from "vitest"
import { headerReader } from "../src/classify/fields.ts"
import { headerHint, spokenHint } from "../src/classify/hints.ts"
import { readAllowances, resetHint } from "../src/classify/readAllowances.ts"

const now = Date.UTC(2027, 2, 3, 8, 30)
const date = "Wed, 03 Mar 2027 08:30:00 GMT"
const hour = 3_600_000

describe("a hint in the headers", () => {
  it.each([
    ["120", 120_000],
    ["0", 0],
    [" 2 ", 2000],
    ["1.1", 1100],
    ["9".repeat(400), Number.MAX_SAFE_INTEGER],
    ["Wed, 03 Mar 2027 08:30:40 GMT", 40_000],
    ["Wednesday, 03-Mar-27 08:30:41 GMT", 41_000],
    ["Wed Mar  3 08:30:42 2027", 42_000],
    ["Wed, 03 Mar 2027 08:29:00 GMT", 0],
    ["Wednesday, 03-Mar-77 08:30:00 GMT", Date.UTC(2077, 2, 3, 8, 30) - now],
    ["Friday, 03-Mar-78 08:30:00 GMT", 0],
    ["3, 9, 5", 9000],
    ["soon, 4", 4000],
    ["5, Wed, 03 Mar 2027 08:30:40 GMT, Wed, 03 Mar 2027 08:30:20 GMT", 40_000]
  ])("Retry-After: %s", (value, wait) => {
    expect(headerHint(headerReader({ "Retry-After": value }), now)).toBe(wait)
  })

  it.each([
    "",
    "-3",
    "+3",
    "1e3",
    "0x10",
    "NaN",
    "Infinity",
    "5 seconds",
    "2027-03-03T08:31:00Z",
    "Wed, 31 Feb 2027 08:31:00 GMT",
    "Wed, 03 Mar 2027 24:00:00 GMT",
    "Wed, 03 Mar 2027 08:31:00 PST",
    "Wed, 3"
  ])("Retry-After: %j is no hint", (value) => {
    expect(headerHint(headerReader({ "retry-after": value }), now)).toBeUndefined()
  })

  it("measures a date against the response's Date, and against our clock only without one", () => {
    const retryAfter = "Wed, 03 Mar 2027 08:30:40 GMT"
    expect(headerHint(headerReader({ date, "retry-after": retryAfter }), now + hour)).toBe(40_000)
    expect(headerHint(headerReader({ date: "today", "retry-after": retryAfter }), now + 10_000)).toBe(30_000)
  })

  it.each(["retry-after-ms", "x-ms-retry-after-ms", "x-amz-retry-after"])("%s wins unless it is malformed", (name) => {
    expect(headerHint(headerReader({ [name]: "250.5", "retry-after": "30" }), now)).toBe(251)
    expect(headerHint(headerReader({ [name]: "0", "retry-after": "30" }), now)).toBe(0)
    expect(headerHint(headerReader({ [name]: "-1", "retry-after": "30" }), now)).toBe(30_000)
  })
})

it.each([
  ["Please try again in 1.25s. Visit the docs.", 1250],
  ["Please try again in 20ms.", 20],
  ["Please try again in 7m12s.", 432_000],
  ["Please retry after 6 seconds.", 6000],
  ["Try again in 1 second", 1000],
  ["Try again in 5 minutes", undefined],
  ["Try again in a while", undefined]
])("the hint in %j", (message, wait) => {
  expect(spokenHint(message)).toBe(wait)
})

describe("allowances", () => {
  const read = (headers: object, at = now) => readAllowances(headerReader(headers), at)
  const window = (remaining: number, limit: number | undefined, resetIn: number, unit = "requests") => ({
    unit,
    remaining,
    limit,
    resetIn,
    refills: "at-reset"
  })

  it("of OpenAI", () => {
    expect(
      read({
        "x-ratelimit-limit-requests": "500",
        "x-ratelimit-remaining-requests": "499",
        "x-ratelimit-reset-requests": "120ms",
        "x-ratelimit-remaining-tokens": "10",
        "x-ratelimit-reset-tokens": "1h2m3.5s"
      })
    ).toEqual([
      { unit: "requests", remaining: 499, limit: 500, resetIn: 120, refills: "steadily" },
      { unit: "tokens", remaining: 10, resetIn: 3_723_500, refills: "steadily" }
    ])
  })

  it.each(["2027-03-03T08:30:12Z", "2027-03-03T10:30:12+02:00", "2027-03-03T03:00:12.000-05:30"])(
    "of Anthropic, resetting at %s",
    (reset) => {
      const name = "anthropic-ratelimit-input-tokens"
      expect(
        read({ date, [`${name}-limit`]: "80", [`${name}-remaining`]: "8", [`${name}-reset`]: reset }, now - hour)
      ).toEqual([{ unit: "input-tokens", remaining: 8, limit: 80, resetIn: 12_000, refills: "steadily" }])
    }
  )

  it.each([
    ["epoch seconds, with a margin", now / 1000 + 15, 16_000],
    ["the second that the response was sent", now / 1000, 1000],
    ["a full minute, which the margin does not stretch", now / 1000 + 60, 60_000],
    ["epoch milliseconds", now + 1500, 1500],
    ["seconds from now", 15, 15_000]
  ])("of a window whose reset is %s", (_, reset, resetIn) => {
    const headers = { date, "x-ratelimit-limit": "60", "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset }
    expect(read(headers, now + hour)).toEqual([window(0, 60, resetIn)])
  })

  it.each([
    [
      { "ratelimit-limit": "200, 200;w=60", "ratelimit-remaining": "3", "ratelimit-reset": "20" },
      [window(3, 200, 20_000)]
    ],
    [{ ratelimit: "limit=200, remaining=3, reset=20", "ratelimit-policy": "200;w=60" }, [window(3, 200, 20_000)]],
    [{ ratelimit: '"a,b;c";r=3;t=20;pk=:YQ==:', "ratelimit-policy": '"a,b;c";q=200;w=60' }, [window(3, 200, 20_000)]],
    [{ ratelimit: '"api"; r=3', "ratelimit-policy": '"api"; q=200; w=60' }, [window(3, 200, 60_000)]],
    [{ ratelimit: ['"day";r=900;t=5000', '"minute";r=2;t=20'] }, [window(2, undefined, 20_000)]],
    [{ ratelimit: '"minute";r=0;t=20, "day";r=0;t=5000' }, [window(0, undefined, 5_000_000)]],
    [
      {
        ratelimit: '"size";r=7;t=1, "busy";r=0;t=1',
        "ratelimit-policy": '"size";q=9;qu="content-bytes", "busy";q=2;qu="concurrent-requests"'
      },
      [window(7, 9, 1000, "content-bytes")]
    ]
  ])("of the IETF's drafts: %j", (headers, expected) => {
    expect(read(headers)).toEqual(expected)
  })

  it.each([
    {},
    { ratelimit: '"api";r=-1;t=20' },
    { ratelimit: '"api";r=1' },
    { ratelimit: '"api";r=0;t=20', age: "30" },
    { "x-ratelimit-remaining-tokens": "-1", "x-ratelimit-reset-tokens": "1s" },
    { "x-ratelimit-remaining-tokens": "5", "x-ratelimit-reset-tokens": "1s later" }
  ])("are absent from %j", (headers) => {
    expect(read(headers)).toEqual([])
  })

  it("give a hint only when used up, and an empty bucket only until it holds one unit", () => {
    const bucket = { "x-ratelimit-limit-requests": "20", "x-ratelimit-reset-requests": "1m0s" }
    expect(resetHint(headerReader({ ...bucket, "x-ratelimit-remaining-requests": "0" }), now)).toBe(3000)
    expect(resetHint(headerReader({ ...bucket, "x-ratelimit-remaining-requests": "1" }), now)).toBeUndefined()
  })
})

describe("the edges of a limit's headers", () => {
  const read = (headers: object) => readAllowances(headerReader(headers), now)
  const used = (reset: string) => ({ "x-rate-limit-remaining": " 0 ", "x-rate-limit-reset": ` ${reset} ` })

  it.each([
    ["1.25", 1250],
    [String(now / 1000 + 3600), hour + 1000],
    ["2027-03-03t08:30:01.25z", 1250],
    ["2027-02-30T08:30:00Z", undefined],
    ["2027-13-03T08:30:00Z", undefined]
  ])("a reset of %s", (reset, wait) => expect(read(used(reset))[0]?.resetIn).toBe(wait))

  it("no reset, no allowance", () => expect(read({ "x-ratelimit-remaining": "0" })).toEqual([]))

  it("each of Anthropic's units is read", () => {
    for (const unit of ["requests", "tokens", "input-tokens", "output-tokens"]) {
      const name = `anthropic-ratelimit-${unit}`
      expect(read({ [`${name}-remaining`]: "5", [`${name}-reset`]: "2s" })).toMatchObject([{ unit, remaining: 5 }])
    }
  })

  it.each([
    ["a;r=1;t=5, b;r=2;t=9", 5000],
    ["b;r=2;t=9, a;r=1;t=5", 5000],
    ["a;r=1;t=5, b;r=1;t=9", 9000],
    ["b;r=1;t=9, a;r=1;t=5", 9000]
  ])("the tightest of %s has least left, then resets last", (ratelimit, resetIn) =>
    expect(read({ ratelimit })).toMatchObject([{ remaining: 1, resetIn }])
  )

  it("a field longer than any server's is ignored", () =>
    expect(read({ ratelimit: "a;r=0;t=5,".repeat(500) })).toEqual([]))

  it.each([
    [{ "x-ratelimit-remaining": "0", "x-ratelimit-reset": "8", "x-ratelimit-limit": "4" }],
    [{ "x-ratelimit-remaining-tokens": "0", "x-ratelimit-reset-tokens": "8s" }],
    [{ "x-ratelimit-remaining-tokens": "0", "x-ratelimit-reset-tokens": "8s", "x-ratelimit-limit-tokens": "0" }]
  ])("only a bucket of known size has room before its reset: %j", (headers) =>
    expect(resetHint(headerReader(headers), now)).toBe(8000)
  )
})
