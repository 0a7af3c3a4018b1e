import { describe, expect, expectTypeOf, it } from "@effect/vitest"
import { Cause, Context, Data, Duration, Effect, Exit, Fiber, Logger, LogLevel, Schedule, Schema } from "effect"
import {
  Fallback,
  FallbackError,
  Journal,
  NetworkError,
  NotFoundError,
  type OutcomeUnknownError,
  Policy,
  type PolicyError,
  ServerError
} from "seawall"
import { createFetch } from "seawall/fetch"
import { fastForward, Script } from "seawall/testing"
import { now, ok } from "./support.ts"

class Own extends Data.TaggedError("Own")<{ cause?: unknown }> {}
class User extends Context.Tag("User")<User, string>() {}

const spare = Fallback.step("spare", () => Effect.succeed("spare"))
const quietly = Logger.withMinimumLogLevel(LogLevel.None)
const timed = <A, E>(effect: Effect.Effect<A, E>) =>
  Effect.map(Effect.timed(effect), ([took, answer]) => ({ ...answer, took: Duration.toMillis(took) }))

/** A chain whose first step runs `call` under a new policy. */
const chainOn = <A, E>(call: Effect.Effect<A, E>, options: Policy.Options = {}) =>
  Effect.gen(function* () {
    const policy = yield* Policy.make(options)
    return { policy, ask: yield* Fallback.make([Fallback.step("primary", () => policy.run(call)), spare]) }
  })

describe("moving on", () => {
  it.effect("stops at the first step that answers, and names it", () =>
    Effect.gen(function* () {
      const ask = yield* Fallback.make([
        Fallback.step("broken", () => Effect.fail(new Own({}))),
        Fallback.step("unsure", (n: number) => Effect.succeed(n), { accept: (value, input) => value > input }),
        Fallback.step("sure", (n: number) => Effect.succeed(n + 1), { accept: () => Effect.succeed(true) }),
        Fallback.step("unused", () => Effect.die("ran"))
      ])
      expect(yield* ask(1)).toEqual({
        step: "sure",
        value: 2,
        reasons: [
          { _tag: "Failed", step: "broken", error: new Own({}) },
          { _tag: "Rejected", step: "unsure", value: 1 }
        ]
      })
    })
  )

  it.effect("holds every reason when no step answers, and quotes no foreign error", () =>
    Effect.gen(function* () {
      const ask = yield* Fallback.make([
        Fallback.step("a", () => Effect.fail(new ServerError({ status: 503, retryAfter: "9 seconds" }))),
        Fallback.step("b", () => Effect.fail(new Error("token hunter2"))),
        Fallback.step("c", () => Effect.succeed("hunter2"), { accept: () => false }),
        Fallback.lastGood({ maxAge: "1 minute", key: () => [], user: "everyone" })
      ])
      const error = (yield* Effect.flip(ask())) as FallbackError
      expect(error.reasons.map(({ _tag, step }) => `${step} ${_tag}`)).toEqual([
        "a Failed",
        "b Failed",
        "c Rejected",
        "last good Missing"
      ])
      expect(error.message).toMatch(/a: The call failed with 503[^]*b: It failed with Error/)
      expect(error.retryAfter).toEqual(Duration.seconds(9))
      const encoded = Schema.encodeSync(FallbackError)(error)
      expect(JSON.stringify(encoded)).not.toContain("hunter2")
      expect(Schema.decodeSync(FallbackError)(encoded).reasons).toHaveLength(4)
    })
  )

  it.scoped("is not run again by an enclosing policy", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([503])
      const ask = yield* Fallback.make([Fallback.step("only", () => api.call)])
      const run = yield* fastForward((yield* Policy.make()).run(ask()))
      expect([run.error._tag, api.attempts.length]).toEqual(["FallbackError", 1])
    })
  )

  it.effect("moves on when one of several concurrent calls fails", () =>
    Effect.gen(function* () {
      const both = Effect.all([Effect.never, Effect.fail("no")], { concurrency: 2 })
      const ask = yield* Fallback.make([Fallback.step("both", () => both), spare])
      expect((yield* ask()).step).toBe("spare")
    })
  )

  it.effect("does not move on from a defect or an interruption", () =>
    Effect.gen(function* () {
      let spared = 0
      const after = (first: Effect.Effect<unknown, unknown>) =>
        Effect.flatMap(
          Fallback.make([
            Fallback.step("first", () => first),
            Fallback.step("next", () => Effect.sync(() => spared++))
          ]),
          (ask) => ask()
        )
      expect(yield* Effect.exit(after(Effect.die("bug")))).toEqual(Exit.die("bug"))
      expect(Exit.isInterrupted(yield* Effect.exit(after(Effect.interrupt)))).toBe(true)
      const fiber = yield* Effect.fork(after(Effect.never))
      yield* Effect.yieldNow()
      expect(Exit.isInterrupted(yield* Fiber.interrupt(fiber))).toBe(true)
      expect(spared).toBe(0)
    })
  )

  it.effect("names what is wrong with a chain", () =>
    Effect.gen(function* () {
      const refusal = (steps: unknown) =>
        Effect.map(Effect.flip(Effect.sandbox(Fallback.make(steps as never))), Cause.pretty)
      const kept = { maxAge: "1 minute", key: () => 1, user: "everyone" } as const
      expect(yield* refusal([])).toContain("starts with a Fallback.step")
      expect(yield* refusal([spare, spare])).toContain("steps[1].name")
      expect(yield* refusal([spare, ok])).toContain("steps[1]")
      expect(yield* refusal([Fallback.step("a", ok as never)])).toContain("steps[0].run")
      for (const option of ["maxAge", "key", "user"]) {
        expect(yield* refusal([spare, Fallback.lastGood({ ...kept, [option]: undefined })])).toContain(`"${option}"`)
      }
    })
  )
})

describe("a write of unknown outcome", () => {
  const lost = Effect.fail(new NetworkError())
  const cases: Record<string, (policy: Policy.Policy) => Effect.Effect<unknown, unknown, Journal.Journal>> = {
    "under a policy": (policy) => policy.write(lost),
    "or one that succeeded before its step failed": (policy) => Effect.zipRight(policy.write(ok), new Own({})),
    "with a key": (policy) => policy.write(lost, { idempotencyKey: "k" }),
    "inside the user's error": (policy) => Effect.mapError(policy.write(lost), (cause) => new Own({ cause })),
    "whose error was replaced": (policy) => Effect.mapError(policy.write(lost), () => new Own({})),
    "cut by Effect.timeout": (policy) => Effect.timeout(policy.write(Effect.never), "1 second"),
    "beside a call that failed": (policy) =>
      Effect.all([policy.write(Effect.never), Effect.delay(Effect.fail("no"), 1)], { concurrency: 2 }),
    "under no policy": () => Effect.fail(new NetworkError({ method: "POST" })),
    "still running in a journal": () => {
      const options = { key: "k", schema: Schema.Void, wait: 0 }
      const first = Effect.fork(Journal.run(Effect.never, options))
      return Effect.zipRight(first, Effect.delay(Journal.run(Effect.void, options), 1))
    },
    "left unknown in a journal": () => Journal.run(Effect.fail(new Own({})), { key: "k", schema: Schema.Void }),
    "in a journal, cut by Effect.timeout": () =>
      Effect.timeout(Journal.run(Effect.never, { key: "k", schema: Schema.Void }), "1 second"),
    "whose result a journal could not record": () =>
      Effect.mapError(Journal.run(Effect.succeed(Number.NaN), { key: "k", schema: Schema.Number }), () => new Own({})),
    "that an SDK reports from createFetch": () =>
      Effect.gen(function* () {
        const api = yield* Script.http(["reset"])
        const fetch = createFetch({ fetch: api.fetch, profile: "openai" })
        const { headers, status } = yield* Effect.promise(() => fetch("https://api.test/v1/files", { method: "POST" }))
        return yield* Effect.fail(Object.assign(new Error("502"), { status, headers }))
      })
  }
  for (const [name, write] of Object.entries(cases)) {
    it.scoped(`ends the chain, ${name}`, () =>
      Effect.gen(function* () {
        const policy = yield* Policy.make()
        const ask = yield* Fallback.make([Fallback.step("write", () => write(policy)), spare])
        expect((yield* fastForward(ask())).error._tag).toBe("OutcomeUnknownError")
      }).pipe(Effect.provide(Journal.layerMemory()), quietly)
    )
  }

  it.scoped("ends the chain when `accept` rejects what a write gave, unless that is idempotent", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      const rejecting = (idempotent: boolean) =>
        Fallback.make([Fallback.step("write", () => policy.write(ok, { idempotent }), { accept: () => false }), spare])
      expect((yield* Effect.flip((yield* rejecting(false))()))._tag).toBe("OutcomeUnknownError")
      expect((yield* (yield* rejecting(true))()).step).toBe("spare")
    })
  )

  it.scoped("moves on from a write that provably was not applied", () =>
    Effect.gen(function* () {
      for (const reply of ["refused", 429, 400] as const) {
        const [policy, api] = [yield* Policy.make(), yield* Script.effect([reply])]
        const ask = yield* Fallback.make([Fallback.step("write", () => policy.write(api.call)), spare])
        expect((yield* fastForward(ask())).value.step).toBe("spare")
      }
    }).pipe(quietly)
  )

  it.scoped("moves on from a journalled write that was refused, is done, or is idempotent", () =>
    Effect.gen(function* () {
      const schema = Schema.Void
      const done = Effect.zipRight(Journal.run(Effect.void, { key: "done", schema }), lost)
      const refused = Journal.run(Effect.fail(new NotFoundError()), { key: "refused", schema })
      const harmless = Journal.run(lost, { key: "harmless", schema, idempotent: true })
      for (const write of [done, done, refused, harmless] as Array<Effect.Effect<unknown, unknown, Journal.Journal>>) {
        const ask = yield* Fallback.make([Fallback.step("write", () => write), spare])
        expect((yield* ask()).step).toBe("spare")
      }
    }).pipe(Effect.provide(Journal.layerMemory()))
  )

  it.scoped("lets a keyed write in doubt wait, since no other step can settle it", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect(["reset", { status: 429, retryAfter: "20 seconds" }, ok])
      const policy = yield* Policy.make()
      const write = Fallback.step("write", () => policy.write(api.call, { idempotencyKey: "k" }))
      expect((yield* fastForward((yield* Fallback.make([write, spare]))())).value.step).toBe("write")
    })
  )
})

describe("a shut gate", () => {
  for (const withCheck of [false, true]) {
    it.scoped(`is skipped at once, and left when ${withCheck ? "the health check" : "a probe"} succeeds`, () =>
      Effect.gen(function* () {
        let sent = 0
        const health = Effect.flatMap(now, (time) => (time < 60_000 ? Effect.fail(new ServerError()) : ok))
        const call = Effect.zipRight(
          Effect.sync(() => sent++),
          health
        )
        const { ask } = yield* chainOn(call, withCheck ? { breaker: { probe: health } } : {})
        const run = yield* fastForward(
          Effect.gen(function* () {
            yield* ask()
            return yield* Effect.replicateEffect(Effect.delay(timed(ask()), 100), 600)
          })
        )
        const steps = run.value.map(({ step }) => step)
        expect(run.value.every(({ took }) => took === 0)).toBe(true)
        expect(steps.slice(0, 400)).not.toContain("primary")
        expect(steps.slice(-50)).not.toContain("spare")
        expect(sent - steps.filter((step) => step === "primary").length).toBeLessThan(withCheck ? 6 : 100)
        expect(run.value[0]!.reasons[0]).toMatchObject({ error: { reason: "circuit open", attempts: 0 } })
      }).pipe(quietly)
    )
  }

  it.scoped("wakes the calls that were backing off when the circuit opened", () =>
    Effect.gen(function* () {
      const { ask } = yield* chainOn(Effect.fail(new ServerError()), { backoff: Schedule.spaced("1 minute") })
      const calls = Array.from({ length: 30 }, (_, index) => Effect.delay(ask(), index * 10))
      const run = yield* fastForward(Effect.all(calls, { concurrency: "unbounded" }))
      expect(run.elapsed).toBe(290)
    }).pipe(quietly)
  )

  it.scoped("does not sit out a pause or a hint, and returns after it", () =>
    Effect.gen(function* () {
      for (const status of [429, 503]) {
        const api = yield* Script.effect([{ status, retryAfter: "30 seconds" }, ok])
        const { ask } = yield* chainOn(api.call)
        const run = yield* fastForward(
          Effect.all([timed(ask()), timed(ask()), Effect.delay(timed(ask()), "40 seconds")])
        )
        expect(run.value.map(({ step, took }) => [step, took])).toEqual([
          ["spare", 0],
          [status === 429 ? "spare" : "primary", 0],
          ["primary", 0]
        ])
      }
    })
  )

  for (const limit of [{ bulkhead: 2 }, { rateLimit: { limit: 2, per: 5000 } }]) {
    it.scoped(`overflows a full ${Object.keys(limit)[0]}`, () =>
      Effect.gen(function* () {
        const { ask } = yield* chainOn(Effect.sleep(1000), limit)
        const run = yield* fastForward(Effect.replicateEffect(timed(ask()), 3, { concurrency: 3 }))
        expect(run.value.map(({ step, took }) => `${step} ${took}`)).toEqual([
          "primary 1000",
          "primary 1000",
          "spare 0"
        ])
      })
    )
  }

  it.scoped("still retries while the gate is open", () =>
    Effect.gen(function* () {
      const { ask } = yield* chainOn((yield* Script.effect([503, ok])).call)
      expect((yield* fastForward(ask())).value.step).toBe("primary")
    })
  )

  it.scoped("waits in the last step, and in one followed only by an empty memory", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ rateLimit: { limit: 1, per: 5000 } })
      const ask = yield* Fallback.make([
        Fallback.step("broken", () => Effect.fail("no")),
        Fallback.step("limited", (id: number) => policy.run(Effect.succeed(id))),
        Fallback.lastGood({ maxAge: "1 minute", key: (id: number) => id, user: "everyone" })
      ])
      const run = yield* fastForward(Effect.forEach([1, 2, 1], (id) => timed(ask(id))))
      expect(run.value.map(({ step, took }) => `${step} ${took}`)).toEqual(["limited 0", "limited 5000", "last good 0"])
    })
  )
})

describe("the last good value", () => {
  const remembering = <R = never>(options: Partial<Fallback.LastGoodOptions<any, R>> = {}) =>
    Effect.gen(function* () {
      const state = { reply: (input: unknown): Effect.Effect<unknown, unknown> => Effect.succeed(input) }
      const ask = yield* Fallback.make([
        Fallback.step("live", (input: unknown) => state.reply(input), { accept: (value) => value !== "unsure" }),
        Fallback.lastGood<unknown, R>({ maxAge: "1 minute", key: (input: any) => input, user: "everyone", ...options }),
        spare
      ])
      const reply = (effect: Effect.Effect<unknown, unknown>) => Effect.sync(() => (state.reply = () => effect))
      const value = (input: unknown) => Effect.map(ask(input), (answer) => answer.value)
      return { ask, value, reply, fail: reply(Effect.fail(new ServerError())) }
    })

  it.effect("answers with its age until that passes the maximum, and using it does not renew it", () =>
    Effect.gen(function* () {
      const { ask, fail } = yield* remembering()
      const later = Effect.delay(ask("a"), "40 seconds")
      const run = yield* fastForward(Effect.all([ask("a"), fail, later, later]))
      expect(run.value[2]).toMatchObject({ step: "last good", value: "a", age: Duration.seconds(40) })
      expect(run.value[3].step).toBe("spare")
    })
  )

  it.effect("keeps inputs and users apart", () =>
    Effect.gen(function* () {
      const { fail, value } = yield* remembering({ user: User })
      const as = (user: string, input: unknown) => Effect.provideService(value(input), User, user)
      yield* Effect.all([as("ann", ["a", "b"]), as("ann", 1), fail])
      expect(yield* as("ann", ["a", "b"])).toEqual(["a", "b"])
      const others = [as("bob", ["a", "b"]), as("ann", "a,b"), as("ann", ["ab"]), as("ann", "1"), as("anna", "b")]
      expect(new Set(yield* Effect.all(others))).toEqual(new Set(["spare"]))
    })
  )

  it.effect("refuses a key or a user that could be mistaken for another", () =>
    Effect.gen(function* () {
      const { value } = yield* remembering({ key: ({ id }) => id, user: ({ user }) => user })
      const refusal = (input: object) => Effect.map(Effect.flip(Effect.sandbox(value(input))), Cause.pretty)
      for (const id of [undefined, {}, [NaN], [["a"]]]) expect(yield* refusal({ id, user: "ann" })).toContain('"key"')
      for (const user of [undefined, "", {}]) expect(yield* refusal({ id: 1, user })).toContain('"user"')
    })
  )

  it.effect("keeps neither a rejected result nor a later step's", () =>
    Effect.gen(function* () {
      const { ask, reply } = yield* remembering()
      yield* reply(Effect.succeed("unsure"))
      expect([(yield* ask("a")).step, (yield* ask("a")).step]).toEqual(["spare", "spare"])
    })
  )

  it.effect("forgets a value that the dependency has withdrawn", () =>
    Effect.gen(function* () {
      const { fail, reply, value } = yield* remembering()
      yield* Effect.all([value("a"), reply(Effect.fail(new NotFoundError()))])
      expect([yield* value("a"), yield* Effect.zipRight(fail, value("a"))]).toEqual(["spare", "spare"])
    })
  )

  it.effect("does not let a slow call replace a newer value", () =>
    Effect.gen(function* () {
      const { fail, reply, value } = yield* remembering()
      const slow = Effect.zipRight(reply(Effect.delay(Effect.succeed("old"), 1000)), value("a"))
      const quick = Effect.delay(Effect.zipRight(reply(Effect.succeed("new")), value("a")), 10)
      yield* fastForward(Effect.all([slow, quick], { concurrency: 2 }))
      expect(yield* Effect.zipRight(fail, value("a"))).toBe("new")
    })
  )

  it.effect("does not let a slow call bring back a value that was withdrawn meanwhile", () =>
    Effect.gen(function* () {
      const { fail, reply, value } = yield* remembering()
      const slow = Effect.zipRight(reply(Effect.delay(Effect.succeed("old"), 1000)), value("a"))
      const quick = Effect.delay(Effect.zipRight(reply(Effect.fail(new NotFoundError())), value("a")), 10)
      yield* fastForward(Effect.all([slow, quick], { concurrency: 2 }))
      expect(yield* Effect.zipRight(fail, value("a"))).toBe("spare")
      yield* Effect.all([reply(Effect.succeed("new")), value("a"), fail])
      expect(yield* value("a")).toBe("new")
    })
  )

  it.effect("is bounded", () =>
    Effect.gen(function* () {
      const { fail, value } = yield* remembering({ capacity: 2 })
      yield* Effect.zipRight(Effect.forEach([1, 2, 1, 3], value), fail)
      expect(yield* Effect.forEach([1, 2, 3], value)).toEqual([1, "spare", 3])
    })
  )
})

it("infers the input, each step's value and error, and the services", () => {
  class Large extends Policy.Tag("Large")<Large>() {}
  const made = Fallback.make([
    Fallback.step("large", (input: { text: string }) => Large.run(Effect.succeed(input.text.length))),
    Fallback.step("small", ({ id }: { id: number }) =>
      Effect.if(id > 0, { onTrue: () => ok, onFalse: () => new Own({}) })
    ),
    Fallback.lastGood({ maxAge: 1, key: (input: { id: number }) => input.id, user: User }),
    Fallback.step("none", () => Effect.succeed(null))
  ])
  type Ask = Effect.Effect.Success<typeof made>
  type Answer = Effect.Effect.Success<ReturnType<Ask>>
  type Failure = Effect.Effect.Error<ReturnType<Ask>>
  type Reason = Extract<Failure, { _tag: "FallbackError" }>["reasons"][number]
  expectTypeOf<Parameters<Ask>[0]>().toEqualTypeOf<{ text: string } & { id: number }>()
  expectTypeOf<Extract<Answer, { step: "large" }>["value"]>().toEqualTypeOf<number>()
  expectTypeOf<Extract<Answer, { step: "last good" }>["value"]>().toEqualTypeOf<number | string>()
  expectTypeOf<Exclude<Failure, { _tag: "FallbackError" }>>().toEqualTypeOf<OutcomeUnknownError>()
  expectTypeOf<Extract<Reason, { _tag: "Failed"; step: "large" }>["error"]>().toEqualTypeOf<PolicyError>()
  expectTypeOf<Extract<Reason, { _tag: "Failed"; step: "small" }>["error"]>().toEqualTypeOf<Own>()
  expectTypeOf<Effect.Effect.Context<ReturnType<Ask>>>().toEqualTypeOf<Large | User>()
})
