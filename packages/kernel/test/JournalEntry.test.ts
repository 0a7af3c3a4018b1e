import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import * as JournalEntry from "../src/journal/JournalEntry.ts"

const request = (owner: string, canSettle = false) => ({ key: "k", fingerprint: "f", owner, lease: 30, canSettle })
const running = JournalEntry.claim(undefined, 0, request("a")) as Extract<JournalEntry.Claim, { _tag: "Granted" }>
const forever = { result: 1, retention: Infinity }

describe("a journal entry", () => {
  it("is busy until the instant that its lease ends, and unknown from then on", () => {
    expect(JournalEntry.claim(running.entry, 29, request("b"))._tag).toBe("Busy")
    expect(JournalEntry.claim(running.entry, 30, request("b"))).toMatchObject({ _tag: "InDoubt", entry: { since: 30 } })
    expect(JournalEntry.claim(running.entry, 1e15, request("b"))._tag).toBe("InDoubt")
  })

  it("lets a holder finish late, if nobody took over", () => {
    expect(JournalEntry.complete(running.entry, 500, "a", forever)?.state).toBe("done")
  })

  it("keeps its lease when the clock steps back", () => {
    expect(JournalEntry.renew(running.entry, -100, "a", 30)).toMatchObject({ leaseUntil: 30 })
  })

  it("takes other input once its result has expired, and not before", () => {
    const done = JournalEntry.complete(running.entry, 10, "a", { result: 1, retention: 5 })
    const other = { ...request("b"), fingerprint: "g" }
    expect(JournalEntry.claim(done, 14, other)._tag).toBe("Reused")
    expect(JournalEntry.claim(done, 15, other)).toMatchObject({ _tag: "Granted", doubt: undefined })
  })

  it("never forgets a run, and obeys only its latest holder, in any order of events", () => {
    const step = fc.record({
      kind: fc.constantFrom("claim", "settle", "renew", "complete", "doubt", "expire"),
      back: fc.nat(2),
      wait: fc.integer({ min: -5, max: 40 })
    })
    fc.assert(
      fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
        let entry: JournalEntry.JournalEntry | undefined
        let now = 0
        let grants = 0
        for (const { back, kind, wait } of steps) {
          now += wait
          const before = entry
          const owner = String(grants - back)
          if (kind === "claim" || kind === "settle") {
            const claim = JournalEntry.claim(entry, now, request(String(grants + 1), kind === "settle"))
            if (claim._tag !== "Granted") continue
            if (grants++ > 0) expect([kind, claim.doubt !== undefined]).toEqual(["settle", true])
            if (before?.state === "running") expect(now).toBeGreaterThanOrEqual(before.leaseUntil)
            entry = claim.entry
          } else if (kind === "renew") entry = JournalEntry.renew(entry, now, owner, 30)
          else if (kind === "complete") entry = JournalEntry.complete(entry, now, owner, forever)
          else if (kind === "doubt") entry = JournalEntry.release(entry, owner, { since: now, reason: "test" })
          else entry = JournalEntry.expire(entry, now, Infinity)

          const stale = back > 0 && kind !== "claim" && kind !== "settle"
          if (stale || before?.state === "done") expect(entry).toBe(before)
          if (grants > 0) expect(entry).toBeDefined()
        }
      }),
      { seed: 1, numRuns: 300 }
    )
  })

  it("replays its result", () => {
    const done = JournalEntry.complete(running.entry, 10, "a", forever)
    expect(JournalEntry.claim(done, 1e15, request("b"))).toMatchObject({ _tag: "Replay", entry: { result: 1 } })
  })

  it("has its lease renewed from the present, and keeps its start when another takes over", () => {
    expect(JournalEntry.renew(running.entry, 20, "a", 30)).toMatchObject({ leaseUntil: 50 })
    expect(JournalEntry.claim(running.entry, 40, request("b", true))).toMatchObject({
      entry: { owner: "b", startedAt: 0, leaseUntil: 70 },
      doubt: { state: "unknown", since: 30 }
    })
  })

  it("is freed by a release, unless the run is in doubt", () => {
    const doubt = { since: 5, reason: "test", idempotencyKey: "sent" }
    expect(JournalEntry.release(running.entry, "a", undefined)).toBeUndefined()
    expect(JournalEntry.release(running.entry, "a", doubt)).toMatchObject({
      ...doubt,
      state: "unknown",
      fingerprint: "f"
    })
  })

  it("can be resolved only while its outcome is unknown", () => {
    expect(JournalEntry.resolve(running.entry, 29, undefined)).toBe(running.entry)
    expect(JournalEntry.resolve(undefined, 30, forever)).toBeUndefined()
    expect(JournalEntry.resolve(running.entry, 30, undefined)).toBeUndefined()
    expect(JournalEntry.resolve(running.entry, 30, forever)).toMatchObject({ state: "done", result: 1, finishedAt: 30 })
  })

  it.each([
    [109, Infinity, true],
    [110, Infinity, false],
    [29, 20, true],
    [30, 20, false],
    [5, 0, false]
  ])("done at 10 and retained for 100, is kept at %i with an age limit of %s: %s", (now, age, kept) => {
    const done = JournalEntry.complete(running.entry, 10, "a", { result: 1, retention: 100 })
    expect(JournalEntry.expire(done, now, age)).toBe(kept ? done : undefined)
    expect(JournalEntry.expire(running.entry, now, 0)).toBe(running.entry)
  })
})
