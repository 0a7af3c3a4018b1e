import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { NetworkError, NotFoundError, OpenStack, PermissionError, Resource, ServerError } from "seawall"
import { fastForward, Script } from "seawall/testing"

const nova = (status: string, task: string | null = null) => Effect.succeed({ status, "OS-EXT-STS:task_state": task })
const notFound = Effect.fail(new NotFoundError())

const waitThrough = (looks: ReadonlyArray<Effect.Effect<unknown, unknown>>, options: Resource.UntilOptions = {}) =>
  Effect.flatMap(Script.effect(looks), ({ call }) =>
    fastForward(Resource.until(OpenStack.server(call), { gone: true, interval: "1 second", ...options }))
  )

describe("Resource.until with gone", () => {
  it.effect("ends at not-found, and not at a settled state or in an outage", () =>
    Effect.gen(function* () {
      const outage = [Effect.fail(new ServerError()), Effect.fail(new NetworkError())]
      const run = yield* waitThrough([nova("ACTIVE"), ...outage, nova("ACTIVE", "deleting"), notFound])
      expect([run.value, run.elapsed]).toEqual([{ name: "gone", phase: "settled" }, 4000])
    })
  )

  it.effect("knows a client's own 404, a DELETED state, and any state that is named too", () =>
    Effect.gen(function* () {
      const thrown = Object.assign(new Error("Not Found"), { status: 404, headers: {} })
      expect((yield* waitThrough([Effect.fail(thrown)])).value.name).toBe("gone")
      expect((yield* waitThrough([nova("ACTIVE"), nova("DELETED")])).value.name).toBe("DELETED")
      expect((yield* waitThrough([nova("SOFT_DELETED")], { state: "SOFT_DELETED" })).value.name).toBe("SOFT_DELETED")
    })
  )

  it.effect("waits for a broken resource to go, but stops when the deletion breaks it", () =>
    Effect.gen(function* () {
      expect((yield* waitThrough([nova("ERROR"), nova("ERROR"), notFound])).value.name).toBe("gone")
      const { error } = yield* waitThrough([nova("ACTIVE", "deleting"), nova("ERROR"), notFound])
      expect(error).toMatchObject({ _tag: "StateConflictError", state: "ERROR" })
    })
  )

  it.effect("takes neither a refusal nor an endless outage for absence", () =>
    Effect.gen(function* () {
      expect((yield* waitThrough([Effect.fail(new PermissionError())])).error).toMatchObject({
        _tag: "PermissionError"
      })
      const run = yield* fastForward(Resource.until(Effect.fail(new ServerError()), { gone: true }))
      expect(run.error._tag).toBe("GaveUpError")
    })
  )
})
