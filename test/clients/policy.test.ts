import { Data, Effect, Schedule } from "effect"
import { Policy } from "seawall"
import { describe, expect, it } from "vitest"
import { noCredit, printed } from "./diagnose.ts"
import { clients } from "./httpClients.ts"
import { json, refusingOrigin, reset, serve } from "./loopback.ts"

const outcome = (kind: "run" | "write", call: Effect.Effect<unknown, unknown>): Promise<unknown> =>
  Policy.make({ ...Policy.bare, attempts: 3, backoff: Schedule.forever }).pipe(
    Effect.flatMap((policy) => policy[kind](call)),
    Effect.merge,
    Effect.scoped,
    Effect.runPromise
  )

describe.each(clients)("a POST by $name, under a policy", ({ followsRedirects, post, shows }) => {
  const send = (kind: "run" | "write", ...request: Parameters<typeof post>) =>
    outcome(
      kind,
      Effect.tryPromise(() => post(...request))
    )

  it("is resent after a throttle, and not after a spent quota", async () => {
    const { origin, received } = await serve(json(429), json(429, noCredit), json(200))
    expect(await send("write", origin)).toMatchObject({ _tag: "QuotaError", detail: "No credit." })
    expect(received).toHaveLength(2)
  })

  it("is resent while the connection is refused", async () => {
    expect(await send("write", await refusingOrigin())).toMatchObject({
      _tag: "GaveUpError",
      attempts: 3,
      last: { _tag: "NetworkError", code: "ECONNREFUSED" }
    })
  })

  it.each([
    ["a reset", reset],
    ["a 503", json(503, { message: "Down" })]
  ])("is not resent after %s, and its error holds no secret", async (_, reply) => {
    const { origin, received } = await serve(reply, json(200))
    const request = { headers: { authorization: "Bearer hush-bearer" }, data: { card: "hush-body" } }
    const error = await send(shows === "all" ? "run" : "write", `${origin}?session=hush-query`, request)
    expect(error).toMatchObject({ _tag: "OutcomeUnknownError", attempts: 1 })
    expect(received).toHaveLength(1)
    expect(printed(error)).not.toContain("hush")
  })

  // The effect may make a new key each time that it runs, so a key that was merely seen allows no resend.
  it.runIf(shows === "all")("reports the key that it was sent with", async () => {
    const { origin, received } = await serve(reset, json(200))
    expect(await send("write", origin, { headers: { "idempotency-key": "order-7" } })).toMatchObject({
      _tag: "OutcomeUnknownError",
      idempotencyKey: "order-7"
    })
    expect(received).toHaveLength(1)
  })

  it.runIf(followsRedirects && shows === "all")("is not resent when its redirect is refused", async () => {
    const { origin, received } = await serve(json(303, {}, { location: await refusingOrigin() }))
    expect(await send("run", origin)).toMatchObject({ _tag: "OutcomeUnknownError" })
    expect(received).toEqual(["POST"])
  })

  it("is retried through a user's error that wraps a throttle", async () => {
    class OrderError extends Data.TaggedError("OrderError")<{ readonly cause: unknown }> {}
    const { origin, received } = await serve(json(429), json(404))
    const call = Effect.tryPromise({ try: () => post(origin), catch: (cause) => new OrderError({ cause }) })
    expect(await outcome("write", call)).toBeInstanceOf(OrderError)
    expect(received).toHaveLength(2)
  })
})
