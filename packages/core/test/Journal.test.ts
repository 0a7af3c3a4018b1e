import { describe, expect, it } from "@effect/vitest"
import { Cause, Effect, Exit, Fiber, Option, Redacted, Schema, Stream, TestClock } from "effect"
import * as Seawall from "../src/index.ts"
import { makeMemoryStore } from "../src/journal/memoryStore.ts"
import { major } from "../../../test/effect4/major.ts"
import { shiftedClock } from "./shiftedClock.ts"

const { Journal } = Seawall
const k = { key: "k", schema: Schema.Number }

/** Two processes on one store. The first can be cut off from it, which to the second looks like a crash. */
const setUp = (options?: Seawall.Journal.Options) =>
  Effect.gen(function* () {
    const store = makeMemoryStore(100)
    const link = { down: false, hung: false, losesReply: false }
    const down = Effect.fail(new Seawall.JournalStoreError({ message: "The store is down." }))
    const reach = <A>(use: Effect.Effect<A, Seawall.JournalStoreError>) =>
      Effect.suspend(() => (link.hung ? Effect.never : link.down ? down : use))
    const swap: Seawall.Journal.Store["swap"] = (...change) =>
      Effect.tap(reach(store.swap(...change)), () => link.losesReply && !(link.losesReply = false) && down)
    const journal = yield* Journal.make({ ...store, read: (key) => reach(store.read(key)), swap }, options)
    const other = yield* Journal.make(store, options)
    const runs = { count: 0 }
    const next = Effect.sync(() => ++runs.count)
    const state = Effect.map(other.get("k"), (entry) => Option.getOrUndefined(entry)?.state)
    const leaveUnknown = Effect.flip(journal.run(Effect.fail(new Seawall.TimeoutError()), k))
    return { store, link, journal, other, runs, next, state, leaveUnknown }
  })

const tagOf = <A, E extends { _tag: string }, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.map(Effect.flip(effect), ({ _tag }) => _tag)

const defectOf = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.map(Effect.flip(Effect.sandbox(effect)), (cause) => String(Option.getOrThrow(Cause.dieOption(cause))))

describe("results", () => {
  it.effect("are replayed through their schema", () =>
    Effect.gen(function* () {
      const once = Journal.run({ key: "k", schema: Schema.Struct({ at: Schema.Date }) })
      const first = yield* once(Effect.succeed({ at: new Date(5), extra: true }))
      expect([first, yield* once(Effect.die("ran"))]).toEqual([{ at: new Date(5) }, { at: new Date(5) }])
      const nothing = Journal.run({ key: "void", schema: Schema.Void })
      expect([yield* nothing(Effect.void), yield* nothing(Effect.die("ran"))]).toEqual([undefined, undefined])
    }).pipe(Effect.provide(Journal.layerMemory()))
  )

  it.scoped("are not kept under Schema.Void", () =>
    Effect.gen(function* () {
      const { journal, store } = yield* setUp()
      yield* journal.run<void, void, never, never>(Effect.succeed("hunter2"), { key: "k", schema: Schema.Void })
      expect((yield* store.read("k")).record).not.toContain("hunter2")
    })
  )

  it.scoped.each([
    [Number.NaN, Schema.Number],
    [1n, Schema.BigIntFromSelf],
    [new Date(0), Schema.DateFromSelf],
    [{ ids: new Set([1]) }, Schema.Unknown],
    ["hunter2", Schema.Number]
  ] as Array<[unknown, Schema.Schema<any>]>)(
    "that JSON would change are handed over in an error (%#)",
    ([value, schema]) =>
      Effect.gen(function* () {
        const { journal, state } = yield* setUp()
        const error = (yield* Effect.flip(journal.run(Effect.succeed(value), { key: "k", schema }))) as any
        expect([error._tag, Redacted.value(error.result), yield* state]).toEqual([
          "UnrecordedResultError",
          value,
          "unknown"
        ])
        expect(JSON.stringify([error, Schema.encodeSync(Seawall.UnrecordedResultError)(error)])).not.toContain(
          "hunter2"
        )
      })
  )

  it.scoped("that a changed schema rejects are an error, not a reason to run", () =>
    Effect.gen(function* () {
      const { journal, next } = yield* setUp()
      yield* journal.run(next, k)
      const error = yield* Effect.flip(journal.run(Effect.die("ran"), { key: "k", schema: Schema.String }))
      expect(error).toMatchObject({ _tag: "JournalRecordError", reason: "schema" })
    })
  )
})

describe("input", () => {
  const sameKey = (first: unknown, second: unknown) =>
    Effect.gen(function* () {
      const { journal, next } = yield* setUp()
      yield* journal.run(next, { ...k, input: first })
      return yield* Effect.catchAll(journal.run(next, { ...k, input: second }), ({ _tag }) => Effect.succeed(_tag))
    })

  it.scoped.each([
    [
      { a: 1, b: { c: 2, d: 3 } },
      { b: { d: 3, c: 2 }, a: 1, e: undefined }
    ],
    [new Set([1, 2]), new Set([2, 1])],
    [Buffer.from("ab"), Uint8Array.of(97, 98)],
    [Option.some(new URL("http://a/b")), Option.some(new URL("http://a/b"))]
  ])("is the same however it was built (%#)", ([first, second]) =>
    Effect.map(sameKey(first, second), (result) => expect(result).toBe(1))
  )

  it.scoped.each([
    [1, "1"],
    [1, 1n],
    [null, Number.NaN],
    [undefined, null],
    [
      [1, 2],
      [2, 1]
    ],
    [["a,b"], ["a", "b"]],
    [new Map([[1, 2]]), new Map([[1, 3]])],
    [new Date(1), new Date(2)],
    [Redacted.make("a"), Redacted.make("b")],
    [Option.some(Redacted.make("a")), Option.some(Redacted.make("b"))],
    [new URLSearchParams("a=1"), new URLSearchParams("a=2")],
    ["\ud800", "\ud801"]
  ])("differs when its data does (%#)", ([first, second]) =>
    Effect.map(sameKey(first, second), (result) => expect(result).toBe("KeyReusedError"))
  )

  it.scoped("is fixed at the claim, and is not stored", () =>
    Effect.gen(function* () {
      const { journal, store } = yield* setUp()
      const input = { password: "hunter2" }
      yield* journal.run(
        Effect.sync(() => (input.password = "changed").length),
        { ...k, input }
      )
      expect(yield* journal.run(Effect.die("ran"), { ...k, input: { password: "hunter2" } })).toBe(7)
      expect((yield* store.read("k")).record).not.toContain("hunter2")
    })
  )

  it.scoped("that cannot be compared, or an empty key, is refused before anything runs", () =>
    Effect.gen(function* () {
      const { journal, next, runs } = yield* setUp()
      const cycle: Array<unknown> = []
      cycle.push(cycle)
      expect(yield* defectOf(journal.run(next, { ...k, input: cycle }))).toContain("a cycle")
      expect(yield* defectOf(journal.run(next, { ...k, input: { file: new Blob() } }))).toContain("a Blob")
      expect(yield* defectOf(journal.run(next, { ...k, input: () => 1 }))).toContain("a Function")
      class Money {
        readonly #cents = 5
        get cents() {
          return this.#cents
        }
      }
      const input = [new (class extends Money {})()]
      expect(yield* defectOf(journal.run(next, { ...k, input }))).toContain("private fields")
      expect(yield* defectOf(journal.run(next, { ...k, key: "" }))).toContain("not empty")
      expect(yield* defectOf(setUp({ lease: 0 }))).toContain("lease")
      expect(yield* defectOf(journal.run(next, { ...k, key: undefined as any }))).toContain('"key"')
      expect(yield* defectOf(journal.run(next, { ...k, lookUp: next } as any))).toContain('no option "lookUp"')
      expect(yield* defectOf(journal.expire({ olderThan: Number.NaN }))).toContain("olderThan")
      expect(yield* defectOf(journal.resolve("k", {} as any))).toContain("applied")
      expect(runs.count).toBe(0)
    })
  )
})

describe("endings", () => {
  const { fail } = Effect
  const gaveUp = (attempts: number, last?: Seawall.AttemptError) =>
    fail(new Seawall.GaveUpError({ reason: "deadline", attempts, last }))
  const refused = fail(new Seawall.InvalidRequestError())
  const beside = (work: Effect.Effect<unknown, unknown>) =>
    Effect.all([work, Effect.zipRight(Effect.repeatN(Effect.yieldNow(), 3), refused)], { concurrency: 2 })
  const cutWrite = Effect.flatMap(Seawall.Policy.make(), (policy) => policy.write(Effect.never))
  const coded = (code: string) => fail(Object.assign(new Error(code), { code }))

  it.scoped.each([
    ["a refusal", refused, undefined],
    ["throttling", fail(new Seawall.RateLimitError()), undefined],
    ["a refused connection", coded("ECONNREFUSED"), undefined],
    ["a call that was never sent", gaveUp(0), undefined],
    ["a call that was only throttled", gaveUp(5, new Seawall.RateLimitError()), undefined],
    ["an error that notApplied names", fail("declined"), undefined],
    ["a call that was cut", gaveUp(1), "unknown"],
    ["a call that met a server fault", gaveUp(5, new Seawall.ServerError()), "unknown"],
    ["a reset", coded("ECONNRESET"), "unknown"],
    ["an unknown outcome", fail(new Seawall.OutcomeUnknownError({ attempts: 1 })), "unknown"],
    [
      "a duplicate that it may have made",
      fail(new Seawall.AlreadyExistsError({ afterUnknownOutcome: true })),
      "unknown"
    ],
    [
      "an unknown outcome in a wrapper",
      fail({ _tag: "Mine", cause: new Seawall.OutcomeUnknownError({ attempts: 1 }) }),
      "unknown"
    ],
    ["an error that nothing recognises", fail("odd"), "unknown"],
    ["a defect", Effect.die("bug"), "unknown"],
    ["an interruption", Effect.interrupt, "unknown"],
    ["a refusal beside a policy's write that was cut", beside(cutWrite), "unknown"],
    // Effect 4 leaves the interruption of the others out of the cause.
    ["a refusal beside any work that was cut", beside(Effect.never), major === 3 ? "unknown" : undefined]
  ] as Array<[string, Effect.Effect<never, unknown>, string | undefined]>)("%s", ([, operation, expected]) =>
    Effect.gen(function* () {
      const { journal, state } = yield* setUp()
      const exit = yield* Effect.exit(journal.run(operation, { ...k, notApplied: (error) => error === "declined" }))
      expect([Exit.isFailure(exit), yield* state]).toEqual([true, expected])
    })
  )

  it.scoped("a refusal does not hide an earlier write of unknown outcome, but notApplied speaks for its own", () =>
    Effect.gen(function* () {
      const policy = yield* Seawall.Policy.make()
      const lost = Effect.ignore(policy.write(fail(new Seawall.NetworkError())))
      const odd = Effect.ignore(policy.write(fail("odd")))
      const declined = policy.write(fail("declined"))
      const stateAfter = (...steps: Array<Effect.Effect<unknown, unknown>>) =>
        Effect.flatMap(setUp(), ({ journal, state }) => {
          const operation = Effect.as(Effect.all(steps), 1)
          const run = journal.run(operation, { ...k, notApplied: (error) => error === "declined" })
          return Effect.zipRight(Effect.flip(run), state)
        })
      expect([
        yield* stateAfter(lost, refused),
        yield* stateAfter(lost, fail("declined")),
        yield* stateAfter(odd, declined),
        yield* stateAfter(declined)
      ]).toEqual(["unknown", "unknown", "unknown", undefined])
    })
  )

  it.scoped("passes the error on, and tells later callers the key that was sent but not the error's words", () =>
    Effect.gen(function* () {
      const { journal, next, store } = yield* setUp()
      const error = new Seawall.OutcomeUnknownError({ attempts: 1, idempotencyKey: "abc", message: "hunter2" })
      expect(yield* Effect.flip(journal.run(fail(error), { ...k, notApplied: () => true }))).toBe(error)
      const later = yield* Effect.flip(journal.run(next, k))
      expect(later).toMatchObject({ _tag: "OutcomeUnknownError", idempotencyKey: "abc" })
      expect((yield* store.read("k")).record).not.toContain("hunter2")
    })
  )
})

describe("concurrent callers", () => {
  it.scoped("wait for the first one's result, however many leases it takes", () =>
    Effect.gen(function* () {
      const { journal, next, other, runs } = yield* setUp({ lease: "3 seconds" })
      const slow = Effect.delay(next, "10 seconds")
      const calls = [journal.run(slow, k), journal.run(slow, k), other.run(slow, { ...k, idempotent: true })]
      const callers = yield* Effect.fork(Effect.all(calls, { concurrency: "unbounded" }))
      yield* TestClock.adjust("12 seconds")
      expect([yield* Fiber.join(callers), runs.count]).toEqual([[1, 1, 1], 1])
    })
  )

  it.scoped("stop waiting when told to, and one takes over after a refusal", () =>
    Effect.gen(function* () {
      const { journal, next } = yield* setUp()
      yield* Effect.fork(journal.run(Effect.delay(Effect.fail(new Seawall.QuotaError()), "5 seconds"), k))
      const impatient = yield* Effect.fork(tagOf(journal.run(next, { ...k, wait: "1 second" })))
      const patient = yield* Effect.fork(Effect.all([journal.run(next, k), journal.run(next, k)], { concurrency: 2 }))
      yield* TestClock.adjust("1 second")
      expect(yield* Fiber.join(impatient)).toBe("StillRunningError")
      yield* TestClock.adjust("4 seconds")
      expect(yield* Fiber.join(patient)).toEqual([1, 1])
    })
  )

  it.scoped("keep waiting for one who is uninterruptible and was asked to stop", () =>
    Effect.gen(function* () {
      const { journal, next, other } = yield* setUp({ lease: "3 seconds" })
      const slow = Effect.interruptible(Effect.delay(next, "10 seconds"))
      const first = yield* Effect.fork(Effect.uninterruptible(journal.run(slow, k)))
      yield* TestClock.adjust("1 second")
      yield* Fiber.interruptFork(first)
      const second = yield* Effect.fork(other.run(Effect.die("ran"), k))
      yield* TestClock.adjust("11 seconds")
      expect(yield* Fiber.join(second)).toBe(1)
    })
  )

  it.scoped("include the operation itself, which fails instead of hanging", () =>
    Effect.gen(function* () {
      const { journal, next } = yield* setUp()
      expect((yield* Effect.flip(journal.run(journal.run(next, k), k))).message).toContain("wait for itself")
    })
  )

  it.scoped("never run twice or leave a claim behind, wherever the first is interrupted", () =>
    Effect.gen(function* () {
      const seen = new Set<string | undefined>()
      for (let yields = 0; yields < 150; yields++) {
        const { journal, next, runs, state } = yield* setUp()
        const first = yield* Effect.fork(Effect.withMaxOpsBeforeYield(journal.run(next, k), 12))
        for (let turn = 0; turn < yields; turn++) yield* Effect.yieldNow()
        yield* Fiber.interrupt(first)
        seen.add(yield* state)
        yield* Effect.ignore(journal.run(next, k))
        expect(runs.count).toBeLessThanOrEqual(1)
      }
      expect(seen).toEqual(new Set([undefined, "unknown", "done"]))
    })
  )
})

describe("a store that fails", () => {
  it("is not named or quoted in an encoded error", () => {
    const { JournalRecordError, JournalStoreError, UnrecordedResultError } = Seawall
    const schema = Schema.Union(JournalRecordError, JournalStoreError, UnrecordedResultError)
    const details = { message: "/srv/private", cause: new Error("/srv/private") }
    for (const error of [
      new JournalStoreError(details),
      new UnrecordedResultError({ key: "k", ...details }),
      new JournalRecordError({ reason: "damaged", location: "/srv/private", message: "/srv/private" })
    ]) {
      const text = Schema.encodeSync(Schema.parseJson(schema))(error)
      expect([error.message, text.includes("private")]).toEqual(["/srv/private", false])
      expect(Schema.decodeSync(Schema.parseJson(schema))(text)._tag).toBe(error._tag)
    }
  })

  it.scoped("stops the write, and frees a claim whose reply was lost", () =>
    Effect.gen(function* () {
      const { journal, link, next, runs, state } = yield* setUp()
      link.losesReply = true
      expect([yield* tagOf(journal.run(next, k)), yield* state]).toEqual(["JournalStoreError", undefined])
      link.down = true
      expect([yield* tagOf(journal.run(next, k)), runs.count]).toEqual(["JournalStoreError", 0])
    })
  )

  it.scoped.each(["down", "losesReply"] as const)("briefly (%s) after the operation costs nothing", (fault) =>
    Effect.gen(function* () {
      const { journal, link, next, state } = yield* setUp()
      const caller = yield* Effect.fork(
        journal.run(
          Effect.tap(next, () => (link[fault] = true)),
          k
        )
      )
      yield* TestClock.adjust("5 seconds")
      link.down = false
      yield* TestClock.adjust("1 second")
      expect([yield* Fiber.join(caller), yield* state]).toEqual([1, "done"])
    })
  )

  it.scoped("for good after the operation hands the result over, and leaves the outcome unknown", () =>
    Effect.gen(function* () {
      const { journal, link, next, state } = yield* setUp()
      const caller = yield* Effect.fork(
        Effect.flip(
          journal.run(
            Effect.tap(next, () => (link.down = true)),
            k
          )
        )
      )
      yield* TestClock.adjust("30 seconds")
      const error = (yield* Fiber.join(caller)) as Seawall.UnrecordedResultError
      expect([Redacted.value(error.result!), yield* state]).toEqual([1, "unknown"])
    })
  )

  it.scoped.each(["down", "hung"] as const)("(%s) stops the operation before another may take over", (fault) =>
    Effect.gen(function* () {
      const { journal, link, next, other, runs } = yield* setUp()
      const cutOff = Effect.sync(() => (link[fault] = true))
      const operation = Effect.zipRight(cutOff, Effect.delay(next, "31 seconds"))
      const restored = Effect.onInterrupt(operation, () => Effect.sync(() => (link[fault] = false)))
      const caller = yield* Effect.fork(tagOf(journal.run(restored, k)))
      yield* TestClock.adjust("30 seconds")
      expect(yield* Fiber.join(caller)).toBe("OutcomeUnknownError")
      expect(yield* other.run(next, { ...k, idempotent: true })).toBe(1)
      yield* TestClock.adjust("1 minute")
      expect(runs.count).toBe(1)
    })
  )

  it.scoped("fences a holder who was replaced", () =>
    Effect.gen(function* () {
      const { journal, other, store } = yield* setUp()
      const replaced = Effect.gen(function* () {
        const { record } = yield* store.read("k")
        yield* store.swap("k", record, record!.replace('"leaseUntil":30000', '"leaseUntil":0'))
        yield* other.run(Effect.succeed(2), { ...k, idempotent: true })
        return 1
      })
      expect(yield* tagOf(journal.run(replaced, k))).toBe("UnrecordedResultError")
      expect(yield* journal.run(Effect.die("ran"), k)).toBe(2)
    })
  )

  it.effect("by being full refuses new keys and drops none", () =>
    Effect.gen(function* () {
      yield* Journal.run(Effect.succeed(1), k)
      expect(yield* tagOf(Journal.run(Effect.die("ran"), { ...k, key: "new" }))).toBe("JournalStoreError")
      expect(yield* Journal.run(Effect.die("ran"), k)).toBe(1)
    }).pipe(Effect.provide(Journal.layerMemory({ capacity: 1 })))
  )
})

describe.each(["frozen", "suspended"])("a process that is %s past its lease, before it has sent", (fault) => {
  /** Time jumps while no timer fires. A suspended machine's monotonic clock does not count it. */
  const wakeUp = (
    meanwhile: (other: Seawall.Journal.Service, write: Effect.Effect<number>) => Effect.Effect<unknown, unknown>
  ) =>
    TestClock.testClockWith((base) => {
      let jump = 0
      const clock = shiftedClock(
        base,
        () => jump,
        () => (fault === "frozen" ? jump : 0)
      )
      return Effect.gen(function* () {
        const { journal, next, other, runs } = yield* setUp()
        const policy = yield* Seawall.Policy.make()
        const caller = yield* Effect.fork(journal.run(Effect.delay(policy.write(next), "1 second"), k))
        yield* base.adjust(1)
        jump = 120_000
        yield* meanwhile(other, next)
        yield* base.adjust("1 minute")
        return [yield* Effect.catchAll(Fiber.join(caller), ({ _tag }) => Effect.succeed(_tag)), runs.count]
      }).pipe(Effect.withClock(clock))
    })

  it.scoped("sends nothing once another has taken over", () =>
    Effect.gen(function* () {
      const outcome = yield* wakeUp((other, write) => other.run(write, { ...k, lookup: Effect.succeedNone }))
      expect(outcome).toEqual(["OutcomeUnknownError", 1])
    })
  )

  it.scoped("goes on if nobody has", () =>
    Effect.map(
      wakeUp(() => Effect.void),
      (outcome) => expect(outcome).toEqual([1, 1])
    )
  )
})

describe("an unknown outcome", () => {
  it.scoped("is settled by what a lagging lookup finds, which a first run never asks", () =>
    Effect.gen(function* () {
      const { journal, leaveUnknown, next, runs } = yield* setUp()
      expect(yield* journal.run(Effect.succeed(0), { ...k, key: "first", lookup: Effect.die("asked") })).toBe(0)
      yield* leaveUnknown
      const lookup = Effect.map(TestClock.currentTimeMillis, (now) => (now < 29_000 ? null : 7))
      const caller = yield* Effect.fork(journal.run(next, { ...k, lookup }))
      yield* TestClock.adjust("30 seconds")
      expect([yield* Fiber.join(caller), yield* journal.run(next, k), runs.count]).toEqual([7, 7, 0])
    })
  )

  it.scoped("runs again only once the lag has passed since the doubt began", () =>
    Effect.gen(function* () {
      const { journal, leaveUnknown } = yield* setUp()
      yield* leaveUnknown
      yield* TestClock.adjust("20 seconds")
      const caller = yield* Effect.fork(journal.run(TestClock.currentTimeMillis, { ...k, lookup: Effect.succeedNone }))
      yield* TestClock.adjust("20 seconds")
      expect(yield* Fiber.join(caller)).toBe(30_000)
    })
  )

  it.scoped("stays unknown when the lookup fails or hangs", () =>
    Effect.gen(function* () {
      const { journal, leaveUnknown, next, runs, state } = yield* setUp()
      yield* leaveUnknown
      for (const lookup of [Effect.fail(new Seawall.NotFoundError()), Effect.never]) {
        const caller = yield* Effect.fork(tagOf(journal.run(next, { ...k, lookup })))
        yield* TestClock.adjust("90 seconds")
        expect([yield* Fiber.join(caller), yield* state, runs.count]).toEqual(["OutcomeUnknownError", "unknown", 0])
      }
    })
  )

  it.scoped("that a lookup proves absent is over, so a refusal then frees the key", () =>
    Effect.gen(function* () {
      const { journal, leaveUnknown, state } = yield* setUp()
      yield* leaveUnknown
      const refused = journal.run(Effect.fail(new Seawall.QuotaError()), {
        ...k,
        lookup: Effect.succeedNone,
        lookupLag: 0
      })
      expect([yield* tagOf(refused), yield* state]).toEqual(["QuotaError", undefined])
    })
  )

  it.scoped("is settled by a rerun that is declared harmless, and outlasts a rerun that is refused", () =>
    Effect.gen(function* () {
      const { journal, leaveUnknown, next, state } = yield* setUp()
      yield* leaveUnknown
      const again = { ...k, idempotent: true }
      const refused = journal.run(Effect.fail(new Seawall.PermissionError()), again)
      expect([yield* tagOf(refused), yield* state]).toEqual(["OutcomeUnknownError", "unknown"])
      expect(yield* journal.run(next, again)).toBe(1)
    })
  )

  it.scoped("makes a duplicate of a unique name a success, which on a first run it is not", () =>
    Effect.gen(function* () {
      const { journal, leaveUnknown, state } = yield* setUp()
      const create = (ifExists: Effect.Effect<number, string>) =>
        journal.run(Effect.fail(new Seawall.AlreadyExistsError()), { ...k, ifExists })
      expect(yield* tagOf(create(Effect.succeed(7)))).toBe("AlreadyExistsError")
      yield* leaveUnknown
      expect([yield* tagOf(create(Effect.fail("down"))), yield* state]).toEqual(["OutcomeUnknownError", "unknown"])
      expect(yield* create(Effect.succeed(7))).toBe(7)
    })
  )

  it.scoped("is settled by a person, who cannot touch any other entry that way", () =>
    Effect.gen(function* () {
      const { journal, leaveUnknown, next } = yield* setUp()
      yield* leaveUnknown
      expect(yield* journal.forget("k")).toBe(false)
      expect(yield* journal.resolve("k", { applied: false })).toBe(true)
      const meddle = Effect.all([journal.resolve("k", { applied: false }), journal.forget("k")])
      yield* journal.run(
        Effect.zipRight(
          Effect.tap(meddle, (did) => expect(did).toEqual([false, false])),
          next
        ),
        k
      )
      expect(yield* meddle).toEqual([false, true])
      expect(yield* journal.run(next, k)).toBe(2)
    })
  )

  it.scoped("never expires, while results past their retention are swept away", () =>
    Effect.gen(function* () {
      const { journal, leaveUnknown, next, store } = yield* setUp({ retention: "1 day" })
      yield* leaveUnknown
      yield* journal.run(next, { ...k, key: "short" })
      yield* journal.run(next, { ...k, key: "long", retention: "3 days" })
      yield* TestClock.adjust("2 days")
      expect((yield* journal.list).entries.map(({ key }) => key)).toEqual(["k", "long"])
      expect(yield* tagOf(journal.run(next, k))).toBe("OutcomeUnknownError")
      yield* TestClock.adjust(1)
      expect(yield* Stream.runCount(store.records)).toBe(2)
    })
  )
})
