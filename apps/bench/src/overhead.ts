// CPU that each wrapper adds to a call that succeeds.
import { circuitBreaker, ConsecutiveBreaker, ExponentialBackoff, handleAll, retry, wrap } from "cockatiel"
import { Effect, Schedule, Scope } from "effect"
import CircuitBreaker from "opossum"
import pRetry from "p-retry"
import { Policy } from "seawall"
import { cpuMicros, median } from "./cpu.ts"
import { printTable } from "./table.ts"

const calls = 30_000
const rounds = 5

type Loop = () => Promise<unknown>
type Wrapper = (work: Effect.Effect<number>) => Effect.Effect<unknown, unknown>

const resolved = (): Promise<number> => Promise.resolve(1)

/** Work that is done at once, and work that suspends, which makes a timeout set its timer. */
const works = { "at once": Effect.sync(() => 1), "after a promise": Effect.promise(resolved) }

const effectLoop =
  (wrapper: Wrapper, work: Effect.Effect<number>): Loop =>
  () =>
    Effect.runPromise(
      Effect.gen(function* () {
        for (let i = 0; i < calls; i++) yield* wrapper(work)
      })
    )

const promiseLoop =
  (call: () => Promise<unknown>): Loop =>
  async () => {
    for (let i = 0; i < calls; i++) await call()
  }

const policyWith = (options: Policy.Options): Policy.Policy =>
  Effect.runSync(Effect.flatMap(Scope.make(), (scope) => Scope.extend(Policy.make(options), scope)))

/** Rounds take the contestants in turn, so that a change in the machine's speed falls on all alike. */
const measure = async (contests: ReadonlyArray<{ loop: Loop; bare: Loop; samples: Array<number> }>): Promise<void> => {
  for (let round = 0; round < rounds; round++) {
    for (const { bare, loop, samples } of contests) {
      // An uncounted run absorbs the garbage and the cold caches that the last contestant left.
      await loop()
      samples.push(((await cpuMicros(loop)) - (await cpuMicros(bare))) / calls)
    }
  }
}

export const run = async (): Promise<void> => {
  const schedule = Schedule.intersect(Schedule.jittered(Schedule.exponential("1 second")), Schedule.recurs(4))
  const semaphore = Effect.unsafeMakeSemaphore(100)
  const plain = policyWith({})
  const timed = policyWith({ timeout: "10 seconds" })
  const bounded = policyWith({ bulkhead: 100 })
  const limited = policyWith({ rateLimit: { limit: 1e9, per: "1 second" } })
  const wrappers: Record<string, Wrapper> = {
    Seawall: (work) => plain.run(work),
    "Seawall with a key and a rate limit": (work) => limited.run(work, { key: "tenant" }),
    "Seawall with a bulkhead": (work) => bounded.run(work),
    "Effect.retry": (work) => Effect.retry(work, schedule),
    "Seawall with a timeout": (work) => timed.run(work),
    "Effect retry + semaphore + timeout": (work) =>
      Effect.retry(semaphore.withPermits(1)(Effect.timeout(work, "10 seconds")), schedule)
  }
  const cockatiel = wrap(
    retry(handleAll, { maxAttempts: 4, backoff: new ExponentialBackoff() }),
    circuitBreaker(handleAll, { halfOpenAfter: 10_000, breaker: new ConsecutiveBreaker(8) })
  )
  const opossum = new CircuitBreaker(resolved, { timeout: 10_000 })
  const promised: Record<string, () => Promise<unknown>> = {
    "cockatiel retry + breaker": () => cockatiel.execute(resolved),
    "p-retry + opossum with a timeout": () => pRetry(() => opossum.fire(), { retries: 4 })
  }

  const contests = [
    ...Object.entries(wrappers).flatMap(([name, wrapper]) =>
      Object.entries(works).map(([kind, work]) => ({
        name,
        kind,
        loop: effectLoop(wrapper, work),
        bare: effectLoop((same) => same, work)
      }))
    ),
    ...Object.entries(promised).flatMap(([name, call]) =>
      Object.keys(works).map((kind) => ({ name, kind, loop: promiseLoop(call), bare: promiseLoop(resolved) }))
    )
  ].map((contest) => ({ ...contest, samples: [] as Array<number> }))
  await measure(contests)
  // This comes last, since the first `createFetch()` changes every later call in the process.
  const { createFetch } = await import("seawall/fetch")
  createFetch()
  const withFetch = contests
    .filter(({ name }) => name === "Seawall")
    .map((contest) => ({ ...contest, name: "Seawall in a program that has createFetch", samples: [] }))
  await measure(withFetch)
  contests.push(...withFetch)
  opossum.shutdown()

  const added = (name: string): Array<number> =>
    contests.filter((each) => each.name === name).map(({ samples }) => median(samples))
  const ratio = (ours: string, theirs: string): Array<string> => [
    `${ours} / ${theirs}`,
    ...added(ours).map((micros, i) => (micros / added(theirs)[i]!).toFixed(2))
  ]
  printTable(
    ["Added CPU, µs a call", ...Object.keys(works).map((kind) => `Done ${kind}`)],
    [
      ...[...new Set(contests.map(({ name }) => name))].map((name) => [
        name,
        ...added(name).map((micros) => micros.toFixed(2))
      ]),
      ratio("Seawall", "Effect.retry"),
      ratio("Seawall", "cockatiel retry + breaker"),
      ratio("Seawall with a timeout", "Effect retry + semaphore + timeout")
    ]
  )
}
