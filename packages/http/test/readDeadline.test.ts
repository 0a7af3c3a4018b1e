import { FastCheck as fc } from "effect"
import { expect, it } from "vitest"
import { deadlineHeader, deadlineHeaders, readDeadline } from "../src/client/deadline.ts"

const token = fc.constantFrom("0", "15", "9".repeat(400), ".", ",", " ", "-", "+", "e3", "0x", "Infinity", "٣", "\n")

it("reads any header as a time from zero or as malformed, and never lengthens one that it wrote", () => {
  fc.assert(
    fc.property(fc.array(token, { maxLength: 6 }), fc.double({ min: 0, max: 1e12, noNaN: true }), (tokens, left) => {
      const header = tokens.join("")
      const read = readDeadline(header)
      expect(read >= 0 || Number.isNaN(read)).toBe(true)
      if (/[^\d.,\s]/.test(header)) expect(read).toBeNaN()
      expect(readDeadline(deadlineHeaders(left)![deadlineHeader]!)).toBeLessThanOrEqual(left)
    }),
    { seed: 1, numRuns: 1000 }
  )
})
