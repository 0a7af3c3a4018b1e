import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import { Breaker, breakerDefaults } from "../src/control/Breaker.ts"

const settings = { ...breakerDefaults, consecutive: 4, sample: 8, failureRate: 0.6 }

/** Whether the failed places hold 4 in a row, or 5 within 8 once 8 have been sent. */
const isDown = (failed: ReadonlyArray<number>, place: number, sent: number) => {
  const within = (span: number) =>
    Math.max(
      ...Array.from(
        { length: span },
        (_, back) => failed.filter((each) => each >= place - back && each < place - back + span).length
      )
    )
  return within(4) >= 4 || (sent >= 8 && within(8) >= 5)
}

it("a breaker goes by the order of sending, in whatever order failures return, and tidies none away too soon", () => {
  const wave = fc.array(fc.option(fc.nat(), { freq: 2 }), { minLength: 1, maxLength: 6 })
  fc.assert(
    fc.property(fc.array(wave, { minLength: 10, maxLength: 30 }), (waves) => {
      const breaker = new Breaker()
      const failed: Array<number> = []
      for (const returns of waves) {
        const sent = returns.map((at) => ({ at, place: breaker.place() }))
        for (const { place } of sent.filter(({ at }) => at !== null).toSorted((a, b) => a.at! - b.at!)) {
          failed.push(place)
          expect(breaker.fail(settings, place, 1)).toBe(isDown(failed, place, sent.at(-1)!.place))
        }
        breaker.tidy(settings)
      }
    }),
    { seed: 1, numRuns: 100 }
  )
})

it.each([
  ["in a row", { sample: 1000 }],
  ["in a sample", { consecutive: 1000 }]
])("heavy traffic needs more failures %s", (_, fields) => {
  const failuresToOpen = (concurrency: number) => {
    const breaker = new Breaker()
    let count = 1
    while (!breaker.fail({ ...settings, ...fields }, breaker.place(), concurrency)) count++
    return count
  }
  expect(failuresToOpen(1000)).toBeGreaterThan(failuresToOpen(1))
})

it("the gap before a probe depends on the outage's age alone, and jitter shortens it a little", () => {
  const gap = (openedAt: number, chance: number) => {
    const breaker = new Breaker()
    breaker.open(openedAt, chance)
    return breaker.probeAt - openedAt
  }
  expect(gap(1e6, 0)).toBe(gap(0, 0))
  expect(gap(0, 1) / gap(0, 0)).toSatisfy((share: number) => share >= 0.5 && share < 1)
})
