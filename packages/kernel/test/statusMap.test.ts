import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { statusRows } from "../src/classify/statusMap.ts"

it("the table in the docs is the status map", () => {
  const page = readFileSync(new URL("../../../docs/errors.md", import.meta.url), "utf8")
  expect(page.match(/^\| [45][\dx]{2} \|.*\|/gm)).toEqual(
    statusRows.map(({ mayHaveApplied, meaning, retryable, status, tag }) => {
      const cells = [status, `\`${tag}\``, retryable ? "yes" : "no", mayHaveApplied ? "maybe" : "no", meaning]
      return `| ${cells.join(" | ")} |`
    })
  )
})
