import * as fc from "effect/FastCheck"
import { expect } from "vitest"

const runs = { seed: 1, numRuns: 1000 }

const oddJson = fc.oneof(
  fc.constantFrom("1e999", "-1e999", "1e300", "-1e300", "-1", "0", "null", '{"toString":1}', '{"__proto__":null}'),
  fc.constant(`${"[".repeat(20_000)}${"]".repeat(20_000)}`),
  fc.json({ maxDepth: 2 })
)

/** A sound text with one field replaced, or one stretch cut out, or any text at all. */
export const damaged = (...samples: ReadonlyArray<object>) => {
  const sample = fc.constantFrom(...samples)
  const replaced = fc.tuple(sample, fc.nat(), oddJson).map(([fields, place, json]) => {
    const names = Object.keys(fields)
    return JSON.stringify({ ...fields, [names[place % names.length]!]: "?" }).replace('"?"', () => json)
  })
  const cut = fc.tuple(sample, fc.nat(150), fc.nat(9)).map(([fields, from, length]) => {
    const text = JSON.stringify(fields)
    return text.slice(0, from) + text.slice(from + length)
  })
  return fc.oneof({ arbitrary: replaced, weight: 4 }, cut, oddJson, fc.string({ unit: "binary" }))
}

export const expectFinite = (value: object) => {
  const times = Object.values(value).filter((each) => typeof each === "number" || each instanceof Date)
  expect(times.map(Number).filter((each) => !Number.isFinite(each))).toEqual([])
}

/** `check` says whether the text was read. Both outcomes must be common, or the texts test little. */
export const fuzz = (texts: fc.Arbitrary<string>, check: (text: string) => boolean) => {
  const outcomes = { read: 0, refused: 0 }
  fc.assert(
    fc.property(texts, (text) => {
      outcomes[check(text) ? "read" : "refused"]++
    }),
    runs
  )
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(50)
}
