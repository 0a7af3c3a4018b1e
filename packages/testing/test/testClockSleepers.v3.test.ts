// Checks the private state that fastForward relies on against TestClock's public API.
import { expect, it } from "@effect/vitest"
import { Clock, Effect, TestClock } from "effect"
import { isTestClock, sleepersOf } from "#compat/testClock"
import { VirtualClock } from "../src/internal/VirtualClock.ts"

it.effect("takes, wakes and returns a TestClock's sleepers", () =>
  Effect.gen(function* () {
    const woken: Array<number> = []
    for (const millis of [30, 10, 20]) yield* Effect.fork(Effect.map(Effect.sleep(millis), () => woken.push(millis)))
    yield* TestClock.adjust(0)
    const sleepers = sleepersOf(yield* TestClock.testClock())

    const taken = sleepers.take()
    expect(taken.map(([wakeAt]) => wakeAt)).toEqual([30, 10, 20])
    expect([...(yield* TestClock.sleeps())]).toEqual([])

    sleepers.wake(taken[1]!)
    yield* TestClock.adjust(0)
    expect([woken, yield* Clock.currentTimeMillis]).toEqual([[10], 10])

    sleepers.giveBack([taken[0]!, taken[2]!])
    yield* TestClock.adjust(20)
    expect(woken).toEqual([10, 20, 30])
  })
)

it.effect("knows a TestClock by its public API, and says so if its private state has changed", () =>
  Effect.gen(function* () {
    expect([yield* Effect.clock, Clock.make(), new VirtualClock()].map(isTestClock)).toEqual([true, false, false])
    expect(() => sleepersOf({} as TestClock.TestClock)).toThrow("this version of Effect")
  })
)
