import { describe, expect, it } from "@effect/vitest"
import { FastCheck as fc } from "effect"
import { type Entry, Keyed } from "../src/Keyed.ts"

const state = (key: string) => ({ key, isIdle: () => !key.startsWith("busy"), isVital: () => key === "vital" })
const use = (keyed: Keyed<ReturnType<typeof state>>, key: string, now: number) => keyed.release(keyed.hold(key), now)

describe("Keyed", () => {
  it("bounds the idle keys, and never forgets one that is held", () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(30), fc.boolean(), fc.nat(200_000)), { maxLength: 300, size: "max" }),
        (steps) => {
          const keyed = new Keyed(state, undefined, 5)
          const held: Array<Entry<ReturnType<typeof state>>> = []
          let now = 0
          for (const [key, holds, gap] of steps) {
            now += gap
            if (holds) held.push(keyed.hold(String(key)))
            else if (held.length > 0) keyed.release(held.splice(key % held.length, 1)[0]!, now)
            for (const entry of held) expect(keyed.peek(entry.key)).toBe(entry.state)
            expect(keyed.size).toBeLessThanOrEqual(5 + new Set(held).size)
          }
        }
      ),
      { seed: 1, numRuns: 40 }
    )
  })

  it("forgets the least recently used first, but not a vital one", () => {
    const forgotten: Array<string> = []
    const keyed = new Keyed(state, ({ key }) => forgotten.push(key), 3)
    for (const key of ["vital", "a", "b", "a", "c", "d"]) use(keyed, key, 0)
    expect(forgotten).toEqual(["b", "a"])
  })

  it("expires keys after five minutes, unless they still remember something", () => {
    const keyed = new Keyed(state)
    for (const key of ["busy", "a", "b"]) use(keyed, key, 0)
    use(keyed, "c", 299_999)
    expect(keyed.size).toBe(4)
    use(keyed, "c", 300_000)
    expect([...keyed].map(({ key }) => key)).toEqual(["busy", "c"])
  })

  it("sweeps only a few keys at each use, and takes a state that does not say for one that is not vital", () => {
    const keyed = new Keyed(() => ({ isIdle: () => true }), undefined, 10)
    for (let key = 0; key < 20; key++) keyed.release(keyed.hold(String(key)), 0)
    expect([keyed.size, keyed.peek("9")]).toEqual([10, undefined])
    keyed.release(keyed.hold("19"), 300_000)
    expect(keyed.size).toBe(7)
  })
})
