import { HttpClientRequest, HttpClientResponse } from "@effect/platform"
import { describe, expect, it } from "@effect/vitest"
import { Effect, Logger, Option, Schema } from "effect"
import { AlreadyExistsError, Journal, NetworkError, NotFoundError, Policy, ServerError } from "seawall"
import { fastForward, Script } from "seawall/testing"
import { now, ok, play, write } from "./support.ts"

const duplicate = Effect.fail(new AlreadyExistsError({ status: 409 }))

describe("the rule for writes", () => {
  it.scoped.each([500, 503, "reset", "hang"] as const)("does not resend after %s", (reply) =>
    Effect.gen(function* () {
      const { run, sent } = yield* play([reply, ok], { timeout: 1000 }, write())
      expect([sent, run.error._tag]).toEqual([1, "OutcomeUnknownError"])
    })
  )

  it.scoped.each([429, "refused"] as const)("resends after %s, which proves that nothing was applied", (reply) =>
    Effect.gen(function* () {
      expect((yield* play([reply, ok], {}, write())).run.value).toBe("done")
      expect((yield* play([reply], {}, write())).run.error._tag).toBe("GaveUpError")
    })
  )

  it.scoped("resends a keyed or idempotent write, and reports the doubt however the call ends", () =>
    Effect.gen(function* () {
      expect((yield* play([500, ok], {}, write({ idempotent: true }))).run.value).toBe("done")
      const keyed = write({ idempotencyKey: "order-7" })
      for (const last of [500, 429, 401, "hang", { status: 503, retryAfter: "2 hours" }] as const) {
        const { run } = yield* play(["reset", last], { deadline: "1 minute" }, keyed)
        expect(run.error).toMatchObject({ _tag: "OutcomeUnknownError", idempotencyKey: "order-7" })
      }
    })
  )

  it.scoped("applies to run when the error shows an unsafe request", () =>
    Effect.gen(function* () {
      const post = Effect.fail(new NetworkError({ method: "POST", idempotencyKey: "made-per-request" }))
      for (const classify of [undefined, () => "retry" as const, () => new ServerError()]) {
        const { run, sent } = yield* play([post, ok], { classify })
        expect([sent, run.error._tag, run.error.idempotencyKey]).toEqual([1, "OutcomeUnknownError", "made-per-request"])
      }
      expect((yield* play([Effect.fail(new NetworkError({ method: "put" })), ok])).run.value).toBe("done")
    })
  )

  it.scoped("holds when an enclosing call's timeout or deadline cuts the write", () =>
    Effect.gen(function* () {
      for (const options of [{ timeout: 1000 }, { deadline: 1000 }]) {
        const inner = yield* Policy.make()
        const { run, sent } = yield* play(["hang", ok], options, (outer, call) => outer.run(inner.write(call)))
        expect([sent, run.error._tag]).toEqual([1, "OutcomeUnknownError"])
      }
    })
  )

  it.scoped.each([{}, { rateLimit: { limit: 100, per: 1000 } }])(
    "holds when Effect.timeout cuts the write inside a run with %j",
    (options) =>
      Effect.gen(function* () {
        const { run, sent } = yield* play(["hang", ok], options, (policy, call) =>
          policy.run(Effect.timeout(policy.write(call), 1000))
        )
        expect([sent, run.error._tag]).toEqual([1, "OutcomeUnknownError"])
      })
  )

  it.scoped("holds when the write's effect gave up as if it were a read", () =>
    Effect.gen(function* () {
      const inner = yield* Policy.make({ attempts: 1 })
      const { run } = yield* play([500], {}, (outer, call) => outer.write(inner.run(call)))
      expect(run.error._tag).toBe("OutcomeUnknownError")
    })
  )
})

describe("a write that succeeded before a later step failed", () => {
  it.scoped.each([429, 401, "refused"] as const)("is not repeated by an enclosing write after %s", (reply) =>
    Effect.gen(function* () {
      let made = 0
      const { run } = yield* play([reply, ok], { refresh: ok }, (policy, call) =>
        policy.write(Effect.zipRight(policy.write(Effect.sync(() => made++)), call))
      )
      expect([made, run.error._tag]).toEqual([1, "OutcomeUnknownError"])
    })
  )

  it.scoped.each([1, 2])("is not repeated by an enclosing run, on its attempt %i", (attempt) =>
    Effect.gen(function* () {
      let [made, tried] = [0, 0]
      const { run } = yield* play([503], {}, (policy, call) => {
        const create = Effect.when(policy.write(Effect.sync(() => made++)), () => ++tried >= attempt)
        return policy.run(Effect.zipRight(create, call))
      })
      expect([made, run.error._tag]).toEqual([1, "OutcomeUnknownError"])
    })
  )

  it.scoped("does not hold back a run that it is no part of", () =>
    Effect.gen(function* () {
      const { run } = yield* play([{ status: 503, after: 1000 }, ok], {}, (policy, call) =>
        Effect.gen(function* () {
          yield* policy.run(Effect.fork(Effect.delay(policy.write(ok), 500)))
          yield* policy.run(policy.write(ok))
          return yield* policy.run(call)
        })
      )
      expect(run.value).toBe("done")
    })
  )

  it.scoped("is not repeated by the journal, unless it has a key of its own", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      const journalled = <E, R>(key: string, operation: Effect.Effect<unknown, E, R>) =>
        Journal.run(Effect.asVoid(operation), { key, schema: Schema.Void })
      let made = 0
      const create = policy.write(Effect.sync(() => made++))
      const thenMissing = Effect.zipRight(Effect.fail(new NotFoundError()))
      const endings = (operation: Effect.Effect<unknown, { _tag: string }, Journal.Journal>) =>
        Effect.replicateEffect(
          Effect.map(Effect.flip(operation), ({ _tag }) => _tag),
          2
        )
      expect(yield* endings(journalled("a", thenMissing(create)))).toEqual(["NotFoundError", "OutcomeUnknownError"])
      expect(yield* endings(journalled("b", thenMissing(journalled("b/step", create))))).toEqual([
        "NotFoundError",
        "NotFoundError"
      ])
      expect(made).toBe(2)
    }).pipe(Effect.provide(Journal.layerMemory()))
  )
})

describe("lookup", () => {
  it.scoped("returns what it finds, in any of its forms, without a second create", () =>
    Effect.gen(function* () {
      for (const [found, value] of [
        ["web-1", "web-1"],
        [Option.some("web-1"), "web-1"],
        [0, 0],
        [Option.some(null), null],
        [Option.some(false), false]
      ]) {
        const { run, sent } = yield* play(["reset", ok], {}, write({ lookup: Effect.succeed(found) }))
        expect([sent, run.value, run.elapsed]).toEqual([1, value, 0])
      }
    })
  )

  it.scoped("does not take an error response for the thing that it looks for", () =>
    Effect.gen(function* () {
      const web = (status: number) => new Response(null, { status })
      const platform = (status: number) => HttpClientResponse.fromWeb(HttpClientRequest.get("/"), web(status))
      for (const response of [web, platform]) {
        const after = (status: number) =>
          play(["reset", ok], {}, write({ lookup: Effect.sync(() => response(status)) }))
        const [found, absent, down] = yield* Effect.forEach([200, 404, 503], after)
        expect([found!.sent, found!.run.value.status]).toEqual([1, 200])
        expect([absent!.sent, absent!.run.value]).toEqual([2, "done"])
        expect([down!.sent, down!.run.error._tag]).toEqual([1, "OutcomeUnknownError"])
      }
    })
  )

  it.scoped.each([{ found: false }, { found: { title: "web", tags: [] } }])(
    "makes no guess at $found, and says what to return",
    ({ found }) =>
      Effect.gen(function* () {
        const logged: Array<string> = []
        const logger = Logger.make(({ message }) => void logged.push(String(message)))
        const { run, sent } = yield* play(["reset", ok], {}, write({ lookup: Effect.succeed(found) })).pipe(
          Effect.provide(Logger.replace(Logger.defaultLogger, logger))
        )
        expect([sent, run.error._tag]).toEqual([1, "OutcomeUnknownError"])
        expect(logged).toEqual([expect.stringContaining("Return null or Option.none()")])
      })
  )

  it.scoped("allows for a listing that lags", () =>
    Effect.gen(function* () {
      const lookup = Effect.map(now, (time) => (time >= 29_500 ? "web-1" : null))
      const { run, sent } = yield* play(["reset", ok], {}, write({ lookup }))
      expect([sent, run.value]).toEqual([1, "web-1"])
    })
  )

  it.scoped("creates again once the write is absent after the lag", () =>
    Effect.gen(function* () {
      const { gaps, run } = yield* play(
        ["reset", ok],
        {},
        write({ lookup: Effect.succeedNone, lookupLag: "8 seconds" })
      )
      expect([gaps, run.value]).toEqual([[8000], "done"])
    })
  )

  it.scoped("does not trust a slow look that began before the lag was over", () =>
    Effect.gen(function* () {
      const lookup = Effect.flatMap(now, (time) => Effect.delay(Effect.succeed(time >= 5000 ? "web-1" : null), 6000))
      const { run, sent } = yield* play(["reset", ok], {}, write({ lookup, lookupLag: 5000 }))
      expect([sent, run.value]).toEqual([1, "web-1"])
    })
  )

  it.scoped("never takes a failed or hung lookup for absent", () =>
    Effect.gen(function* () {
      for (const lookup of [Effect.fail(new ServerError()), Effect.fail("no"), Effect.never]) {
        const { run, sent } = yield* play(["reset", ok], {}, write({ lookup }))
        expect([sent, run.error._tag]).toEqual([1, "OutcomeUnknownError"])
      }
    })
  )

  it.scoped("is asked after the last attempt too, and absent then means gave up", () =>
    Effect.gen(function* () {
      expect((yield* play([500], { attempts: 1 }, write({ lookup: ok }))).run.value).toBe("done")
      const absent = yield* play([500], { attempts: 2 }, write({ lookup: Effect.succeed(undefined) }))
      expect([absent.sent, absent.run.error._tag]).toEqual([2, "GaveUpError"])
    })
  )

  it.scoped("stays inside the deadline", () =>
    Effect.gen(function* () {
      const { run } = yield* play([500], { deadline: 5000 }, write({ lookup: Effect.succeed(null) }))
      expect([run.elapsed, run.error._tag]).toEqual([5000, "OutcomeUnknownError"])
    })
  )

  it.scoped("may go through the same policy, under a bulkhead of one", () =>
    Effect.gen(function* () {
      const { run } = yield* play([500], { bulkhead: 1 }, (policy, call) =>
        policy.write(call, { lookup: policy.run(ok) })
      )
      expect(run.value).toBe("done")
    })
  )

  it.scoped("settles the doubt of a write in an inner policy", () =>
    Effect.gen(function* () {
      const inner = yield* Policy.make()
      const { run, sent } = yield* play([500], {}, (outer, call) => outer.write(inner.write(call), { lookup: ok }))
      expect([sent, run.value]).toEqual([1, "done"])
    })
  )
})

describe("names that are unique", () => {
  const ifExists = Effect.succeed("existing")

  it.scoped("make a duplicate after an unknown outcome a success, and a first duplicate an error", () =>
    Effect.gen(function* () {
      expect((yield* play(["reset", duplicate], {}, write({ ifExists }))).run.value).toBe("existing")
      for (const steps of [[duplicate], [429, duplicate]]) {
        const { run } = yield* play(steps, {}, write({ ifExists }))
        expect(run.error).toMatchObject({ _tag: "AlreadyExistsError", afterUnknownOutcome: false })
      }
    })
  )

  it.scoped("leave the outcome unknown, when there is no result to give", () =>
    Effect.gen(function* () {
      for (const options of [{ idempotent: true }, { ifExists: Effect.fail("down") }]) {
        const { run } = yield* play(["reset", duplicate], {}, write(options))
        expect(run.error).toMatchObject({ _tag: "OutcomeUnknownError", last: { afterUnknownOutcome: true } })
      }
    })
  )

  it.scoped("make a 404 on a repeated delete a success, and a first 404 an error", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      for (const method of [policy.run, policy.write]) {
        const repeated = yield* Script.effect(["reset", 404])
        const first = yield* Script.effect([404])
        expect((yield* fastForward(method(repeated.call, { ifMissing: Effect.succeed(undefined) }))).exit._tag).toBe(
          "Success"
        )
        expect((yield* fastForward(method(first.call, { ifMissing: Effect.succeed(undefined) }))).error._tag).toBe(
          "NotFoundError"
        )
      }
    })
  )
})
