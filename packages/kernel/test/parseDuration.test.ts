import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import { parseDuration } from "../src/parseDuration.ts"

describe("parseDuration", () => {
  it.each([
    ["500ms", 500],
    ["1.5s", 1500],
    ["1.1s", 1100],
    [".5", 500],
    ["2m", 120_000],
    ["30", 30_000],
    ["0", 0],
    ["1h2m3.5s", 3_723_500],
    ["1m 30s", 90_000],
    [" 2 Minutes\r\n", 120_000],
    ["10\u00a0s", 10_000],
    ["1d", 86_400_000]
  ])("reads %j", (text, millis) => expect(parseDuration(text)).toBe(millis))

  it.each(["", " ", "s", "-1", "+1", "1e3", "0x10", "1,5s", "1m30", "30s1m", "1s1s", "1.2.3", "1 2", "NaN", "5 weeks"])(
    "refuses %j",
    (text) => expect(parseDuration(text)).toBeUndefined()
  )

  it("refuses what is too large to count exactly, or too long to be typed", () => {
    expect(parseDuration("9".repeat(30))).toBeUndefined()
    expect(parseDuration("0".repeat(10_000_000))).toBeUndefined()
  })

  it("adds up the parts of any duration", () =>
    fc.assert(
      fc.property(fc.nat(999), fc.nat(999), fc.nat(999), fc.nat(999), (h, m, s, ms) => {
        expect(parseDuration(`${h}h${m}m${s}s${ms}ms`)).toBe(((h * 60 + m) * 60 + s) * 1000 + ms)
      }),
      { seed: 1 }
    ))

  it("gives a finite time or nothing, whatever the text", () => {
    const pieces = fc.constantFrom("0", "1", "99999", ".", " ", "-", "e", "ms", "s", "m", "h", "d", "Infinity")
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(pieces, { maxLength: 6 }).map((parts) => parts.join(""))
    )
    fc.assert(
      fc.property(text, (typed) => {
        const millis = parseDuration(typed)
        return millis === undefined || (Number.isFinite(millis) && millis >= 0)
      }),
      { seed: 1, numRuns: 5000 }
    )
  })
})
