import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { NotFoundError, OpenStack, Resource, ServerError, StateConflictError } from "seawall"
import { fastForward, Script } from "seawall/testing"
import { now, ok, play, write } from "./support.ts"

const busy = Effect.fail(new StateConflictError({ retryable: true, state: "powering-off" }))
const unexplained = Effect.fail(new StateConflictError())

const nova = (status: string, task: string | null = null) => ({ server: { status, "OS-EXT-STS:task_state": task } })
const serverUntil = (time: number, before: unknown, after: unknown) =>
  OpenStack.server(Effect.map(now, (at) => (at < time ? before : after)))

describe("a conflict", () => {
  it.scoped("is retried without a state check only if the resource is in transition", () =>
    Effect.gen(function* () {
      expect((yield* play([busy, ok], {}, write())).run.value).toBe("done")
      expect((yield* play([unexplained, ok], {}, write())).run.error._tag).toBe("StateConflictError")
    })
  )

  it.scoped("waits for the resource at a pace, and spends no attempts on that", () =>
    Effect.gen(function* () {
      let looks = 0
      const state = Effect.tap(serverUntil(120_000, nova("ACTIVE", "powering-off"), nova("SHUTOFF")), () => looks++)
      const { gaps, run } = yield* play([unexplained, ok], { attempts: 2 }, write({ state }))
      expect(run.value).toBe("done")
      expect(gaps[0]).toBeGreaterThanOrEqual(120_000)
      expect(gaps[0]).toBeLessThan(126_000)
      expect(looks).toBeLessThan(35)
    })
  )

  it.scoped("ends at once on a failed state, and names it", () =>
    Effect.gen(function* () {
      const { run, sent } = yield* play([busy], {}, write({ state: serverUntil(400, nova("BUILD"), nova("ERROR")) }))
      expect(run.error).toMatchObject({ _tag: "StateConflictError", state: "ERROR", retryable: false })
      expect([sent, run.elapsed < 1000]).toEqual([1, true])
    })
  )

  it.scoped("stops waiting at the deadline, or after ten minutes", () =>
    Effect.gen(function* () {
      const state = OpenStack.server(Effect.succeed(nova("BUILD")))
      const bounded = yield* play([busy], { deadline: 20_000 }, write({ state }))
      expect([bounded.run.elapsed, bounded.run.error.reason]).toEqual([20_000, "deadline"])
      const hung = yield* play([busy], {}, write({ state: Effect.never }))
      expect([hung.run.elapsed, hung.run.error.reason]).toEqual([600_000, "wait too long"])
    })
  )

  it.scoped("is tried once more on a resource that was already settled, and no more", () =>
    Effect.gen(function* () {
      const { run, sent } = yield* play(
        [unexplained],
        {},
        write({ state: OpenStack.server(Effect.succeed(nova("ACTIVE"))) })
      )
      expect([sent, run.error._tag]).toEqual([2, "StateConflictError"])
    })
  )

  it.scoped("never counts against the dependency's health", () =>
    Effect.gen(function* () {
      const { policy } = yield* play([busy, 404, 429], {}, (policy, call) =>
        Effect.repeatN(Effect.either(policy.run(call)), 30)
      )
      expect((yield* policy.snapshot).healthy).toBe(true)
    })
  )
})

describe("Resource.until", () => {
  it.effect("looks at a fixed interval if it is given one", () =>
    Effect.gen(function* () {
      const run = yield* fastForward(
        Resource.until(serverUntil(9000, nova("BUILD"), nova("ACTIVE")), { interval: "7 seconds" })
      )
      expect(run.elapsed).toBe(14_000)
    })
  )

  it.effect("is not fooled by ACTIVE while a task runs", () =>
    Effect.gen(function* () {
      const run = yield* fastForward(
        Resource.until(serverUntil(9000, nova("ACTIVE", "rebooting"), nova("ACTIVE")), { state: "ACTIVE" })
      )
      expect([run.value.name, run.elapsed >= 9000]).toEqual(["ACTIVE", true])
    })
  )

  it.effect("reads again after a passing failure, and stops on any other", () =>
    Effect.gen(function* () {
      const flaky = yield* Script.effect([
        Effect.fail(new ServerError()),
        Effect.succeed({ volume: { status: "available" } })
      ])
      expect((yield* fastForward(Resource.until(OpenStack.volume(flaky.call)))).value.name).toBe("available")
      expect((yield* fastForward(Resource.until(Effect.fail(new NotFoundError())))).error._tag).toBe("NotFoundError")
      expect((yield* fastForward(Resource.until(OpenStack.volume(Effect.succeed({}))))).error._tag).toMatch(
        /^(Parse|Schema)Error$/
      )
    })
  )

  it.effect("gives up at its deadline, naming the last state", () =>
    Effect.gen(function* () {
      const run = yield* fastForward(
        Resource.until(serverUntil(0, null, nova("SHUTOFF")), { state: ["ACTIVE"], deadline: "1 minute" })
      )
      expect([run.elapsed, run.error._tag]).toEqual([60_000, "GaveUpError"])
      expect(run.error.message).toContain("still SHUTOFF")
    })
  )

  it.effect.each([
    [OpenStack.server, { status: "VERIFY_RESIZE" }, "settled"],
    [OpenStack.server, nova("DELETED"), "failed"],
    [OpenStack.server, nova("ERROR", "rebuilding"), "busy"],
    [OpenStack.volume, { volume: { status: "detaching" } }, "busy"],
    [OpenStack.volume, { status: "in-use" }, "settled"],
    [OpenStack.volume, { status: "error_extending" }, "failed"],
    [OpenStack.loadBalancer, { loadbalancer: { provisioning_status: "PENDING_UPDATE" } }, "busy"],
    [OpenStack.loadBalancer, { provisioning_status: "ACTIVE" }, "settled"],
    [OpenStack.loadBalancer, { provisioning_status: "ERROR" }, "failed"]
  ] as const)("knows OpenStack's states (%#)", ([check, body, phase]) =>
    Effect.map(check(Effect.succeed(body)), (state) => expect(state.phase).toBe(phase))
  )
})
