import * as Either from "effect/Either"
import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import { jitterKind } from "../src/backoff.ts"
import { parse } from "../src/parsing/parse.ts"
import { duration, exitCodes, positiveDuration, wholeNumber } from "../src/parsing/values.ts"
import { runOptions } from "../src/run/options.ts"

const settings = { seed: 1, numRuns: Number(process.env["FUZZ_RUNS"] ?? 1000) }

const joined = (pieces: string) =>
  fc
    .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces.split("|")) }, fc.string({ maxLength: 2 })), {
      maxLength: 3
    })
    .map((parts) => parts.join(""))

const numbersIn = (value: unknown): ReadonlyArray<number> =>
  typeof value === "object"
    ? (value instanceof Set ? [...value] : Object.values(value ?? {})).flatMap(numbersIn)
    : typeof value === "number"
      ? [value]
      : []

it.each([
  ["a time", duration, 0, Number.MAX_VALUE],
  ["a time above zero", positiveDuration, Number.MIN_VALUE, Number.MAX_VALUE],
  ["a whole number", wholeNumber(1, 99), 1, 99],
  ["exit codes", exitCodes, 1, 255],
  ["jitter", jitterKind, 0, Number.MAX_VALUE]
] as const)("%s is refused, or read within its range", (_, kind, least, most) => {
  const typed = joined(`0|1|7|25|256|${"9".repeat(400)}|e9|.|,|-|%| |s|ms|m|NaN|Infinity|full`)
  const read = fc.sample(typed, settings).flatMap((text) => numbersIn(kind.read(text)))
  expect(read.length).toBeGreaterThan(20)
  expect(read.filter((number) => !(number >= least && number <= most))).toEqual([])
})

it("any arguments are refused in one line, or leave the command after -- as it is", () => {
  const option = fc.constantFrom(["--quiet"], ["--base", "1s"], ["--key=a=b"], ["--check", "-x"], ["--attempts="])
  const noise = joined("--|-|--base|--json|=|a|__proto__").filter((word) => !/^(?:--|-h)$/.test(word))
  const before = fc.array(fc.oneof({ weight: 4, arbitrary: option }, fc.tuple(noise)), { maxLength: 4 })
  const command = fc.array(joined("--|--help|-h|--base|=|a"))
  fc.assert(
    fc.property(before, command, (options, operands) => {
      const parsed = parse([...options.flat(), "--", ...operands], runOptions, true)
      if (Either.isLeft(parsed)) expect(parsed.left).toMatch(/^.+[.?]$/)
      else expect(parsed.right).toMatchObject({ command: operands })
    }),
    settings
  )
})
