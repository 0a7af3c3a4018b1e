import { describe, expect, it } from "@effect/vitest"
import { Cause, Effect, Exit, Fiber, Schema, TestClock } from "effect"
import { Fallback, Journal, NetworkError, Policy, RateLimitError, TimeoutError } from "../src/index.ts"

const email = { name: "send_email", turn: "chat-9/1", input: { to: "ops@example.com" }, schema: Schema.String }
const unknown = { outcome: "unknown", message: expect.stringContaining("may have happened") }

const mailer = <E = never>(reply: (count: number) => Effect.Effect<string, E> = (n) => Effect.succeed(`sent ${n}`)) => {
  const outbox = { count: 0 }
  return { outbox, send: Effect.suspend(() => reply(++outbox.count)) }
}

const test = (name: string, body: () => Effect.Effect<void, unknown, Journal.Journal>) =>
  it.effect(name, () => Effect.provide(body(), Journal.layerMemory()))

describe("a tool", () => {
  test("runs once in a turn, for callers at once and later, whatever the order of its arguments", () =>
    Effect.gen(function* () {
      const { outbox, send } = mailer()
      const ask = (input: object) => Journal.tool(send, { ...email, input })
      const together = yield* Effect.all([ask({ a: 1, b: 2 }), ask({ b: 2, a: 1 })], { concurrency: 2 })
      expect([...together, yield* ask({ a: 1, b: 2 }), outbox.count]).toEqual(["sent 1", "sent 1", "sent 1", 1])
    }))

  test("runs again for another turn, input or name", () =>
    Effect.gen(function* () {
      const { outbox, send } = mailer()
      const others = [
        {},
        { turn: "chat-9/2" },
        { input: { to: "b" } },
        { name: "a:b", turn: "c" },
        { name: "a", turn: "b:c" }
      ]
      for (const other of others) yield* Journal.tool(send, { ...email, ...other })
      expect(outbox.count).toBe(others.length)
    }))

  test("runs once when a fallback replays the turn", () =>
    Effect.gen(function* () {
      const { outbox, send } = mailer()
      const turn = Journal.tool(send, email)
      const answer = yield* Fallback.make([
        Fallback.step("large", (_prompt: string) => Effect.andThen(turn, Effect.fail(new NetworkError()))),
        Fallback.step("small", (_prompt: string) => turn)
      ])
      expect([yield* answer("Tell ops."), outbox.count]).toMatchObject([{ step: "small", value: "sent 1" }, 1])
    }))

  const losses: Record<string, Effect.Effect<never, unknown>> = {
    "a timeout": Effect.fail(new TimeoutError()),
    "an error that nothing recognises": Effect.fail(new Error("secret")),
    "a defect": Effect.die(new Error("secret")),
    "a policy's write": Effect.scoped(
      Effect.flatMap(Policy.make(), (policy) => policy.write(Effect.fail(new TimeoutError())))
    )
  }
  for (const [name, loss] of Object.entries(losses)) {
    test(`tells the first caller and the next that it may have happened, after ${name}`, () =>
      Effect.gen(function* () {
        const { outbox, send } = mailer((count) => (count === 1 ? loss : Effect.succeed("sent again")))
        const first = yield* Journal.tool(send, email)
        expect([first, yield* Journal.tool(send, email), outbox.count]).toEqual([unknown, unknown, 1])
        expect((first as Journal.MayHaveHappened).cause).toBeInstanceOf(Error)
        expect(JSON.stringify(first)).not.toMatch(/secret|cause/)
        expect(yield* Journal.tool(send, { ...email, turn: "chat-9/2" })).toBe("sent again")
      }))
  }

  test("fails as it is when nothing was applied, and can be asked again", () =>
    Effect.gen(function* () {
      const refusal = new RateLimitError()
      const { send } = mailer((count) => (count === 1 ? Effect.fail(refusal) : Effect.succeed("sent")))
      expect(yield* Effect.flip(Journal.tool(send, email))).toBe(refusal)
      expect(yield* Journal.tool(send, email)).toBe("sent")
    }))

  test("gives its first caller a result that could not be recorded", () =>
    Effect.gen(function* () {
      const once = Journal.tool(Effect.succeed(NaN), { ...email, schema: Schema.Number })
      expect([yield* once, yield* once]).toEqual([NaN, unknown])
    }))

  test("stays interrupted, and leaves the next caller in doubt", () =>
    Effect.gen(function* () {
      const { outbox, send } = mailer(() => Effect.never)
      const fiber = yield* Effect.fork(Journal.tool(send, email))
      while (outbox.count === 0) yield* Effect.promise(() => new Promise((resolve) => setImmediate(resolve)))
      yield* Fiber.interrupt(fiber)
      expect(Exit.isFailure(yield* Fiber.await(fiber))).toBe(true)
      yield* TestClock.adjust("1 second")
      expect([yield* Journal.tool(send, email), outbox.count]).toEqual([unknown, 1])
    }))

  test("refuses to run without a name, a turn or input", () =>
    Effect.gen(function* () {
      const { outbox, send } = mailer()
      for (const option of ["name", "turn", "input"]) {
        const cause = yield* Effect.flip(Effect.sandbox(Journal.tool(send, { ...email, [option]: undefined })))
        expect(String(Cause.squash(cause))).toContain(`option "${option}" must be`)
      }
      expect(outbox.count).toBe(0)
    }))
})
