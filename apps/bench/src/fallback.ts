// What a call pays for a primary that is down, once that is known. The secondary answers at once.
import { quantile } from "@seawall/testing/simulator/quantile"
import { setTimeout as sleep } from "node:timers/promises"
import { circuitBreaker, ConsecutiveBreaker, fallback, handleAll, wrap } from "cockatiel"
import { Context, Effect, ExecutionPlan, Layer, Logger, LogLevel, type Scope } from "effect"
import CircuitBreaker from "opossum"
import { Fallback, Policy, ServerError } from "seawall"
import { printTable } from "./table.ts"

type ModelRequest = Effect.Effect<unknown, unknown>

const timeToFail = 20
const warmUp = 1000
const span = 4000

let primaryCalls = 0
const primary = async (): Promise<never> => {
  primaryCalls++
  await sleep(timeToFail)
  throw new ServerError({ status: 503 })
}
const primaryEffect = Effect.tryPromise({ try: primary, catch: (error) => error as ServerError })
const secondary = Effect.succeed("answer")

class Model extends Context.Tag("Model")<Model, ModelRequest>() {}

const contenders: Record<string, Effect.Effect<ModelRequest, never, Scope.Scope>> = {
  "Seawall `Fallback`": Effect.gen(function* () {
    const [first, second] = [yield* Policy.make({ attempts: 1 }), yield* Policy.make()]
    const ask = yield* Fallback.make([
      Fallback.step("primary", () => first.run(primaryEffect)),
      Fallback.step("secondary", () => second.run(secondary))
    ])
    return ask
  }).pipe(Effect.map((ask) => Effect.suspend(() => ask()))),
  "Effect `ExecutionPlan`": Effect.sync(() =>
    Effect.withExecutionPlan(
      Effect.flatten(Model),
      ExecutionPlan.make({ provide: Layer.succeed(Model, primaryEffect) }, { provide: Layer.succeed(Model, secondary) })
    )
  ),
  "cockatiel breaker and fallback": Effect.sync(() => {
    const breaker = circuitBreaker(handleAll, { halfOpenAfter: 500, breaker: new ConsecutiveBreaker(8) })
    const policy = wrap(fallback(handleAll, "answer"), breaker)
    return Effect.promise(() => policy.execute(primary))
  }),
  "opossum with a fallback": Effect.acquireRelease(
    Effect.sync(() => new CircuitBreaker(primary, { resetTimeout: 500 }).fallback(() => "answer")),
    (breaker) => Effect.sync(() => breaker.shutdown())
  ).pipe(Effect.map((breaker) => Effect.promise(() => breaker.fire())))
}

/** Calls one after another. Timers get a turn between calls, so that probes fall due. */
const latenciesOf = (call: ModelRequest, millis: number): Effect.Effect<Array<number>, unknown> =>
  Effect.gen(function* () {
    const latencies: Array<number> = []
    for (const end = performance.now() + millis; performance.now() < end;) {
      const start = performance.now()
      yield* call
      latencies.push(performance.now() - start)
      yield* Effect.async<void>((resume) => void setImmediate(() => resume(Effect.void)))
    }
    return latencies
  })

const micros = (millis: number): string => `${(millis * 1000).toFixed(0)} µs`

export const run = async (): Promise<void> => {
  const rows: Array<Array<string>> = []
  for (const [name, make] of Object.entries(contenders)) {
    const measure = Effect.gen(function* () {
      const call = yield* make
      yield* latenciesOf(call, warmUp)
      primaryCalls = 0
      return yield* latenciesOf(call, span)
    })
    const all = await Effect.runPromise(Logger.withMinimumLogLevel(Effect.scoped(measure), LogLevel.None))
    const mean = all.reduce((sum, each) => sum + each) / all.length
    rows.push([
      name,
      ...[quantile(all, 0.5), quantile(all, 0.99), mean].map(micros),
      `${primaryCalls} of ${all.length}`
    ])
  }
  printTable(["Chain", "Median", "p99", "Mean, with probes", "Calls that tried the primary"], rows)
}
