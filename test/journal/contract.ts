import { interruptNow, withFiber } from "#compat/fiber"
import { Deferred, Effect, Exit, Fiber, Option, Schema, type Scope, Stream } from "effect"
import { InvalidRequestError, Journal, ServerError } from "seawall"
import { expect, it } from "vitest"

/** Gives a fresh, empty place. Each run of the inner effect opens that place again, as another process would. */
export type Place = Effect.Effect<Effect.Effect<Journal.Store, unknown, Scope.Scope>, unknown, Scope.Scope>

const schema = Schema.Number

const counter = () => {
  const state = { runs: 0, next: Effect.sync(() => ++state.runs) }
  return state
}

/** What every store must do, alone and under a journal. */
export const storeContract = (place: Place) => {
  const test = (
    name: string,
    body: (given: {
      store: Journal.Store
      journal: Journal.Service
      open: Effect.Effect<Journal.Store, unknown, Scope.Scope>
      another: Effect.Effect<Journal.Service, unknown, Scope.Scope>
    }) => Effect.Effect<void, unknown, Scope.Scope>
  ) =>
    it(name, () =>
      Effect.gen(function* () {
        const open = yield* place
        const another = Effect.flatMap(open, (store) => Journal.make(store))
        const store = yield* open
        yield* body({ store, journal: yield* Journal.make(store), open, another })
      }).pipe(Effect.scoped, Effect.runPromise)
    )

  test("swaps only from the expected record", ({ store }) =>
    Effect.gen(function* () {
      const steps = [
        ["a", "b", false],
        ["a", undefined, false],
        [undefined, "a", true],
        [undefined, "b", false],
        ["b", "c", false],
        ["a", "b", true],
        ["a", undefined, false],
        ["b", undefined, true],
        [undefined, "c", true]
      ] as const
      for (const [expected, next, swapped] of steps) expect(yield* store.swap("k", expected, next)).toBe(swapped)
      expect((yield* store.read("k")).record).toBe("c")
    }))

  test("tells the time in epoch milliseconds", ({ store }) =>
    Effect.gen(function* () {
      const before = Date.now()
      const { now } = yield* store.read("k")
      expect(now).toBeGreaterThanOrEqual(before - 1)
      expect(now).toBeLessThanOrEqual(Date.now() + 1)
    }))

  test("lets exactly one of many rivals create, change or remove", ({ open, store }) =>
    Effect.gen(function* () {
      const rivals = yield* Effect.replicateEffect(open, 4)
      for (let round = 0; round < 20; round++) {
        const { record } = yield* store.read("k")
        const nextOf = (index: number) =>
          record !== undefined && index === round % 4 ? undefined : `${round}.${index}`
        const won = yield* Effect.forEach(rivals, (rival, index) => rival.swap("k", record, nextOf(index)), {
          concurrency: "unbounded"
        })
        expect(won.filter(Boolean)).toHaveLength(1)
        expect((yield* store.read("k")).record).toBe(nextOf(won.indexOf(true)))
      }
    }))

  test("lets exactly one of many callers of one store change a record", ({ store }) =>
    Effect.gen(function* () {
      for (const nexts of [
        ["a", "b", "c"],
        ["d", "e", "f"],
        [undefined, undefined]
      ]) {
        const { record } = yield* store.read("k")
        const won = yield* Effect.forEach(nexts, (next) => store.swap("k", record, next), { concurrency: "unbounded" })
        expect(won.filter(Boolean)).toHaveLength(1)
        expect((yield* store.read("k")).record).toBe(nexts[won.indexOf(true)])
      }
    }))

  test("lists every record once", ({ store }) =>
    Effect.gen(function* () {
      const keys = Array.from({ length: 510 }, (_, index) => `k${index}`)
      yield* Effect.forEach(keys, (key) => store.swap(key, undefined, key), { concurrency: 16 })
      const records = Array.from(yield* Stream.runCollect(store.records), ({ record }) => record)
      expect(records).toHaveLength(keys.length)
      expect(new Set(records)).toEqual(new Set(keys))
    }))

  test("keeps keys and results of any text apart and intact", ({ another, journal }) =>
    Effect.gen(function* () {
      const keys = [
        "a",
        "A",
        "a ",
        "../x",
        "/",
        ".",
        "\0",
        "'; drop table t; --",
        "\u00e9",
        "e\u0301",
        "\ud800",
        "\ud801"
      ]
      keys.push("x".repeat(100_000), "__proto__", "line\nbreak")
      for (const key of keys) yield* journal.run(Effect.succeed(key), { key, schema: Schema.String })
      const reopened = yield* another
      for (const key of keys) expect(yield* reopened.run(Effect.die("ran"), { key, schema: Schema.String })).toBe(key)
      expect((yield* reopened.list).entries.map(({ key }) => key).sort()).toEqual(keys.sort())
    }))

  test("runs once for callers of several journals at once", ({ another }) =>
    Effect.gen(function* () {
      const journals = yield* Effect.replicateEffect(another, 3, { concurrency: "unbounded" })
      const count = counter()
      const calls = journals.flatMap((journal) =>
        Array.from({ length: 20 }, () => journal.run(count.next, { key: "k", schema }))
      )
      expect(new Set(yield* Effect.all(calls, { concurrency: "unbounded" }))).toEqual(new Set([1]))
      expect(count.runs).toBe(1)
    }))

  test("refuses other input, frees a refused key and keeps a doubt", ({ another, journal }) =>
    Effect.gen(function* () {
      yield* journal.run(Effect.succeed(1), { key: "done", schema, input: { size: 1 } })
      yield* Effect.flip(journal.run(Effect.fail(new InvalidRequestError()), { key: "refused", schema }))
      yield* Effect.flip(journal.run(Effect.fail(new ServerError()), { key: "doubt", schema }))

      const reopened = yield* another
      const again = (key: string) => reopened.run(Effect.succeed(2), { key, schema })
      expect((yield* Effect.flip(again("done")))._tag).toBe("KeyReusedError")
      expect(yield* again("refused")).toBe(2)
      expect((yield* Effect.flip(again("doubt")))._tag).toBe("OutcomeUnknownError")
      expect(yield* reopened.expire({ olderThan: 0 })).toBe(2)
      expect(yield* reopened.resolve("doubt", { applied: true, result: 7 })).toBe(true)
      expect(yield* again("doubt")).toBe(7)
    }))

  test("records an interruption before the caller goes on", ({ journal }) =>
    Effect.gen(function* () {
      const started = yield* Deferred.make<void>()
      const operation = Effect.zipRight(Deferred.succeed(started, undefined), Effect.never)
      const caller = yield* Effect.fork(journal.run(operation, { key: "k", schema }))
      yield* Deferred.await(started)
      expect(Exit.isInterrupted(yield* Fiber.interrupt(caller))).toBe(true)
      expect(Option.getOrThrow(yield* journal.get("k"))).toMatchObject({
        state: "unknown",
        reason: "it was interrupted"
      })
    }))

  test("keeps a result whose caller is interrupted as it is being written", ({ journal, store }) =>
    Effect.gen(function* () {
      const swap: Journal.Store["swap"] = (key, expected, next) =>
        withFiber((caller) => {
          if (expected !== undefined) queueMicrotask(() => interruptNow(caller))
          return store.swap(key, expected, next)
        })
      const interrupted = yield* Journal.make({ ...store, swap })
      yield* Fiber.await(yield* Effect.fork(interrupted.run(Effect.succeed(1), { key: "k", schema })))
      expect(Option.getOrThrow(yield* journal.get("k"))).toMatchObject({ state: "done", result: 1 })
    }))

  for (const [what, record, reason] of [
    ["a cut record", '{"seawall":1,"key":"k","sta', "damaged"],
    ["a record of another shape", '{"seawall":1,"key":"k","state":"done"}', "damaged"],
    ["a newer record", '{"seawall":2,"anything":true}', "newer"]
  ] as const) {
    test(`reports ${what} and never overwrites it`, ({ journal, store }) =>
      Effect.gen(function* () {
        yield* store.swap("k", undefined, record)
        yield* journal.run(Effect.succeed(1), { key: "other", schema })
        const refusal = { _tag: "JournalRecordError", reason, location: store.locate("k") }
        const run = journal.run(Effect.die("ran"), { key: "k", schema, idempotent: true })
        for (const use of [run, journal.get("k"), journal.resolve("k", { applied: false }), journal.forget("k")]) {
          expect(yield* Effect.flip<unknown, unknown, never>(use)).toMatchObject(refusal)
        }
        expect(yield* journal.list).toMatchObject({ entries: [{ key: "other" }], unreadable: [refusal] })
        expect(yield* journal.expire({ olderThan: 0 })).toBe(1)
        expect((yield* store.read("k")).record).toBe(record)
      }))
  }
}
