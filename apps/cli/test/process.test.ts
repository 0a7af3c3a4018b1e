import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import { fromPs, processTable } from "../src/process/processTable.ts"
import { type Invocation, start, startDirectly } from "../src/process/start.ts"
import { Tail } from "../src/process/Tail.ts"

it("a tail holds the last bytes, however they arrive", () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), fc.array(fc.string({ maxLength: 30 })), (size, chunks) => {
      const tail = new Tail(size)
      for (const chunk of chunks) tail.add(Buffer.from(chunk))
      expect(tail.toString()).toBe(chunks.join("").slice(-size))
    }),
    { seed: 1, numRuns: 500 }
  ))

it("ps, which serves where there is no /proc, agrees with it", () => {
  const [own, byPs] = [processTable(), fromPs()].map((table) => table.find(({ pid }) => pid === process.pid))
  expect(byPs?.parent).toBe(process.ppid)
  expect(own).toMatchObject(byPs!)
})

describe.each([
  ["as this system allows", start],
  ["without perl", startDirectly]
])("a command started %s", (_, begin) => {
  const run = (...argv: Invocation["argv"]) =>
    begin({ argv, env: process.env, stdio: ["ignore", "ignore", "ignore", "ignore"], ignoresHangUp: false })

  it("gives its exit code, its signal, or why it cannot start", async () => {
    expect(await run("sh", "-c", "exit $#", "sh", "", "a b", "").exited).toBe(3)
    expect(await run("sh", "-c", "kill -USR2 $$").exited).toBe("SIGUSR2")
    await expect(run("no such program").exited).rejects.toMatchObject({ code: "ENOENT" })
  })

  it("can be signalled by its process id at once", async () => {
    for (let round = 0; round < 40; round++) {
      const { exited, pid } = run("sleep", "2")
      process.kill((await pid)!, "SIGTERM")
      expect(await exited).toBe("SIGTERM")
    }
  })
})
