import { describe, expect, it } from "@effect/vitest"
import { Data, Duration, Effect, Redacted, Schema } from "effect"
import * as Seawall from "seawall"
import { faultClasses } from "../src/Errors.ts"

const { GaveUpError, OutcomeUnknownError, RateLimitError } = Seawall
const overTheWire = (schema: Schema.Schema<any, any>, error: unknown) => {
  const json = JSON.stringify(Schema.encodeSync(schema)(error))
  return { json, decoded: Schema.decodeSync(schema)(JSON.parse(json)) }
}

describe("errors", () => {
  it.each(Object.entries(faultClasses))("%s crosses the wire with nothing that the upstream said", (tag, Class) => {
    const error = new Class({
      status: 418,
      method: "PUT",
      url: "https://echo.test",
      code: "echo",
      detail: "echo",
      retryAfter: "2 seconds",
      body: Redacted.make("echo of the body"),
      cause: new Error("echo")
    })
    const { decoded, json } = overTheWire(Class, error)
    expect(decoded).toBeInstanceOf(Class)
    expect(decoded).toMatchObject({
      _tag: tag,
      name: tag,
      status: 418,
      method: "PUT",
      retryable: error.retryable,
      mayHaveApplied: error.mayHaveApplied,
      category: error.category,
      retryAfter: Duration.seconds(2)
    })
    expect(json).not.toContain("echo")
    expect(JSON.stringify(error)).not.toContain("of the body")
    expect(Seawall.isSeawallError(decoded)).toBe(true)
  })

  it("keep the last error typed through a union", () => {
    const last = new RateLimitError({ status: 429 })
    const union = Schema.Union(GaveUpError, OutcomeUnknownError)
    for (const error of [
      new GaveUpError({ reason: "budget", attempts: 2, last }),
      new OutcomeUnknownError({ attempts: 1, last, idempotencyKey: "k" })
    ]) {
      const { decoded } = overTheWire(union, error)
      expect(decoded).toBeInstanceOf(error.constructor)
      expect(decoded.last).toBeInstanceOf(RateLimitError)
      expect(decoded.cause).toBe(decoded.last)
      expect(decoded.idempotencyKey).toBe(error._tag === "OutcomeUnknownError" ? "k" : undefined)
    }
  })

  it("say what happened and what to do", () => {
    const last = new RateLimitError({
      method: "GET",
      url: "https://api.test/a",
      status: 429,
      code: "slow_down",
      detail: "Too fast"
    })
    expect(last.message).toBe(
      "GET https://api.test/a failed with 429 (slow_down): Too fast. Slow down, then try again."
    )
    expect(
      new GaveUpError({ policy: "search", reason: "wait too long", attempts: 1, last, retryAfter: "1 hour" }).message
    ).toBe(
      "Gave up on search after 1 attempt: the wait would be longer than the policy allows. GET https://api.test/a failed with 429 (slow_down): Too fast. Try again in 60 min."
    )
  })

  it.scoped("stay inside a user's error, even one with the tag of a library's", () =>
    Effect.gen(function* () {
      class RequestError extends Data.TaggedError("RequestError")<{ cause: unknown }> {}
      const own = new RequestError({ cause: new Seawall.NotFoundError() })
      const policy = yield* Seawall.Policy.make()
      expect(yield* Effect.flip(policy.run(Effect.fail(own)))).toBe(own)
    })
  )

  it.scoped("that are gathered in an AggregateError leave a write in doubt if any of them does", () =>
    Effect.gen(function* () {
      const policy = yield* Seawall.Policy.make({ attempts: 1 })
      for (const doubt of [new Seawall.NetworkError(), new OutcomeUnknownError({ attempts: 1 })]) {
        const error = yield* Effect.flip(policy.write(Effect.fail(new AggregateError([new RateLimitError(), doubt]))))
        expect(error).toBeInstanceOf(OutcomeUnknownError)
      }
    })
  )

  it.effect("can be yielded and caught by tag", () =>
    Effect.gen(function* () {
      return yield* new Seawall.NotFoundError()
    }).pipe(Effect.catchTag("NotFoundError", (error) => Effect.sync(() => expect(error.category).toBe("content"))))
  )
})
