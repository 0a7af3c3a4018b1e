import * as fc from "effect/FastCheck"
import { spawnSync } from "node:child_process"
import { expect, it } from "vitest"
import { fromPs, processTable } from "../src/process/processTable.ts"
import { type Invocation, start } from "../src/process/start.ts"
import { tailWith } from "../src/process/write.ts"

it("a tail holds the last bytes, however they arrive", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.string({ minLength: 1 }), fc.nat(100_000)), { maxLength: 6 }), (fills) => {
      const chunks = fills.map(([text, size]) => Buffer.alloc(size, text))
      expect(chunks.reduce<Buffer>(tailWith, Buffer.alloc(0)).equals(Buffer.concat(chunks).subarray(-65_536))).toBe(
        true
      )
    }),
    { seed: 1, numRuns: 100 }
  ))

it.skipIf(spawnSync("ps").error)("ps, which serves where there is no /proc, agrees with it", () => {
  const [own, byPs] = [processTable(), fromPs()].map((table) => table.find(({ pid }) => pid === process.pid))
  expect(byPs?.parent).toBe(process.ppid)
  expect(own).toMatchObject(byPs!)
})

const run = (...argv: Invocation["argv"]) =>
  start({ argv, env: process.env, stdin: "ignore", stdout: 1, stderr: "/dev/null", others: [], ignoresHangUp: false })

it("a command's exit code is told from its signal", async () => {
  expect(await run("sh", "-c", "exit $#", "sh", "", "a b", "").exited).toBe(3)
  for (const code of [128, 129, 143, 255]) expect(await run("sh", "-c", `exit ${code}`).exited).toBe(code)
  for (const name of ["HUP", "INT", "PIPE", "TERM", "USR2"]) {
    expect(await run("sh", "-c", `kill -${name} $$`).exited).toBe(`SIG${name}`)
  }
})

it("a command can be signalled by its process id at once", async () => {
  for (let round = 0; round < 40; round++) {
    const { exited, pid } = run("sleep", "2")
    process.kill((await pid)!, "SIGTERM")
    expect(await exited).toBe("SIGTERM")
  }
})
