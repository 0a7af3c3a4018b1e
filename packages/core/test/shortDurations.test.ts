import { expect, it } from "@effect/vitest"
import { Duration, Effect, Fiber, TestClock } from "effect"
import { Policy, RateLimitError, ServerError } from "seawall"
import { settingsOf } from "../src/options/settings.ts"

it.each([
  ["500ms", 500],
  ["10s", 10_000],
  ["1.5s", 1500],
  ["1m30s", 90_000],
  ["2h", 7_200_000],
  ["10 seconds", 10_000],
  ["1 week", 604_800_000]
] as const)("reads %s as an option and as a hint", (text, millis) => {
  expect(settingsOf({ timeout: text }).timeout).toBe(millis)
  expect(Duration.toMillis(new RateLimitError({ retryAfter: text }).retryAfter!)).toBe(millis)
})

it.each(["30", "-5s", "1m30", "10 parsecs", ""])("refuses %j, and names the option", (text) => {
  expect(() => settingsOf({ timeout: text as never })).toThrow(/"timeout" must be a duration/)
})

it.scoped("waits out a lookupLag that is written short", () =>
  Effect.gen(function* () {
    const policy = yield* Policy.make({ attempts: 1 })
    const write = policy.write(Effect.fail(new ServerError()), { lookup: Effect.succeed(null), lookupLag: "5s" })
    const fiber = yield* Effect.fork(Effect.flip(write))
    yield* TestClock.adjust("5 seconds")
    expect((yield* Fiber.join(fiber))._tag).toBe("GaveUpError")
  })
)
