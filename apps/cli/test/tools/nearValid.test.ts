import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import { damaged } from "../../../../packages/kernel/test/damaged.ts"
import { readStderr } from "../../src/tools/stderr.ts"

const errors = [
  "< HTTP/2 429\n< retry-after: 7\ncurl: (22) The requested URL returned error: 429",
  "HttpException: 429: Client Error for url: https://c.test/x, try again in 2s",
  "An error occurred (429) when calling the Do operation: retry after 3 seconds",
  "gh: You have exceeded a secondary rate limit (HTTP 403)"
]

it("damaged errors give amounts that can be counted with, or none", () => {
  const texts = fc.sample(damaged(errors), { seed: 1, numRuns: Number(process.env["FUZZ_RUNS"] ?? 1000) })
  const amounts = texts
    .map((text) => readStderr(text, 0)?.diagnosis)
    .flatMap((diagnosis) => [diagnosis?.retryAfter ?? [], diagnosis?.status ?? []].flat())
  expect(amounts.length / texts.length).toBeGreaterThan(0.05)
  expect(amounts.filter((amount) => !(amount >= 0 && amount <= Number.MAX_SAFE_INTEGER))).toEqual([])
})
