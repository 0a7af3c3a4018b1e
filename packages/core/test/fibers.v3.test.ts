import { describe, expect, it } from "@effect/vitest"
import { Effect, FiberRef, Request, RequestResolver, Scheduler } from "effect"
import { Policy } from "seawall"
import { play } from "./support.ts"

describe("a policy on Effect 3", () => {
  it.scoped("keeps what an attempt with a timeout did to a FiberRef", () =>
    Effect.gen(function* () {
      const ref = yield* FiberRef.make("before")
      const policy = yield* Policy.make({ timeout: 100 })
      yield* policy.run(FiberRef.set(ref, "after"))
      expect(yield* FiberRef.get(ref)).toBe("after")
      expect(yield* FiberRef.get(FiberRef.currentScheduler)).toBe(Scheduler.defaultScheduler)
    })
  )

  it.scoped("runs an attempt with a timeout on the caller's own scheduler", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ timeout: 100 })
      const own = new Scheduler.MixedScheduler(8)
      expect(yield* Effect.withScheduler(policy.run(FiberRef.get(FiberRef.currentScheduler)), own)).toBe(own)
    })
  )

  it.scoped("keeps what the winner set in its fiber", () =>
    Effect.gen(function* () {
      const ref = yield* FiberRef.make("unset")
      const set = (millis: number, name: string) => Effect.zipRight(FiberRef.set(ref, name), Effect.sleep(millis))
      const { run } = yield* play([set(900, "first"), set(10, "second")], { hedge: { after: 100 } }, (policy, call) =>
        Effect.zipRight(policy.run(call), FiberRef.get(ref))
      )
      expect(run.value).toBe("second")
    })
  )

  it.scoped("lets requests batch", () =>
    Effect.gen(function* () {
      const sizes: Array<number> = []
      const Get = Request.tagged<Request.Request<number> & { _tag: "Get"; id: number }>("Get")
      const resolver = RequestResolver.fromFunctionBatched((batch: Array<ReturnType<typeof Get>>) => {
        sizes.push(batch.length)
        return batch.map(({ id }) => id)
      })
      const policy = yield* Policy.make()
      const ids = yield* Effect.forEach([1, 2, 3], (id) => policy.run(Effect.request(Get({ id }), resolver)), {
        batching: true,
        concurrency: 3
      })
      expect([ids, sizes, (yield* policy.snapshot).inFlight]).toEqual([[1, 2, 3], [3], 0])
    })
  )
})
