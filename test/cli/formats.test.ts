import { cpSync } from "node:fs"
import { expect } from "vitest"
import { it } from "./harness.ts"

// Every release must open this. Add a fixture for a new format; never regenerate this one.
const fixture = new URL("../journal/fixtures/format-1/command", import.meta.url)

const commit = "h.test/commit/9fceb02d0ae598e95dc970b74767f19372d61af8?page=2"

it("knows the commands in a journal of format 1, and replays their output", async ({ box }) => {
  cpSync(fixture, box.path("journal"), { recursive: true })
  const { stderr, stdout } = await box.sh(`
    run --state journal --key echo -- echo 'https://ann:other@${commit}' --token other
    run --state journal --key script -- sh -c 'TOKEN=other true https://h.test/hooks/550e8400-e29b-41d4-a716-446655440000; echo made'
    run --state journal --key killed -- sleep 5; echo $?`)
  expect(stdout).toBe(`https://ann:secret@${commit} --token abc\nmade\n125\n`)
  expect(stderr).toContain("the outcome of an earlier run of killed is unknown")
})
