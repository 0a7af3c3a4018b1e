import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { expect, it } from "vitest"

it("the ingestion example loses and repeats no document through an incident", { timeout: 180_000 }, async () => {
  const example = fileURLToPath(new URL("../src/examples/ingest.ts", import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", example])
  expect(stdout).toMatch(/refused [1-9]\d* and lost its reply to [1-9]/)
  expect(stdout).toContain("The index holds 5000 documents: 0 lost, 0 repeated.")
})
