import { expect, it } from "@effect/vitest"
import { FastCheck as fc } from "effect"
import { VirtualClock } from "../src/internal/VirtualClock.ts"

it("runs the timers that were not cancelled, by time and then in the order set", () => {
  const timer = fc.record({ time: fc.integer({ min: 0, max: 20 }), cancelled: fc.boolean() })
  const property = fc.property(fc.array(timer, { maxLength: 80 }), (timers) => {
    const clock = new VirtualClock()
    const ran: Array<[number, number]> = []
    const set = timers.map(({ time }, index) => clock.at(time, () => ran.push([clock.now(), index])))
    timers.forEach(({ cancelled }, index) => cancelled && set[index]!.cancel())
    while (clock.step());
    const kept = timers.flatMap(({ time, cancelled }, index) => (cancelled ? [] : [[time, index] as const]))
    expect(ran).toEqual(kept.toSorted((a, b) => a[0] - b[0]))
  })
  fc.assert(property, { seed: 1 })
})
