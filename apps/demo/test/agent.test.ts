import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { expect, it } from "vitest"

it("the agent example gives every answer, and sends one email", async () => {
  const example = fileURLToPath(new URL("../src/examples/agent.ts", import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", example])
  expect(stdout).toContain("> When is high water?\nHigh water is at noon. (from east)")
  expect(stdout).toContain("east: 429\nHigh water is at noon. (from west)")
  expect(stdout).toContain("east: overload\nHigh water is at noon. (from west)")
  expect(stdout).toMatch(/the reply is lost\nThe email may have been sent.*\(from west\)/)
  expect(stdout).toContain("Emails sent: 1\n")
})
