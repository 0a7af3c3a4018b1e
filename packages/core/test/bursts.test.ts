import { expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { Policy } from "seawall"

// Effect 4 runs a resumed fiber on its waker's stack, and here each call wakes the next.
it.scopedLive.each([{}, { timeout: "1 hour" }] as const)(
  "finishes 100,000 calls behind one place, with %j",
  (options) =>
    Effect.gen(function* () {
      const calls = 100_000
      const policy = yield* Policy.make({ ...options, bulkhead: 1 })
      let longest = 0
      const holder = Effect.gen(function* () {
        while ((longest = (yield* policy.snapshot).waiting) < calls) yield* Effect.sleep(5)
      })
      const work = Array.from({ length: calls }, (_, index) => Effect.succeed(index))
      const [, ...results] = yield* Effect.forEach([holder, ...work], (each) => policy.run(each), {
        concurrency: "unbounded"
      })
      expect([longest, results.every((result, index) => result === index)]).toEqual([calls, true])
      expect(yield* policy.snapshot).toMatchObject({ inFlight: 0, waiting: 0 })
    })
)
