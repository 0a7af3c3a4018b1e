// Seawall as a user of Effect 4 meets it, with none of Effect 3's names.
import { expect, it } from "@effect/vitest"
import { Cause, ConfigProvider, Duration, Effect, Exit, Fiber, Layer, Metric, Result, Schedule, Schema } from "effect"
import { TestClock } from "effect/testing"
import { Backoff, GaveUpError, JournalStoreError, NotFoundError, Policy, ServerError } from "seawall/v4"
import { fastForward, Script } from "seawall/v4/testing"

class Api extends Policy.Tag("Api")<Api>() {}

it.effect("has a tag that is a service", () =>
  Effect.gen(function* () {
    const name = Api.use((policy) => Effect.map(policy.snapshot, (snapshot) => snapshot.name))
    expect([Api.key, yield* Effect.provide(name, Api.layer())]).toEqual(["Api", "Api"])
  })
)

it.effect("follows TestClock.adjust through a line, timeouts and retries", () =>
  Effect.gen(function* () {
    const api = yield* Script.effect(["hang", 503, { after: 100 }])
    const policy = yield* Policy.make({ bulkhead: 1, timeout: 500, backoff: Schedule.spaced(1000), window: false })
    const calls = yield* Effect.forkChild(Effect.all([policy.run(api.call), policy.run(api.call)], { concurrency: 2 }))
    yield* TestClock.adjust("10 seconds")
    yield* Fiber.join(calls)
    expect(api.attempts.map(({ at }) => at)).toEqual([0, 500, 1500, 1600])
  })
)

it.effect("makes errors that are Schemas, and keep what they do not encode", () =>
  Effect.gen(function* () {
    const cause = new Error("secret")
    const last = new ServerError({ status: 503, detail: "secret", retryAfter: { seconds: 2 }, cause })
    const error = yield* Effect.flip(new GaveUpError({ reason: "attempts", attempts: 2, last }))
    expect([error.name, error.last?.detail, error.last?.cause, ServerError._tag]).toEqual([
      "GaveUpError",
      "secret",
      cause,
      "ServerError"
    ])

    const codec = Schema.toCodecJson(Schema.Union([GaveUpError, NotFoundError, JournalStoreError]))
    const json = yield* Schema.encodeEffect(codec)(error)
    expect(JSON.stringify(json)).not.toContain("secret")
    const decoded = yield* Schema.decodeEffect(codec)(json)
    expect(decoded).toBeInstanceOf(GaveUpError)
    expect(decoded.last).toBeInstanceOf(ServerError)
    expect(Duration.toMillis(decoded.last.retryAfter)).toBe(2000)
    expect(NotFoundError.make({ message: "gone", retryable: false, mayHaveApplied: false })).toBeInstanceOf(
      NotFoundError
    )
  })
)

it.effect("does not take Effect's TimeoutError for its own, and retries it", () =>
  Effect.gen(function* () {
    const api = yield* Script.effect(["hang", { body: "done" }])
    const policy = yield* Policy.make()
    expect((yield* fastForward(policy.run(Effect.timeout(api.call, 100)))).value).toBe("done")
  })
)

it.effect("passes on the failure of a Schedule", () =>
  Effect.gen(function* () {
    const failing = Schedule.tap(Schedule.spaced(10), () => Effect.fail("no more"))
    const run = yield* fastForward(Effect.retry(Effect.fail("first"), Backoff.jitter(failing, "full")))
    expect(run.error).toBe("no more")
  })
)

it.effect.each([{}, { second: 5 }, { seconds: -5 }, { seconds: NaN }, { seconds: "5" }, Duration.millis(-5)])(
  "refuses %j as a duration",
  (patience) =>
    Effect.gen(function* () {
      const exit = yield* Effect.exit(Policy.make({ patience } as never))
      expect(Exit.isFailure(exit) && Cause.pretty(exit.cause)).toContain('"patience" must be a duration')
    })
)

it.effect("reads its Config from the environment, and names the variable that is wrong", () =>
  Effect.gen(function* () {
    const read = (env: Record<string, string>) =>
      Effect.result(Policy.config("NOVA").parse(ConfigProvider.fromEnv({ env })))
    const found = yield* read({ NOVA_MAX_RETRY_AFTER: "2m", NOVA_RATE_LIMIT: "5/s", NOVA_QUEUE: "" })
    expect(Result.getOrThrow(found)).toEqual({ maxRetryAfter: 120_000, rateLimit: { limit: 5, per: 1000 } })
    const wrong = yield* read({ NOVA_TIMEOUT: "10" })
    expect(Result.isFailure(wrong) && wrong.failure.message).toMatch(/TIMEOUT must be a duration[^]*NOVA/)
  })
)

it.effect("counts in the registry that its layer was built with", () =>
  Effect.gen(function* () {
    const registry = Layer.succeed(Metric.MetricRegistry, new Map())
    const counted = Effect.andThen(Api.run(Effect.void), Metric.snapshot)
    const metrics = yield* Effect.provide(counted, Layer.provideMerge(Api.layer(), registry))
    expect(metrics.find(({ id }) => id === "seawall_calls")).toMatchObject({
      attributes: { policy: "Api", outcome: "success" },
      state: { count: 1 }
    })
  })
)
