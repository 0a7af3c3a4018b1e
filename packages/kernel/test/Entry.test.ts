import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import * as Entry from "../src/journal/Entry.ts"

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

  it("replays its result", () => {
    const done = Entry.complete(running.entry, 10, "a", forever)
    expect(Entry.claim(done, 1e15, request("b"))).toMatchObject({ _tag: "Replay", entry: { result: 1 } })
  })

  it("has its lease renewed from the present, and keeps its start when another takes over", () => {
    expect(Entry.renew(running.entry, 20, "a", 30)).toMatchObject({ leaseUntil: 50 })
    expect(Entry.claim(running.entry, 40, request("b", true))).toMatchObject({
      entry: { owner: "b", startedAt: 0, leaseUntil: 70 },
      doubt: { state: "unknown", since: 30 }
    })
  })

  it("is freed by a release, unless the run is in doubt", () => {
    const doubt = { since: 5, reason: "test", idempotencyKey: "sent" }
    expect(Entry.release(running.entry, "a", undefined)).toBeUndefined()
    expect(Entry.release(running.entry, "a", doubt)).toMatchObject({ ...doubt, state: "unknown", fingerprint: "f" })
  })

  it("can be resolved only while its outcome is unknown", () => {
    expect(Entry.resolve(running.entry, 29, undefined)).toBe(running.entry)
    expect(Entry.resolve(undefined, 30, forever)).toBeUndefined()
    expect(Entry.resolve(running.entry, 30, undefined)).toBeUndefined()
    expect(Entry.resolve(running.entry, 30, forever)).toMatchObject({ state: "done", result: 1, finishedAt: 30 })
  })

  it.each([
    [109, Infinity, true],
    [110, Infinity, false],
    [29, 20, true],
    [30, 20, false],
    [5, 0, false]
  ])("done at 10 and retained for 100, is kept at %i with an age limit of %s: %s", (now, age, kept) => {
    const done = Entry.complete(running.entry, 10, "a", { result: 1, retention: 100 })
    expect(Entry.expire(done, now, age)).toBe(kept ? done : undefined)
    expect(Entry.expire(running.entry, now, 0)).toBe(running.entry)
  })
})
