import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import * as Entry from "../src/Entry.ts"

const request = (owner: string, canSettle = false) => ({ key: "k", fingerprint: "f", owner, lease: 30, canSettle })
const running = Entry.claim(undefined, 0, request("a")) as Extract<Entry.Claim, { _tag: "Granted" }>
const forever = { result: 1, retention: Infinity }

describe("a journal entry", () => {
  it("is busy until the instant that its lease ends, and unknown from then on", () => {
    expect(Entry.claim(running.entry, 29, request("b"))._tag).toBe("Busy")
    expect(Entry.claim(running.entry, 30, request("b"))).toMatchObject({ _tag: "InDoubt", entry: { since: 30 } })
    expect(Entry.claim(running.entry, 1e15, request("b"))._tag).toBe("InDoubt")
  })

  it("lets a holder finish late, if nobody took over", () => {
    expect(Entry.complete(running.entry, 500, "a", forever)?.state).toBe("done")
  })

  it("keeps its lease when the clock steps back", () => {
    expect(Entry.renew(running.entry, -100, "a", 30)).toMatchObject({ leaseUntil: 30 })
  })

  it("takes other input once its result has expired, and not before", () => {
    const done = Entry.complete(running.entry, 10, "a", { result: 1, retention: 5 })
    const other = { ...request("b"), fingerprint: "g" }
    expect(Entry.claim(done, 14, other)._tag).toBe("Reused")
    expect(Entry.claim(done, 15, other)).toMatchObject({ _tag: "Granted", doubt: undefined })
  })

  it("never forgets a run, and obeys only its latest holder, in any order of events", () => {
    const step = fc.record({
      kind: fc.constantFrom("claim", "settle", "renew", "complete", "doubt", "expire"),
      back: fc.nat(2),
      wait: fc.integer({ min: -5, max: 40 })
    })
    fc.assert(
      fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
        let entry: Entry.Entry | undefined
        let now = 0
        let grants = 0
        for (const { back, kind, wait } of steps) {
          now += wait
          const before = entry
          const owner = String(grants - back)
          if (kind === "claim" || kind === "settle") {
            const claim = Entry.claim(entry, now, request(String(grants + 1), kind === "settle"))
            if (claim._tag !== "Granted") continue
            if (grants++ > 0) expect([kind, claim.doubt !== undefined]).toEqual(["settle", true])
            if (before?.state === "running") expect(now).toBeGreaterThanOrEqual(before.leaseUntil)
            entry = claim.entry
          } else if (kind === "renew") entry = Entry.renew(entry, now, owner, 30)
          else if (kind === "complete") entry = Entry.complete(entry, now, owner, forever)
          else if (kind === "doubt") entry = Entry.release(entry, owner, { since: now, reason: "test" })
          else entry = Entry.expire(entry, now, Infinity)

          const stale = back > 0 && kind !== "claim" && kind !== "settle"
          if (stale || before?.state === "done") expect(entry).toBe(before)
          if (grants > 0) expect(entry).toBeDefined()
        }
      }),
      { seed: 1, numRuns: 300 }
    )
  })
})
