import { expect, it } from "@effect/vitest"
import { Effect, Logger, LogLevel } from "effect"
import { Policy, RateLimitError } from "seawall"
import { fastForward } from "seawall/testing"
import { now } from "./support.ts"

it.scoped.each([
  ["paused", 50_000],
  ["banned", 3_600_000]
] as const)("users who are %s one after another hold up nobody else in a long line", ([, retryAfter]) =>
  Effect.gen(function* () {
    const policy = yield* Policy.make({ bulkhead: 1, attempts: 1, deadline: "40 seconds" })
    const ends: Array<number> = []
    let refusals = 0
    const call = (index: number) => {
      const user = Math.floor(index / 4)
      const refuse = Effect.failSync(() => (refusals++, new RateLimitError({ retryAfter })))
      const answer = user % 50 === 0 ? refuse : Effect.map(now, (time) => ends.push(time))
      return Effect.ignore(policy.run(Effect.zipRight(Effect.sleep(1), answer), { user: `user ${user}` }))
    }
    const calls = Array.from({ length: 4000 }, (_, index) => call(index))
    const start = yield* now
    yield* fastForward(Effect.all(calls, { concurrency: "unbounded" }))
    expect([ends.length, refusals]).toEqual([3920, 20])
    expect(ends.at(-1)! - start).toBeLessThan(4200)
  }).pipe(Logger.withMinimumLogLevel(LogLevel.None))
)
