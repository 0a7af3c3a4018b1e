import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { expect, it } from "vitest"

it("the provisioning example is killed halfway, resumes and makes nothing twice", { timeout: 120_000 }, async () => {
  const example = fileURLToPath(new URL("../src/examples/provision.ts", import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", example])
  const [first, second] = stdout.split("Second run")
  expect(first).toContain("ended by SIGKILL")
  expect(second).toContain("GET /compute/v2.1/servers?name=")
  expect(second).toContain("409 Cannot 'attach_volume'")
  expect(second).toContain("401 The request you have made requires authentication.")
  expect(second).toContain("The cloud holds servers: 1, volumes: 1, attachments: 1.")
})
