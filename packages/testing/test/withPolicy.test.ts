import { expect, it } from "@effect/vitest"
import { Effect, Layer } from "effect"
import { Policy } from "seawall"
import { createFetch } from "seawall/fetch"
import { fastForward, Script } from "seawall/testing"

it.scoped("puts a policy's events on the timeline, though the policy was made earlier", () =>
  Effect.gen(function* () {
    const policy = yield* Policy.make({ name: "billing", timeout: "3 seconds" })
    const api = yield* Script.effect(["hang", { status: 429, retryAfter: "20 seconds" }, { body: "paid" }])
    const run = yield* fastForward(policy.run(api.call))
    expect(run.value).toBe("paid")
    expect(api.gaps[1]).toBeGreaterThanOrEqual(20_000)
    expect(run.timeline[1]).toEqual({
      at: 3000,
      text: expect.stringMatching(/^billing: attempt 1 failed with TimeoutError/)
    })
  })
)

it.effect("moves a createFetch that was given the test's clock", () =>
  Effect.gen(function* () {
    const api = yield* Script.http([{ status: 503, retryAfter: "30 seconds" }, { body: "ready" }])
    const fetch = createFetch({ fetch: api.fetch, layer: Layer.setClock(yield* Effect.clock) })
    const run = yield* fastForward(Effect.promise(async () => (await fetch("https://api.test/")).text()))
    expect([run.value, api.attempts.length]).toEqual(["ready", 2])
    expect(run.elapsed).toBeGreaterThanOrEqual(30_000)
  })
)
