// CPU per call as the waiting calls or the keys grow in number, and the memory that an idle key keeps.
import { Effect, Fiber, Logger, LogLevel, Schedule, type Scope } from "effect"
import { Policy, ServerError } from "seawall"
import { cpuMicros, median } from "./cpu.ts"
import { collectGarbage, liveBytes } from "./heap.ts"
import { printTable } from "./table.ts"

const sizes = [1000, 10_000, 100_000]
const callsPerSize = 100_000

type Load = (size: number) => Effect.Effect<unknown, unknown, Scope.Scope>

const failure = Effect.fail(new ServerError())

const times = (count: number, call: (i: number) => Effect.Effect<unknown, unknown>): Effect.Effect<void, unknown> =>
  Effect.gen(function* () {
    for (let i = 0; i < count; i++) yield* call(i)
  })

/** All the calls are started, and so wait, before `release` lets any go. */
const crowd = (
  size: number,
  call: (i: number) => Effect.Effect<unknown, unknown>,
  release: Effect.Effect<unknown>
): Effect.Effect<unknown> =>
  Effect.gen(function* () {
    const fibers = Array.from({ length: size }, (_, i) => Effect.runFork(Effect.ignore(call(i))))
    yield* release
    for (const fiber of fibers) yield* Fiber.await(fiber)
  })

const behindOnePlace =
  (options: Policy.Options, callOptions: (i: number) => Policy.CallOptions<void>): Load =>
  (size) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ ...options, bulkhead: 1 })
      const latch = yield* Effect.makeLatch()
      yield* crowd(size, (i) => policy.run(latch.await, callOptions(i)), latch.open)
    })

const perUser = { limit: 10, per: "1 minute", perUser: true } as const

const loads: Record<string, Load> = {
  "Fibers on a latch, no policy": (size) =>
    Effect.flatMap(Effect.makeLatch(), (latch) => crowd(size, () => latch.await, latch.open)),
  "Waiting for a bulkhead": behindOnePlace({}, () => ({})),
  "Waiting, each with a deadline and a user's limit": behindOnePlace(
    { deadline: "10 minutes", rateLimit: perUser },
    (i) => ({ user: `user ${i}` })
  ),
  "Each with a key of its own": (size) =>
    Effect.flatMap(Policy.make(), (policy) => times(size, (i) => policy.run(Effect.void, { key: `key ${i}` }))),
  "Refused, each with a key of its own": (size) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      yield* policy.isolate()
      yield* times(size, (i) => Effect.ignore(policy.run(Effect.void, { key: `key ${i}` })))
    }),
  "Retried once, all at the same time": (size) =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ ...Policy.bare, attempts: 2, backoff: Schedule.spaced(1) })
      let down = true
      yield* crowd(
        size,
        () => policy.run(Effect.suspend(() => (down ? failure : Effect.void))),
        Effect.sync(() => (down = false))
      )
    })
}

const quietly = <A>(effect: Effect.Effect<A, unknown, Scope.Scope>): Promise<A> =>
  Effect.runPromise(Logger.withMinimumLogLevel(Effect.scoped(effect), LogLevel.None))

const microsPerCall = async (load: Load, size: number): Promise<number> => {
  const samples: Array<number> = []
  collectGarbage()
  for (let done = 0; done < callsPerSize / 4; done += size)
    samples.push((await cpuMicros(() => quietly(load(size)))) / size)
  return median(samples)
}

const heapUsed = Effect.sync(liveBytes)

const bytesPerKey = (options: Policy.Options, work: Effect.Effect<void, unknown>): Promise<number> =>
  quietly(
    Effect.gen(function* () {
      const keys = 50_000
      const policy = yield* Policy.make(options)
      const before = yield* heapUsed
      yield* times(keys, (i) =>
        Effect.ignore(policy.run(work, { key: `https://tenant-${i}.example.com`, attempts: 1 }))
      )
      return ((yield* heapUsed) - before) / (yield* policy.snapshot).keys
    })
  )

export const run = async (): Promise<void> => {
  const rows: Array<Array<string>> = []
  for (const [name, load] of Object.entries(loads)) {
    const cells = [name]
    for (const size of sizes) cells.push((await microsPerCall(load, size)).toFixed(1))
    rows.push(cells)
  }
  printTable(["CPU, µs a call", ...sizes.map((size) => size.toLocaleString("en"))], rows)
  console.log()
  printTable(
    ["An idle key", "Bytes"],
    [
      ["After a success", (await bytesPerKey({}, Effect.void)).toFixed(0)],
      [
        "After a failure, with a rate limit",
        (await bytesPerKey({ rateLimit: { limit: 10, per: "1 minute" } }, failure)).toFixed(0)
      ]
    ]
  )
}
