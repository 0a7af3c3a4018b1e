// These depend on their order, since they are about what has not yet happened in this process.
import { Effect } from "effect"
import { setImmediate as later } from "node:timers/promises"
import { Backoff, Policy, ServerError } from "seawall"
import { createFetch } from "seawall/fetch"
import { expect, it } from "vitest"

const underPolicy = <A, E>(effect: Effect.Effect<A, E>) =>
  Effect.scoped(Effect.flatMap(Policy.make({ backoff: Backoff.exponential(1) }), (policy) => policy.run(effect)))

it("importing createFetch leaves an attempt with its caller's tracer", async () => {
  const [outside, inside] = await Effect.runPromise(Effect.all([Effect.tracer, underPolicy(Effect.tracer)]))
  expect(inside).toBe(outside)
})

it("an attempt that makes the first client, after an await, is not repeated after its write", async () => {
  let writes = 0
  const charge = Effect.tryPromise(async () => {
    await later()
    await createFetch({ fetch: async () => (writes++, new Response()) })("https://api.test", { method: "POST" })
  })
  const error = await Effect.runPromise(Effect.flip(underPolicy(Effect.zipRight(charge, new ServerError()))))
  expect([error._tag, writes]).toEqual(["OutcomeUnknownError", 1])
})

it("later attempts do not take that write for their own, and give the tracer back", async () => {
  const program = Effect.all([Effect.tracer, Effect.flip(underPolicy(Effect.fail(new ServerError()))), Effect.tracer])
  const [before, error, after] = await Effect.runPromise(program)
  expect(error._tag).toBe("GaveUpError")
  expect(after).toBe(before)
})
