// Texts that another process wrote, which may be damaged in any way.

import { expect, it } from "vitest"
import { JournalRecordError } from "../src/JournalErrors.ts"
import { decodeRecord, encodeRecord } from "../src/journal/record.ts"
import { describe as publicEntry } from "../src/journal/upkeep.ts"
import { damaged, expectFinite, fuzz } from "./damagedTexts.ts"

it("a journal's record is refused, or has real dates and can be written again", () => {
  const common = { seawall: 1, key: "k", fingerprint: "f", owner: "o", startedAt: 1_759_035_462_600 }
  const records = damaged(
    { ...common, state: "running", leaseUntil: 1_759_035_492_600 },
    { ...common, state: "done", finishedAt: 1_759_035_462_647, expiresAt: 1_759_135_462_647, result: "r" },
    { ...common, state: "unknown", since: 1_759_035_462_647, reason: "why", idempotencyKey: "i" }
  )
  const decode = (text: string) => decodeRecord(text, () => "here")
  fuzz(records, (text) => {
    const entry = decode(text)
    if (entry instanceof JournalRecordError) {
      expect(entry.message).toMatch(/^The record in here (is damaged|has format)/)
      return false
    }
    expectFinite(publicEntry(entry))
    if (entry.state !== "done") expect(decode(encodeRecord(entry))).toEqual(entry)
    return true
  })
})
