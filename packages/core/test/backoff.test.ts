import { stepperOf } from "#compat/schedule"
import { describe, expect, it } from "@effect/vitest"
import { Duration, Effect, Random, Schedule, Stream } from "effect"
import { Backoff, GaveUpError, NetworkError, NotFoundError, ServerError } from "seawall"
import { fastForward, Script } from "seawall/testing"
import { shiftedClock } from "./shiftedClock.ts"
import { ok } from "./support.ts"

const delays = (schedule: Schedule.Schedule<unknown>, count: number, seed = 1) =>
  Effect.suspend(() => {
    const next = stepperOf(schedule)
    return Effect.forEach(Array.from({ length: count }), () => next(0, undefined))
  }).pipe(Effect.withRandom(Random.make(seed)))

const retried = (steps: ReadonlyArray<Script.Step>, schedule: Schedule.Schedule<unknown>) =>
  Effect.gen(function* () {
    const api = yield* Script.effect(steps)
    const run = yield* fastForward(Effect.retry(api.call as Effect.Effect<unknown, unknown>, schedule))
    return { run, gaps: api.gaps, sent: api.attempts.length }
  })

describe("delays", () => {
  it.effect("grow exponentially, and stay finite and wakeable at any attempt", () =>
    Effect.gen(function* () {
      expect(yield* delays(Backoff.exponential(100, 3), 4)).toEqual([100, 300, 900, 2700])
      expect((yield* delays(Backoff.exponential(100), 1100)).at(-1)).toBe(2 ** 31 - 1)
      expect((yield* delays(Backoff.maxDelay(Backoff.exponential(0), "60 seconds"), 1100)).at(-1)).toBe(0)
      expect((yield* delays(Backoff.standardDelays, 1100)).slice(6)).toEqual(Array(1094).fill(60_000))
    })
  )

  it.effect.each([
    ["full", 0, 1000],
    ["equal", 500, 1000],
    [{ add: 300 }, 1000, 1300],
    [{ spread: 0.25 }, 750, 1250]
  ] as const)("fill the range of jitter %j in whole milliseconds", ([kind, least, most]) =>
    Effect.gen(function* () {
      const all = yield* delays(Backoff.jitter(Schedule.spaced(1000), kind), 500)
      expect(all.every((delay) => Number.isInteger(delay) && delay >= least && delay <= most)).toBe(true)
      expect(Math.min(...all)).toBeLessThan(least + 20)
      expect(Math.max(...all)).toBeGreaterThan(most - 20)
    })
  )

  it.effect("decorrelate from the previous delay, with no state shared between runs", () =>
    Effect.gen(function* () {
      const schedule = Backoff.decorrelated(100, 5000)
      const all = yield* delays(schedule, 200)
      all.forEach((delay, i) => {
        expect(delay).toBeGreaterThanOrEqual(100)
        expect(delay).toBeLessThanOrEqual(Math.min(5000, 3 * (all[i - 1] ?? 100)))
      })
      expect(Math.max(...all)).toBeGreaterThan(3000)
      expect(yield* delays(schedule, 200)).toEqual(all)
    })
  )

  it.effect("are the schedule's output", () =>
    Effect.gen(function* () {
      const seen: Array<number> = []
      const schedule = Schedule.tapOutput(Backoff.standardDelays, (delay) =>
        Effect.sync(() => seen.push(Duration.toMillis(delay)))
      )
      expect((yield* retried([503, 503, 503, ok], schedule)).gaps).toEqual(seen)
    })
  )

  it.effect("compose with Effect's own schedules", () =>
    Effect.gen(function* () {
      const quickThenSlow = Schedule.andThen(Backoff.maxAttempts(Backoff.exponential(10), 3), Schedule.spaced(500))
      expect((yield* retried([503], Schedule.intersect(quickThenSlow, Schedule.recurs(4)))).gaps).toEqual([
        10, 20, 500, 500
      ])
      const capped = Schedule.exponential(100).pipe(Backoff.maxDelay(1000))
      expect((yield* delays(capped, 1100)).at(-1)).toBe(1000)
    })
  )

  it("refuse nonsense, by name", () => {
    expect(() => Backoff.exponential(NaN)).toThrow('"base"')
    expect(() => Backoff.exponential(100, -1)).toThrow('"factor"')
    expect(() => Backoff.jitter(Schedule.forever, { spread: 25 })).toThrow('"jitter.spread"')
    expect(() => Backoff.jitter(Schedule.forever, {} as never)).toThrow('"jitter"')
    expect(() => Backoff.maxAttempts(Schedule.forever, 0)).toThrow('"maxAttempts"')
  })
})

describe("maxElapsed", () => {
  it.effect("starts no attempt after the limit, not even a first long wait", () =>
    Effect.gen(function* () {
      expect((yield* retried([503], Backoff.maxElapsed(Schedule.spaced(400), 1000))).gaps).toEqual([400, 400])
      expect((yield* retried([503], Backoff.maxElapsed(Schedule.spaced(60_000), 1000))).sent).toBe(1)
    })
  )

  it.effect.each([3_600_000, -3_600_000])("ignores a wall clock that jumps by %i ms", (jump) =>
    Effect.gen(function* () {
      let attempts = 0
      const failing = Effect.failSync(() => attempts++)
      const run = yield* fastForward(
        Effect.clockWith((clock) => {
          const jumping = shiftedClock(clock, () => 1e10 + (attempts > 1 ? jump : 0))
          return Effect.withClock(Effect.retry(failing, Backoff.maxElapsed(Schedule.spaced(100), 450)), jumping)
        })
      )
      expect([attempts, run.elapsed]).toEqual([5, 400])
    })
  )
})

describe("standard", () => {
  it.effect("makes five attempts that wait 15 to 19 s in all", () =>
    Effect.gen(function* () {
      const { run, sent } = yield* retried([503], Backoff.standard)
      expect(sent).toBe(5)
      expect(run.elapsed).toBeGreaterThanOrEqual(15_000)
      expect(run.elapsed).toBeLessThanOrEqual(19_000)
    })
  )

  it.effect("follows a hint, still backs off after a zero, and stops on one that is too long", () =>
    Effect.gen(function* () {
      const hints = [7000, 0, 3_600_000].map((retryAfter) => ({ status: 429, retryAfter }))
      const { gaps } = yield* retried(hints, Backoff.standard)
      expect(gaps).toHaveLength(2)
      expect(gaps[0]).toBeGreaterThanOrEqual(7000)
      expect(gaps[1]).toBeGreaterThanOrEqual(2000)
    })
  )

  it.effect("stops on what is useless or unsafe to retry, and retries what it does not know", () =>
    Effect.gen(function* () {
      const notFound = Object.assign(new Error("gone"), { status: 404 })
      const stoppers = [
        new NotFoundError(),
        { _tag: "Own", cause: notFound },
        new GaveUpError({ reason: "attempts", attempts: 5 }),
        new NetworkError({ method: "POST" })
      ]
      for (const error of stoppers) expect((yield* retried([Effect.fail(error)], Backoff.standard)).sent).toBe(1)
      expect((yield* retried([Effect.fail("unknown")], Backoff.standard)).sent).toBe(5)
    })
  )

  it.effect("is stricter as whileTransient", () =>
    Effect.gen(function* () {
      expect((yield* retried([503, Effect.fail("unknown")], Backoff.whileTransient(Schedule.forever))).sent).toBe(2)
    })
  )

  it.effect("starts afresh after each element under Stream.retry", () =>
    Effect.gen(function* () {
      const failure = Effect.fail(new ServerError())
      const api = yield* Script.effect([failure, failure, ok, failure, ok])
      const stream = Stream.concat(Stream.fromEffect(api.call), Stream.fail(new ServerError()))
      yield* fastForward(Stream.runDrain(Stream.take(Stream.retry(stream, Backoff.standard), 2)))
      expect(api.gaps.map((gap) => Math.floor((gap - 1) / 1000))).toEqual([1, 2, 1, 2])
    })
  )
})
