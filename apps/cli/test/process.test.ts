import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import { fromPs, processTable } from "../src/process/processTable.ts"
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
