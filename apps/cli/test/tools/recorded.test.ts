import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { readFailure } from "../../src/tools/readFailure.ts"
import { instructionsOf } from "../../src/tools/readInstructions.ts"
import { summary } from "../../../../packages/kernel/test/summary.ts"

// What Debian's builds of the tools wrote when mock servers failed them. "doubt" marks a create that may have happened.
const recorded = readFileSync(new URL("recorded.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))

it.each(recorded)("%#: $command of $version is $expected", ({ command, exit, expected, stderr }) => {
  const { diagnosis, mayHaveCreated } = readFailure(instructionsOf(["sh", "-c", command]), { exit, stderr }, 0)
  expect(`${diagnosis ? summary(diagnosis) : "unknown"}${mayHaveCreated ? " doubt" : ""}`).toBe(expected)
})
