import { describe, expect, it } from "vitest"
import { damaged, expectFinite, fuzz } from "../../core/test/damagedTexts.ts"
import { circuitFormat, type Format, pauseFormat } from "../src/gate/formats.ts"

describe("a fleet's note", () => {
  const survives = <A extends object>(format: Format<A>, ...samples: ReadonlyArray<object>) =>
    fuzz(damaged(...samples), (text) => {
      const value = format.read(text, 1000)
      if (value === undefined) return false
      expectFinite(value)
      const written = format.write(value, 1000)
      expectFinite(written)
      expect(format.read(written.text, 1000)).toBeDefined()
      return true
    })

  it("about a circuit is ignored, or has finite times and can be written again", () => {
    const outage = { age: 35, witnesses: ["a", "b"], overruled: false, probers: ["a"], due: 488, early: -2, lease: 0 }
    survives(circuitFormat, { v: 1, ...outage }, { v: 1, latency: 120 })
  })

  it("about a pause is ignored, or has finite times and can be written again", () =>
    survives(pauseFormat, { v: 1, kind: "pause", wait: 49_991.5 }, { v: 1, kind: "ban", wait: 3_600_000 }))
})
