import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import { keyOf } from "../src/server/rules/idempotency.ts"

const parseKey = (header: string) => {
  const key = keyOf("POST", header, false)
  return typeof key === "string" ? key : undefined
}

const settings = { seed: 1, numRuns: Number(process.env["FUZZ_RUNS"] ?? 500) }
const text = fc.string({ unit: fc.constantFrom("a", "7", "-", " ", ",", '"', "\\"), minLength: 1 })

it("an idempotency key that was quoted is read back", () =>
  fc.assert(
    fc.property(text, (key) => {
      expect(parseKey(`"${key.replace(/["\\]/g, "\\$&")}"`)).toBe(key)
    }),
    settings
  ))

it("any header gives a short, printable key or none", () =>
  fc.assert(
    fc.property(fc.oneof(text, fc.string({ unit: "binary" }), fc.string({ maxLength: 300, size: "max" })), (header) => {
      expect(parseKey(header) ?? "none").toMatch(/^[ -~]{1,255}$/)
    }),
    settings
  ))
