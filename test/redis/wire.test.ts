import { deliver, readNote, readReceipt, readWriteResult } from "@seawall/fleet/redis/wire"
import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import fixture from "./fixtures/format-1.json" with { type: "json" }

const runs = { seed: 1, numRuns: 2000 }

const numbersIn = (value: unknown): Array<number> =>
  typeof value === "number" ? [value] : value instanceof Object ? Object.values(value).flatMap(numbersIn) : []
const expectCounts = (value: unknown) =>
  expect(numbersIn(value).filter((each) => !Number.isFinite(each) || each < 0)).toEqual([])

const word = fc.oneof(
  fc.constantFrom("", "-1", "0", "7", "1.5", "1e999", "0x10", "NaN", "9".repeat(400), "\n", "note", "call", "me"),
  fc.string({ unit: "binary", maxLength: 4 })
)

/** A real message with up to two words changed. */
const message = fc
  .tuple(
    fc.constantFrom(...fixture.messages, "call me gateId log", "read gateId log 9 1000 2.5 7 8 1"),
    fc.array(fc.tuple(fc.nat(5), word), { maxLength: 2 })
  )
  .map(([sound, changes]) => Object.assign(sound.split(" "), Object.fromEntries(changes)).join(" "))

it("passes on only sound figures from the channel", () => {
  const kinds = new Set<string>()
  const hear = (kind: string) => (news: unknown) => (kinds.add(kind), expectCounts(news))
  const listener = {
    noteWritten: hear("note"),
    membersCounted: hear("members"),
    seated: (seat: number | undefined) => expectCounts(seat ?? 0),
    turnFreed: hear("call"),
    logRead: (_: string, news: unknown) => hear("read")(news)
  }
  fc.assert(
    fc.property(fc.oneof(message, fc.string({ unit: "binary" })), (text) => deliver(text, "me", listener)),
    runs
  )
  expect([...kinds].sort()).toEqual(["call", "members", "note", "read"])
})

it("reads a note's text back whole", () =>
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.nat(), fc.nat(), fc.string({ unit: "binary" }), (revision, age, life, text) => {
      expect(readNote(`id ${revision} ${age} ${life} ${text}`)).toEqual({ id: "id", revision, age, life, text })
    }),
    runs
  ))

it("reads any reply to a write as a note or as nothing", () => {
  const line = message.map((text) => text.slice("note ".length))
  const reply = fc.oneof(fc.anything(), fc.tuple(fc.anything(), fc.oneof(line, fc.anything())))
  fc.assert(
    fc.property(reply, (each) => {
      const written = readWriteResult(each)
      expectCounts(written)
      if (written !== undefined) expect(written.note.text).toBeTypeOf("string")
    }),
    runs
  )
})

it("reads any reply to an order as sound figures or as nothing", () => {
  const logs = [{ log: "x", limit: 9, span: 1 }]
  const figure = fc.oneof({ arbitrary: fc.nat(), weight: 20 }, word, fc.double(), fc.anything())
  let read = 0
  fc.assert(
    fc.property(fc.oneof(fc.anything(), fc.array(figure, { maxLength: 11, size: "max" })), (reply) => {
      const receipt = readReceipt(reply, logs, 2)
      expectCounts(receipt)
      receipt?.answers.forEach(({ granted, wait }) => {
        read++
        expect([receipt.at + granted + wait >= 0, receipt.readings.length]).toEqual([true, 1])
      })
    }),
    runs
  )
  expect(read).toBeGreaterThan(50)
  expect(readReceipt(["5", "2.5", "4", "1", "0", "1"], logs, 2)).toEqual({
    at: 5,
    answers: [{ granted: 1, wait: 0, own: true, unsure: false }],
    readings: [{ ...logs[0], used: 2.5, lastUseAt: 4 }]
  })
})
