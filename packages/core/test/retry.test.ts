import { withLauncher } from "#compat/fiber"
import { AsyncLocalStorage } from "node:async_hooks"
import { describe, expect, it } from "@effect/vitest"
import { Cause, Data, Duration, Effect, Exit, Fiber, Logger, LogLevel, Random, Schedule, TestClock } from "effect"
import { Backoff, GaveUpError, NotFoundError, Policy, QuotaError, RateLimitError, ServerError } from "seawall"
import { fastForward, Script } from "seawall/testing"
import { now, ok, play } from "./support.ts"

class Own extends Data.TaggedError("Own")<{ cause?: unknown }> {}
const reset = Object.assign(new Error("read ECONNRESET"), { code: "ECONNRESET" })

describe("attempts and backoff", () => {
  it.scoped("makes five attempts on the standard delays", () =>
    Effect.gen(function* () {
      const { gaps, run } = yield* play([503])
      expect(gaps.map((gap) => Math.floor((gap - 1) / 1000))).toEqual([1, 2, 4, 8])
      expect(run.error).toMatchObject({ _tag: "GaveUpError", reason: "attempts", attempts: 5, last: { status: 503 } })
    })
  )

  it.scoped("works under a TestClock that is adjusted by hand", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([503, "hang", ok])
      const policy = yield* Policy.make({ timeout: "3 seconds" })
      const fiber = yield* Effect.fork(policy.run(api.call))
      yield* TestClock.adjust("1 minute")
      expect(yield* Fiber.join(fiber)).toBe("done")
    })
  )

  it.scoped("sends one request when one attempt is allowed", () =>
    Effect.gen(function* () {
      expect((yield* play(["reset", ok], { attempts: 1 })).sent).toBe(1)
    })
  )

  it.scoped("lets no schedule lift the limit, and lets one end the call sooner", () =>
    Effect.gen(function* () {
      expect((yield* play([503], { attempts: 3, backoff: Schedule.spaced(1000) })).gaps).toEqual([1000, 1000])
      expect((yield* play([503], { backoff: Schedule.recurs(1) })).sent).toBe(2)
    })
  )

  it.scoped("gives a lone call all of its attempts, however many", () =>
    Effect.gen(function* () {
      expect((yield* play([503], { attempts: 60, backoff: Schedule.spaced(10) })).sent).toBe(60)
    })
  )

  it.scoped("counts attempts per call", () =>
    Effect.gen(function* () {
      const { sent } = yield* play([503], {}, (policy, call) => Effect.repeatN(Effect.either(policy.run(call)), 1))
      expect(sent).toBe(10)
    })
  )

  it.scoped("does not grow the stack with the attempts", () =>
    Effect.gen(function* () {
      const { sent } = yield* play([503], { ...Policy.bare, attempts: 5000, backoff: Schedule.forever })
      expect(sent).toBe(5000)
    })
  )
})

describe("hints", () => {
  it.scoped("waits for the longer of the hint and the backoff", () =>
    Effect.gen(function* () {
      for (let seed = 1; seed <= 20; seed++) {
        const { gaps } = yield* play(
          [{ status: 503, retryAfter: 7000 }, { status: 503, retryAfter: 0 }, ok],
          {},
          undefined,
          seed
        )
        expect(gaps[0]).toBeGreaterThanOrEqual(7000)
        expect(gaps[0]).toBeLessThanOrEqual(8400)
        expect(gaps[1]).toBeGreaterThanOrEqual(2000)
      }
    })
  )

  it.scoped("ends at once on a hint over the maximum or past the deadline, and reports it", () =>
    Effect.gen(function* () {
      for (const [retryAfter, options] of [
        [3_600_000, {}],
        [20_000, { deadline: 10_000 }]
      ] as const) {
        const { run } = yield* play([{ status: 429, retryAfter }, ok], options)
        expect(run.elapsed).toBe(0)
        expect(run.error).toMatchObject({ reason: "wait too long", retryAfter: Duration.millis(retryAfter) })
      }
    })
  )

  it.scoped("keeps a hint's jitter inside the deadline", () =>
    Effect.gen(function* () {
      for (let seed = 1; seed <= 20; seed++) {
        const { run } = yield* play([{ status: 503, retryAfter: 9900 }, ok], { deadline: 10_000 }, undefined, seed)
        expect(run.value).toBe("done")
      }
    })
  )
})

describe("time limits", () => {
  it.scoped("interrupts a hung attempt, awaits its finalizer and retries", () =>
    Effect.gen(function* () {
      const log: Array<string> = []
      const hung = Effect.onInterrupt(Effect.never, () =>
        Effect.delay(
          Effect.sync(() => log.push("released")),
          5000
        )
      )
      const { gaps } = yield* play([hung, Effect.sync(() => log.push("second"))], { timeout: 5000 })
      expect(log).toEqual(["released", "second"])
      expect(gaps[0]).toBeGreaterThanOrEqual(11_000)
    })
  )

  it.scoped("cuts an attempt in flight at the deadline", () =>
    Effect.gen(function* () {
      const { run } = yield* play([500, "hang"], { deadline: 4000 })
      expect(run.elapsed).toBe(4000)
      expect(run.error).toMatchObject({ reason: "deadline", attempts: 2, last: { _tag: "TimeoutError" } })
    })
  )

  it.scoped("starts no wait that would outlast the deadline", () =>
    Effect.gen(function* () {
      const { run } = yield* play([{ status: 503, after: 95 }], { deadline: 100 })
      expect([run.elapsed, run.error.reason]).toEqual([95, "deadline"])
    })
  )

  it.scoped("times out inside an uninterruptible region", () =>
    Effect.gen(function* () {
      const { run } = yield* play(["hang", ok], { timeout: 100 }, (policy, call) =>
        Effect.uninterruptible(policy.run(call))
      )
      expect(run.value).toBe("done")
    })
  )

  it.scoped("wakes from waits longer than a JavaScript timer", () =>
    Effect.gen(function* () {
      const { gaps } = yield* play(["hang", ok], { timeout: "40 days", backoff: Schedule.spaced("30 days") })
      expect(gaps).toEqual([Duration.toMillis("70 days")])
    })
  )

  it.scoped("keeps the AsyncLocalStorage of callers apart, through nested timeouts", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ timeout: 100 })
      const storage = new AsyncLocalStorage<number>()
      const read = Effect.map(Effect.yieldNow(), () => storage.getStore())
      const both = Effect.all([policy.run(policy.run(read)), read])
      const seen = [1, 2].map((caller) => storage.run(caller, () => Effect.runPromise(both)))
      expect((yield* Effect.promise(() => Promise.all(seen))).flat()).toEqual([1, 1, 2, 2])
    })
  )
})

describe("what is not retried", () => {
  it.scoped("stops on a content error, as itself", () =>
    Effect.gen(function* () {
      const missing = new NotFoundError()
      const { run, sent } = yield* play([Effect.fail(missing)])
      expect(run.error).toBe(missing)
      expect(sent).toBe(1)
    })
  )

  it.scoped("passes on errors that nothing recognises, namesakes too", () =>
    Effect.gen(function* () {
      for (const error of [new Own({}), { _tag: "TimeoutError" }, "text", null]) {
        const { run, sent } = yield* play([Effect.fail(error)], { timeout: 1000 })
        expect([run.exit, sent]).toEqual([Exit.fail(error), 1])
      }
    })
  )

  it.scoped("never retries a defect or an interruption, whatever classify says", () =>
    Effect.gen(function* () {
      for (const timeout of [undefined, 1000]) {
        const options = { classify: () => "retry" as const, timeout }
        const died = yield* play([Effect.die(reset)], options)
        const interrupted = yield* play([Effect.interrupt], options)
        expect([died.sent, died.run.exit]).toEqual([1, Exit.die(reset)])
        expect([interrupted.sent, Exit.isInterrupted(interrupted.run.exit)]).toEqual([1, true])
      }
    })
  )

  it.scoped("wakes at once when interrupted in a backoff", () =>
    Effect.gen(function* () {
      const { run, sent } = yield* play([{ status: 429, retryAfter: 3000 }], {}, (policy, call) =>
        Effect.timeout(policy.run(call), 100)
      )
      expect([run.elapsed, sent]).toEqual([100, 1])
    })
  )

  it.scoped("wraps a transient error that is not retried, so that the type holds", () =>
    Effect.gen(function* () {
      const { run } = yield* play([Effect.fail(new ServerError({ retryable: false }))])
      expect(run.error).toMatchObject({ _tag: "GaveUpError", reason: "not retryable", attempts: 1 })
      const mixed = yield* play([Effect.failCause(Cause.parallel(Cause.fail(new ServerError()), Cause.fail("own")))])
      expect([...Cause.failures((mixed.run.exit as Exit.Failure<unknown, unknown>).cause)]).toEqual(["own"])
    })
  )

  it.scoped("retries a failure that interrupted its siblings", () =>
    Effect.gen(function* () {
      const both = Effect.all([Effect.never, Effect.fail(new ServerError())], { concurrency: 2 })
      expect((yield* play([both, ok])).run.value).toBe("done")
    })
  )
})

describe("a user's own errors", () => {
  it.scoped("retries one that wraps a transient fault, and keeps one that wraps a content error", () =>
    Effect.gen(function* () {
      expect((yield* play([Effect.fail(new Own({ cause: reset })), ok])).run.value).toBe("done")
      const own = new Own({ cause: new NotFoundError() })
      expect((yield* play([Effect.fail(own)])).run.error).toBe(own)
    })
  )

  it.scoped("follows classify: a verdict, an error, or nothing", () =>
    Effect.gen(function* () {
      const own = Effect.fail(new Own({}))
      expect((yield* play([own], { classify: () => "retry" })).run.error).toMatchObject({
        attempts: 5,
        last: { cause: { _tag: "Own" } }
      })
      expect((yield* play([own], { classify: () => "stop" })).run.error).toBeInstanceOf(Own)
      expect((yield* play([own], { classify: () => new QuotaError() })).run.error).toBeInstanceOf(QuotaError)
      expect(
        (yield* play([own, ok], { classify: () => new RateLimitError({ retryAfter: "9 seconds" }) })).gaps[0]
      ).toBeGreaterThanOrEqual(9000)
      expect((yield* play([503], { classify: () => "stop" })).run.error).toMatchObject({ reason: "not retryable" })
      expect((yield* play([404, ok], { classify: () => "retry" })).run.value).toBe("done")
      expect((yield* play([503, ok], { classify: () => undefined })).run.value).toBe("done")
    })
  )

  it.scoped("asks the call's rule before the policy's", () =>
    Effect.gen(function* () {
      const { sent } = yield* play([503], { classify: () => "retry" }, (policy, call) =>
        policy.run(call, { classify: () => "stop" })
      )
      expect(sent).toBe(1)
    })
  )

  it.scoped("gives the place back when classify throws or gives nonsense", () =>
    Effect.gen(function* () {
      for (const classify of [
        () => {
          throw new Error("oops")
        },
        () => true as never
      ]) {
        const { policy, run } = yield* play([503], { classify, bulkhead: 1 })
        expect(Exit.isFailure(run.exit) && Cause.isDie(run.exit.cause)).toBe(true)
        expect((yield* policy.snapshot).inFlight).toBe(0)
      }
    })
  )
})

describe("a call with no time limit", () => {
  it.scoped("gives its place back when it is interrupted", () =>
    Effect.gen(function* () {
      const { policy } = yield* play(["hang"], {}, (policy, call) => Effect.timeout(policy.run(call), 100))
      expect((yield* policy.snapshot).inFlight).toBe(0)
    })
  )

  it.scoped("is not mistaken for the parent of a write that an older runtime runs meanwhile", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([{ status: 503, after: 100 }, ok])
      const policy = yield* Policy.make()
      const run = yield* fastForward(
        Effect.gen(function* () {
          yield* policy.run(ok)
          const older = yield* withLauncher(Effect.succeed)
          yield* Effect.fork(
            Effect.delay(
              Effect.sync(() => older.launch(policy.write(ok), undefined)),
              50
            )
          )
          return yield* policy.run(api.call)
        })
      )
      expect(run.value).toBe("done")
    })
  )

  it.effect.each([1, 2, 3])("meets the same gate without a key as with one (seed %i)", (seed) =>
    Effect.gen(function* () {
      const history = (key: string | undefined) =>
        Effect.gen(function* () {
          const policy = yield* Effect.withRandom(Policy.make({ breaker: { slowCall: 900 } }), Random.make(seed))
          const start = yield* now
          const sent: Array<number> = []
          const reply = Effect.gen(function* () {
            const time = (yield* now) - start
            sent.push(time)
            yield* Effect.sleep(yield* Random.nextIntBetween(10, 1000))
            if (time > 3000 && time < 6000) return yield* new ServerError()
            if (sent.length % 50 === 0) return yield* new RateLimitError({ retryAfter: 300 })
            return time
          })
          const calls = Array.from({ length: 120 }, (_, i) => Effect.delay(policy.run(reply, { key }), 150 * i))
          const run = yield* fastForward(Effect.all(calls, { concurrency: "unbounded", mode: "either" }), { seed })
          return { sent, results: run.value.map(({ _tag }) => _tag), inFlight: (yield* policy.snapshot).inFlight }
        }).pipe(Effect.scoped, Logger.withMinimumLogLevel(LogLevel.None))
      const keyed = yield* history("a")
      expect(keyed.sent.length).toBeGreaterThan(125)
      expect(yield* history(undefined)).toEqual({ ...keyed, inFlight: 0 })
    })
  )
})

describe("a user's error that keeps the caught one in another field than cause", () => {
  class Kept extends Data.TaggedError("Kept")<Record<string, unknown>> {}

  it.scoped.each(["error", "err", "originalError"])("is seen through, with %s", (field) =>
    Effect.gen(function* () {
      const lost = Effect.fail(new Kept({ [field]: reset }))
      expect((yield* play([lost, ok])).run.value).toBe("done")
      const written = yield* play([lost, ok], {}, (policy, call) => policy.write(call))
      expect([written.sent, written.run.error._tag]).toEqual([1, "OutcomeUnknownError"])
    })
  )

  it.scoped("passes through if that one is permanent, or is only data", () =>
    Effect.gen(function* () {
      for (const error of [Object.assign(new Error("No such user"), { status: 404 }), { status: 503 }]) {
        const { run, sent } = yield* play([Effect.fail(new Kept({ error })), ok])
        expect([sent, run.error._tag]).toEqual([1, "Kept"])
      }
    })
  )
})

describe("nested policies", () => {
  const nested =
    (inner: Policy.Options, wrap = (effect: Effect.Effect<any, any>) => effect) =>
    (outer: Policy.Policy, call: Effect.Effect<any, any>) =>
      Effect.scoped(Effect.flatMap(Policy.make(inner), (policy) => outer.run(wrap(policy.run(call)))))

  it.scoped("do not multiply attempts, even through a wrapper or a rule that retries everything", () =>
    Effect.gen(function* () {
      expect((yield* play([503], { classify: () => "retry" }, nested({}))).sent).toBe(5)
      const unknown = yield* play(
        [503],
        {},
        nested(
          {},
          Effect.mapError((error) => new Cause.UnknownException(error))
        )
      )
      expect([unknown.sent, unknown.run.error instanceof GaveUpError]).toEqual([5, true])
      const own = yield* play(
        [503],
        {},
        nested(
          {},
          Effect.mapError((cause) => new Own({ cause }))
        )
      )
      expect([own.sent, own.run.error instanceof Own]).toEqual([5, true])
    })
  )

  it.scoped("do not multiply attempts when the outer timeout cuts the inner retries", () =>
    Effect.gen(function* () {
      expect((yield* play([503], { timeout: "12 seconds" }, nested({}))).sent).toBeLessThanOrEqual(5)
    })
  )

  it.scoped("pass the deadline inward", () =>
    Effect.gen(function* () {
      const { run } = yield* play([{ status: 429, retryAfter: 20_000 }], { deadline: 10_000 }, nested({}))
      expect([run.elapsed, run.error.reason]).toEqual([0, "wait too long"])
    })
  )

  it.scoped("do not pass it to a fiber that outlives the call", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ backoff: Backoff.standardDelays })
      const later = Effect.forkDaemon(Effect.delay(policy.run(ok), "1 minute"))
      const run = yield* fastForward(Effect.flatMap(policy.run(later, { deadline: 1000 }), Fiber.join))
      expect(run.value).toBe("done")
    })
  )
})
