import { expect, it } from "vitest"
import { type Diagnosis, type FaultTag, faults } from "../src/classify/Diagnosis.ts"
import { healthOutcome, hintIsTooLong, leavesDoubt, waitBeforeRetry } from "../src/control/retry.ts"

const fault: Diagnosis = { tag: "ServerError", retryable: true, mayHaveApplied: true }

it.each<[Partial<Diagnosis>, boolean, boolean]>([
  [{}, false, false],
  [{}, true, true],
  [{ method: "GET" }, true, true],
  [{ method: "POST", mayHaveApplied: false }, true, false],
  [{ finished: true }, false, false],
  [{ finished: "in doubt", method: "GET" }, false, true]
])("a fault with %j, a declared write: %s, leaves doubt: %s", (fields, declared, expected) =>
  expect(leavesDoubt({ ...fault, ...fields }, declared)).toBe(expected)
)

it("a method that is not idempotent makes a write", () => {
  const methods = "GET head OPTIONS TRACE PUT DELETE QUERY PROPFIND REPORT SEARCH POST patch PURGE".split(" ")
  expect(methods.filter((method) => leavesDoubt({ ...fault, method }, false))).toEqual(["POST", "patch", "PURGE"])
})

it("only a dependency that does not answer properly loses health", () => {
  const outcomes = Object.keys(faults).map((tag) => [tag, healthOutcome({ ...fault, tag: tag as FaultTag })])
  expect(Object.fromEntries(outcomes.filter(([, outcome]) => outcome !== "neutral"))).toEqual({
    RateLimitError: "throttled",
    ServerError: "failure",
    NetworkError: "failure",
    TimeoutError: "timeout"
  })
})

it.each([
  [undefined, 0, false],
  [1000, Infinity, false],
  [1001, Infinity, true],
  [499, 500, false],
  [500, 500, true]
])("with 1000 allowed, a hint of %s with %s left is too long: %s", (hint, remaining, expected) =>
  expect(hintIsTooLong(hint, { maxRetryAfter: 1000, remaining })).toBe(expected)
)

it.each([
  [300, undefined, Infinity, [300, 300]],
  [300, 1000, Infinity, [1000, 1200]],
  [1100, 1000, Infinity, [1100, 1200]],
  [300, 1000, 1100, [1000, 1050]],
  [0, 999.2, 999.5, [1000, 1000]]
])("a backoff of %s with a hint of %s and %s left waits within %j", (backoff, hint, remaining, range) =>
  expect([0, 1].map((chance) => waitBeforeRetry(backoff, hint, remaining, chance))).toEqual(range)
)
