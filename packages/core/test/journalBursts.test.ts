import { expect, it } from "@effect/vitest"
import { Array as Arr, Effect, Either, Fiber, Option, Random, Schema, TestClock } from "effect"
import { AsyncLocalStorage } from "node:async_hooks"
import { Journal, JournalStoreError, QuotaError } from "../src/index.ts"
import { makeMemoryStore } from "../src/journal/memoryStore.ts"
import { makeFairSemaphore } from "../src/journal/fairSemaphore.ts"

const k = { key: "k", schema: Schema.Number }
const atOnce = { concurrency: "unbounded" } as const
const down = Effect.fail(new JournalStoreError({ message: "The store is down." }))

type Through = <A>(use: Effect.Effect<A, JournalStoreError>, kind: string) => Effect.Effect<A, JournalStoreError>

const journalThrough = (through: Through, options?: Journal.Options) => {
  const store = makeMemoryStore(100_000)
  const slowed: Journal.Store = {
    ...store,
    read: (key) => Effect.suspend(() => through(store.read(key), "read")),
    swap: (...change) => Effect.suspend(() => through(store.swap(...change), "swap"))
  }
  return Effect.all([Journal.make(slowed, options), Journal.make(store, options)])
}

it.scoped("a burst that takes the store many leases is all run and recorded", () =>
  Effect.gen(function* () {
    // The store answers 128 requests a second, in order.
    const queue: Array<() => void> = []
    const queued = Effect.async<void>((resume) => void queue.push(() => resume(Effect.void)))
    const [journal] = yield* journalThrough((use) => Effect.zipRight(queued, use), { lease: "12 seconds" })
    const runs = Arr.makeBy(2000, (index) => journal.run(Effect.succeed(index), { ...k, key: `${index}` }))
    const burst = yield* Effect.fork(Effect.all(runs, atOnce))
    while (Option.isNone(yield* Fiber.poll(burst))) {
      yield* TestClock.adjust("1 second")
      for (const answer of queue.splice(0, 128)) answer()
    }
    expect(yield* Fiber.join(burst)).toEqual(Arr.range(0, 1999))
    expect(yield* TestClock.currentTimeMillis).toBeGreaterThan(36_000)
  })
)

it.scoped("a burst on a store that hangs fails within two of its timeouts", () =>
  Effect.gen(function* () {
    const [journal] = yield* journalThrough(() => Effect.delay(down, "30 seconds"))
    const runs = Arr.makeBy(1500, (index) => Effect.flip(journal.run(Effect.die("ran"), { ...k, key: `${index}` })))
    const burst = yield* Effect.fork(Effect.all(runs, atOnce))
    yield* TestClock.adjust("60 seconds")
    expect(new Set((yield* Fiber.join(burst)).map(({ _tag }) => _tag))).toEqual(new Set(["JournalStoreError"]))
  })
)

it.scoped("a crowd on one key that is refused each time costs the store a few reads each", () =>
  Effect.gen(function* () {
    let reads = 0
    const [journal] = yield* journalThrough((use, kind) => (kind === "read" && reads++, use))
    const refused = Effect.flip(journal.run(Effect.zipRight(Effect.yieldNow(), new QuotaError()), k))
    const errors = yield* Effect.replicateEffect(refused, 300, atOnce)
    expect(new Set(errors.map(({ _tag }) => _tag))).toEqual(new Set(["QuotaError"]))
    expect(reads).toBeLessThan(300 * 5)
  })
)

it.scoped("a claim that was stored as the store went down is given back when it returns", () =>
  Effect.gen(function* () {
    let state: "up" | "down" | "back" = "up"
    const [journal, other] = yield* journalThrough((use, kind) => {
      if (state !== "up" || kind === "read") return state === "down" ? down : use
      state = "down"
      return Effect.zipRight(use, down)
    })
    expect((yield* Effect.flip(journal.run(Effect.die("ran"), k)))._tag).toBe("JournalStoreError")
    yield* TestClock.adjust("1 minute")
    state = "back"
    yield* TestClock.adjust("1 second")
    expect(yield* other.run(Effect.succeed(1), k)).toBe(1)
  })
)

it.scoped("an operation whose lease ran out before it started is not unknown", () =>
  Effect.gen(function* () {
    let [swaps, isDown] = [0, false]
    const [journal, other] = yield* journalThrough((use, kind) => {
      if (kind !== "swap" || swaps++ > 0) return isDown ? down : use
      isDown = true
      return Effect.delay(use, "25 seconds")
    })
    const caller = yield* Effect.fork(Effect.either(journal.run(Effect.die("ran"), k)))
    yield* TestClock.adjust("40 seconds")
    expect(Either.merge(yield* Fiber.join(caller))).toMatchObject({ _tag: "JournalStoreError" })
    isDown = false
    yield* TestClock.adjust("1 second")
    expect(yield* other.get("k")).toEqual(Option.none())
  })
)

it("an operation that waited runs in its own caller's async context", async () => {
  const storage = new AsyncLocalStorage<number>()
  const later = Effect.promise(() => new Promise(setImmediate))
  const program = Effect.flatMap(
    journalThrough((use) => Effect.zipRight(later, use)),
    ([journal]) => {
      const tenant = Effect.sync(() => storage.getStore()!)
      const ask = (index: number) => Effect.runPromise(journal.run(tenant, { ...k, key: `${index}` }))
      return Effect.promise(() => Promise.all(Arr.makeBy(600, (index) => storage.run(index, ask, index))))
    }
  )
  expect(await Effect.runPromise(Effect.scoped(program))).toEqual(Arr.range(0, 599))
})

it.effect.each([1, 2, 3, 4, 5])("waiters keep their order and their places, whoever is interrupted (seed %i)", (seed) =>
  Effect.gen(function* () {
    const withPlace = makeFairSemaphore(3)
    const started: Array<number> = []
    let [inside, most] = [0, 0]
    const use = (index: number) =>
      withPlace(() =>
        Effect.acquireUseRelease(
          Effect.sync(() => (started.push(index), (most = Math.max(most, ++inside)))),
          () => Effect.replicateEffect(Effect.yieldNow(), 5),
          () => Effect.sync(() => inside--)
        )
      )
    const fibers = yield* Effect.forEach(Arr.range(0, 199), (index) => Effect.fork(use(index)))
    for (const fiber of Array.from(yield* Random.shuffle(fibers)).slice(0, 100)) yield* Fiber.interrupt(fiber)
    yield* Fiber.awaitAll(fibers)
    expect([most, started]).toEqual([3, started.toSorted((a, b) => a - b)])
    const together = yield* Effect.fork(
      Effect.replicateEffect(
        withPlace(() => Effect.sleep(1)),
        3,
        atOnce
      )
    )
    yield* TestClock.adjust(1)
    yield* Fiber.join(together)
  }).pipe(Effect.withRandom(Random.make(seed)))
)
