import { describe, expect, it } from "@effect/vitest"
import { Chunk, Effect, Fiber, Logger, LogLevel, Metric, Stream } from "effect"
import { Policy } from "seawall"
import { fastForward, Script } from "seawall/testing"
import { Listener } from "../src/telemetry/telemetry.ts"
import { ok, play } from "./support.ts"

/** Effect 4's snapshot has other names for the same things. */
const seriesOf = ({ attributes, id, metricKey, metricState, state }: any) => ({
  name: id ?? metricKey.name,
  labels: attributes ?? Object.fromEntries(metricKey?.tags.map(({ key, value }: any) => [key, value]) ?? []),
  value: (state ?? metricState).count ?? (state ?? metricState).value
})

const metricsOf = (wanted: string) =>
  Effect.map(Metric.snapshot, (all) =>
    Object.fromEntries(
      all
        .map(seriesOf)
        .filter(({ labels }) => labels.policy === wanted)
        .map(({ labels, name, value }) => [
          [name, ...Object.values(labels).filter((each) => each !== wanted)].join(" "),
          value
        ])
    )
  )

describe("telemetry", () => {
  it.scoped("streams typed events in order", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([503, 503, 503, { status: 429, retryAfter: 2000 }])
      const policy = yield* Policy.make({ name: "events", attempts: 3, window: false })
      const heard = yield* Effect.fork(Stream.runCollect(Stream.take(policy.events, 7)))
      const calls = Effect.either(policy.run(api.call, { key: "eu" })).pipe(
        Effect.zipRight(Effect.either(policy.run(api.call, { key: "eu", attempts: 1 })))
      )
      yield* fastForward(Effect.delay(calls, 1))
      const events = Chunk.toArray(yield* Fiber.join(heard))
      expect(events.map((event) => event._tag as string).sort()).toEqual([
        "CircuitChanged",
        "CircuitChanged",
        "Failed",
        "Failed",
        "Paused",
        "Retry",
        "Retry"
      ])
      expect(events[0]).toMatchObject({ policy: "events", key: "eu", attempt: 1, error: { _tag: "ServerError" } })
      expect(events[2]).toMatchObject({ from: "closed", to: "open" })
    })
  )

  it.effect("counts calls and retries with no label from a key or user, and clears its gauges at the end", () =>
    Effect.gen(function* () {
      const during = yield* Effect.scoped(
        Effect.gen(function* () {
          const { policy } = yield* play([503], { name: "counted" }, (policy, call) =>
            policy.run(call, { key: "secret", user: "u" })
          )
          yield* policy.run(ok)
          yield* Effect.exit(policy.run(Effect.interrupt))
          return yield* metricsOf("counted")
        })
      )
      expect(during).toEqual({
        "seawall_calls success": 1,
        "seawall_calls GaveUpError": 1,
        "seawall_calls interrupted": 1,
        "seawall_retries ServerError": 4,
        "seawall_circuit_changes open": 1,
        seawall_call_seconds: 3,
        seawall_open_circuits: 1
      })
      expect((yield* metricsOf("counted")).seawall_open_circuits).toBe(0)
    })
  )

  it.scoped("logs a retry at debug and a change of state as a warning", () =>
    Effect.gen(function* () {
      const lines: Array<string> = []
      const logger = Logger.make(({ logLevel, message }) => void lines.push(`${logLevel.label} ${String(message)}`))
      const logged = Effect.provide(play([503], { attempts: 3 }), Logger.replace(Logger.defaultLogger, logger))
      yield* logged
      expect(lines).toEqual([
        "WARN Seawall: the circuit is open for all calls: a call used up its attempts, and nothing was answered meanwhile"
      ])
      yield* Logger.withMinimumLogLevel(logged, LogLevel.Debug)
      expect(lines.filter((line) => /^DEBUG.*retrying in/.test(line))).toHaveLength(2)
    })
  )

  it.scoped("lets no listener, logger or stalled reader affect a call", () =>
    Effect.gen(function* () {
      const explode = () => {
        throw new Error("listener")
      }
      const { run } = yield* play([503, 503, ok], {}, (policy, call) =>
        Effect.zipRight(
          Effect.fork(Stream.runForEach(policy.events, () => Effect.never)),
          Effect.delay(policy.run(call), 1)
        )
      ).pipe(
        Effect.provideService(Listener, explode),
        Effect.provide(Logger.replace(Logger.defaultLogger, Logger.make(explode))),
        Logger.withMinimumLogLevel(LogLevel.Debug)
      )
      expect(run.value).toBe("done")
    })
  )

  it.scoped("does not log the raw error of an attempt with a timeout", () =>
    Effect.gen(function* () {
      const lines: Array<string> = []
      yield* play([Effect.fail(new Error("hunter2"))], { timeout: 1000 }, (policy, call) =>
        Effect.ignore(policy.run(call))
      ).pipe(
        Effect.provide(
          Logger.replace(
            Logger.defaultLogger,
            Logger.map(Logger.stringLogger, (line) => lines.push(line))
          )
        ),
        Logger.withMinimumLogLevel(LogLevel.All)
      )
      expect(lines.join()).not.toContain("hunter2")
    })
  )

  it.scoped("gives a snapshot that is plain JSON", () =>
    Effect.gen(function* () {
      const { policy } = yield* play([503], { name: "nova" })
      expect(JSON.parse(JSON.stringify(yield* policy.snapshot))).toMatchObject({
        name: "nova",
        healthy: false,
        troubled: [{ circuit: "open", inFlight: 0, waiting: 0 }]
      })
    })
  )
})
