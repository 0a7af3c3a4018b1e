import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { statusRows } from "../src/classify/statusMap.ts"

it("the table in the docs is the status map", () => {
  const page = readFileSync(new URL("../../../docs/errors.md", import.meta.url), "utf8")
  const documented = [...page.matchAll(/^\| ([45][\dx]{2}.*?) \| (.*) \|$/gm)].flatMap(([, statuses, verdict]) =>
    statuses!.split(", ").map((status) => `${status} | ${verdict}`)
  )
  const actual = statusRows.map(({ mayHaveApplied, retryable, status, tag }) =>
    [status, `\`${tag}\``, retryable ? "yes" : "no", mayHaveApplied ? "maybe" : "no"].join(" | ")
  )
  expect(documented.sort()).toEqual(actual.sort())
})
