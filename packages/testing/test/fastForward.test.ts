import { describe, expect, it } from "@effect/vitest"
import { currentTimers, sleepUntil } from "@seawall/core/call/timers"
import { Cause, Clock, Deferred, Effect, Fiber, Random, Schedule, TestClock } from "effect"
import { fastForward, holdTime, Script } from "seawall/testing"

const obstacle = (effect: Effect.Effect<unknown>) => Effect.map(Effect.cause(effect), Cause.pretty)
const realDelay = (millis: number) => Effect.promise(() => new Promise((resolve) => setTimeout(resolve, millis)))

describe.each([
  ["on TestClock", it.effect],
  ["on its own clock", it.live]
])("fastForward %s", (_, test) => {
  test("runs sleeps in order and reports the time taken", () =>
    Effect.gen(function* () {
      const order: Array<number> = []
      const sleepers = [3, 1, 2, 1.5].map((hours) =>
        Effect.map(Effect.sleep(`${hours} hours`), () => order.push(hours))
      )
      const run = yield* fastForward(Effect.all(sleepers, { concurrency: "unbounded" }))
      expect(order).toEqual([1, 1.5, 2, 3])
      expect(run.elapsed).toBe(3 * 3_600_000)
    }))

  test("gives the same jitter for the same seed", () =>
    Effect.gen(function* () {
      const program = Effect.repeat(
        Clock.currentTimeNanos,
        Schedule.jittered(Schedule.spaced(1000)).pipe(Schedule.intersect(Schedule.recurs(9)))
      )
      const took = (seed: number) =>
        Effect.map(fastForward(Effect.zipRight(program, Random.next), { seed }), (run) => [run.elapsed, run.value])
      expect(yield* took(4)).toEqual(yield* took(4))
      expect(yield* took(4)).not.toEqual(yield* took(5))
    }))

  test("lets promises and web streams finish before a timeout fires", () =>
    Effect.gen(function* () {
      const read = Effect.promise(() => {
        const parts = new Blob(Array(500).fill("ab")).stream().pipeThrough(new TransformStream())
        return new Response(parts).text()
      })
      const run = yield* fastForward(Effect.timeout(read, "1 second"))
      expect([run.value.length, run.elapsed]).toEqual([1000, 0])
    }))

  test("lets a long computation finish before a timeout fires", () =>
    Effect.gen(function* () {
      const run = yield* fastForward(Effect.timeout(Effect.repeatN(Effect.yieldNow(), 3000), 1))
      expect(run.exit._tag).toBe("Success")
    }))

  test("waits for real work when no timer is set, or when told to", () =>
    Effect.gen(function* () {
      const run = yield* fastForward(Effect.zipRight(realDelay(5), Effect.timeout(holdTime(realDelay(20)), 1)), {
        stall: "30 seconds"
      })
      expect([run.exit._tag, run.elapsed]).toEqual(["Success", 0])
    }))

  test("names the reason why a program cannot finish", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([503, "hang"])
      const hung = yield* obstacle(fastForward(Effect.retry(api.call, Schedule.spaced(1500)), { stall: 20 }))
      expect(hung).toContain("at 1.500 s it is waiting, and no timer is set")
      expect(hung).toContain("attempt 2: hang")
      expect(hung).toContain("give `createFetch` the clock")
      expect(yield* obstacle(fastForward(holdTime(Effect.sleep(1)), { stall: 2 }))).toContain(
        "`holdTime` has not ended"
      )
      expect(yield* obstacle(fastForward(Effect.forever(Effect.sleep(1)), { wakeUps: 50 }))).toContain(
        "after 50 wake-ups"
      )
      expect(yield* obstacle(fastForward(Effect.forever(Effect.void), { stall: 20 }))).toContain(
        "without ever sleeping"
      )
    }))

  test("interrupts the program when it is itself interrupted", () =>
    Effect.gen(function* () {
      const [started, ended] = [yield* Deferred.make<void>(), yield* Deferred.make<void>()]
      const program = Effect.zipRight(Deferred.succeed(started, undefined), Effect.never)
      const fiber = yield* Effect.fork(fastForward(Effect.ensuring(program, Deferred.succeed(ended, undefined))))
      yield* Deferred.await(started)
      yield* Fiber.interrupt(fiber)
      expect(yield* Deferred.await(ended)).toBeUndefined()
    }))
})

describe("with things built earlier on the TestClock", () => {
  it.effect("moves their timers and fibers", () =>
    Effect.gen(function* () {
      const timers = yield* currentTimers
      const earlier = yield* Effect.fork(Effect.sleep("1 minute"))
      const run = yield* fastForward(Effect.zipRight(Fiber.join(earlier), sleepUntil(timers, 90_000)))
      expect([run.elapsed, timers.now(), yield* Clock.currentTimeMillis]).toEqual([90_000, 90_000, 90_000])
    })
  )

  it.effect("leaves later sleepers to TestClock.adjust", () =>
    Effect.gen(function* () {
      const later = yield* Effect.fork(Effect.zipRight(Effect.sleep("1 hour"), Clock.currentTimeMillis))
      yield* fastForward(Effect.sleep("1 second"))
      yield* TestClock.adjust("2 hours")
      expect(yield* Fiber.join(later)).toBe(3_600_000)
    })
  )

  it.effect("keeps time for programs that run side by side", () =>
    Effect.gen(function* () {
      const ticks = (gap: number) => fastForward(Effect.repeatN(Effect.sleep(gap), 9))
      const runs = yield* Effect.all([ticks(7), ticks(100)], { concurrency: 2 })
      expect(runs.map((run) => run.elapsed)).toEqual([70, 1000])
    })
  )
})

describe("a run", () => {
  it.effect("prints the timeline when an expectation fails", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([503])
      const run = yield* fastForward(Effect.retry(api.call, { schedule: Schedule.spaced(2000), times: 1 }))
      expect(run.error._tag).toBe("ServerError")
      expect(() => run.value).toThrow(/Expected the program to succeed[^]*2\.000 s {2}attempt 2: 503/)
      expect(() => run.check(() => expect(run.elapsed).toBe(1))).toThrow(/expected 2000[^]*0\.000 s {2}attempt 1: 503/)
      const succeeded = yield* fastForward(Effect.void)
      expect(() => succeeded.error).toThrow("It succeeded")
    })
  )
})
