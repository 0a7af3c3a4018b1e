// CPU that each wrapper adds to a call that succeeds.
import { Effect, Schedule, Scope } from "effect"
import CircuitBreaker from "opossum"
import pRetry from "p-retry"
import { Policy } from "seawall"
import { calls, cockatiel, type Loop, measure, onPromises, printResults, resolved, withCockatiel } from "./contests.ts"

type Wrapper = (work: Effect.Effect<number>) => Effect.Effect<unknown, unknown>

const works = [Effect.sync(() => 1), Effect.promise(resolved)]

const effectLoop =
  (wrapper: Wrapper, work: Effect.Effect<number>): Loop =>
  () =>
    Effect.runPromise(
      Effect.gen(function* () {
        for (let i = 0; i < calls; i++) yield* wrapper(work)
      })
    )

const policyWith = (options: Policy.Options): Policy.Policy =>
  Effect.runSync(Effect.flatMap(Scope.make(), (scope) => Scope.extend(Policy.make(options), scope)))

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
  const contests = Object.entries(wrappers).flatMap(([name, wrapper]) =>
    works.map((work) => ({ name, loop: effectLoop(wrapper, work), bare: effectLoop((same) => same, work) }))
  )
  const opossum = new CircuitBreaker(resolved, { timeout: 10_000 })
  const withOpossum = onPromises("p-retry + opossum with a timeout", () => pRetry(() => opossum.fire(), { retries: 4 }))
  const results = await measure([...contests, ...withCockatiel(), ...withOpossum])
  opossum.shutdown()

  // This comes last, since the first `createFetch()` changes every later call in the process.
  const { createFetch } = await import("seawall/fetch")
  createFetch()
  const withFetch = contests
    .filter(({ name }) => name === "Seawall")
    .map((contest) => ({ ...contest, name: "Seawall in a program that has createFetch" }))
  printResults(
    "Added CPU, µs a call",
    [...results, ...(await measure(withFetch))],
    [
      ["Seawall", "Effect.retry"],
      ["Seawall", cockatiel],
      ["Seawall with a timeout", "Effect retry + semaphore + timeout"]
    ]
  )
}
