// Texts that another process wrote, which may be damaged in any way.
import { Either } from "effect"
import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import { circuitFormat, type Format, pauseFormat } from "../src/fleet/formats.ts"
import { decodeRecord, encodeRecord } from "../src/journal/record.ts"
import { describe as publicEntry } from "../src/journal/upkeep.ts"

const runs = { seed: 1, numRuns: 1000 }

const oddJson = fc.oneof(
  fc.constantFrom("1e999", "-1e999", "1e300", "-1e300", "-1", "0", "null", '{"toString":1}', '{"__proto__":null}'),
  fc.constant(`${"[".repeat(20_000)}${"]".repeat(20_000)}`),
  fc.json({ maxDepth: 2 })
)

/** A sound text with one field replaced, or one stretch cut out, or any text at all. */
const damaged = (...samples: ReadonlyArray<object>) => {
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

const expectFinite = (value: object) => {
  const times = Object.values(value).filter((each) => typeof each === "number" || each instanceof Date)
  expect(times.map(Number).filter((each) => !Number.isFinite(each))).toEqual([])
}

/** `check` says whether the text was read. Both outcomes must be common, or the texts test little. */
const fuzz = (texts: fc.Arbitrary<string>, check: (text: string) => boolean) => {
  const outcomes = { read: 0, refused: 0 }
  fc.assert(
    fc.property(texts, (text) => {
      outcomes[check(text) ? "read" : "refused"]++
    }),
    runs
  )
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(50)
}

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

it("a journal's record is refused, or has real dates and can be written again", () => {
  const common = { seawall: 1, key: "k", fingerprint: "f", owner: "o", startedAt: 1_759_035_462_600 }
  const records = damaged(
    { ...common, state: "running", leaseUntil: 1_759_035_492_600 },
    { ...common, state: "done", finishedAt: 1_759_035_462_647, expiresAt: 1_759_135_462_647, result: "r" },
    { ...common, state: "unknown", since: 1_759_035_462_647, reason: "why", idempotencyKey: "i" }
  )
  const decode = (text: string) => decodeRecord(text, () => "here")
  fuzz(records, (text) =>
    Either.match(decode(text), {
      onLeft: ({ message }) => (expect(message).toMatch(/^The record in here (is damaged|has format)/), false),
      onRight: (entry) => {
        expectFinite(publicEntry(entry))
        if (entry.state !== "done") expect(decode(encodeRecord(entry))).toEqual(Either.right(entry))
        return true
      }
    })
  )
})
