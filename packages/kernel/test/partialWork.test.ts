import { expect, it } from "vitest"
import { classifyResponse } from "../src/classify/classifyResponse.ts"

const mayHaveApplied = (body: unknown) =>
  classifyResponse({ status: 429, header: () => undefined, body }, 0)?.mayHaveApplied

it.each([
  { total: 70, updated: 0, deleted: 12, failures: [{ status: 429 }] },
  { errors: true, items: [{ index: { status: 429 } }, { index: { status: 201 } }] },
  { error: { message: "Slow down", details: { processed_count: 3 } } },
  { accepted: ["a"], rejected: ["b"] },
  [{ status: 429 }, { status: 200 }]
])("a 429 with %j shows work, even when it is cut short", (body) => {
  expect([mayHaveApplied(body), mayHaveApplied(JSON.stringify(body).slice(0, -1))]).toEqual([true, true])
})

it("a validation error about a field of such a name shows none", () => {
  const body = { accepted: ["This field is required."] }
  expect(classifyResponse({ status: 400, header: () => undefined, body }, 0)?.mayHaveApplied).toBe(false)
})

it.each([
  { total: 70, updated: 0, deleted: 0, batches: 1, failures: [{ status: 429 }] },
  { success: false, accepted: [], limit: 100, used: 100, retry_after: 3 },
  { created: 1799060402, error: { message: "Slow down" } }
])("a 429 with %j shows none", (body) => {
  expect([mayHaveApplied(body), mayHaveApplied(JSON.stringify(body).slice(0, -1))]).toEqual([false, false])
})
