import { describe, expect, it } from "@effect/vitest"
import { Effect, Fiber } from "effect"
import { AuthenticationError, Policy } from "seawall"
import { fastForward } from "seawall/testing"
import { ok, play } from "./support.ts"

/** Each login revokes the token before it. */
const keystone = () => {
  const cloud = { valid: 1, token: 0, logins: 0 }
  const login = Effect.delay(
    Effect.sync(() => ((cloud.token = ++cloud.valid), cloud.logins++)),
    300
  )
  const request = (latency: number) =>
    Effect.suspend(() => {
      const sent = cloud.token
      return Effect.delay(
        Effect.suspend(() => (sent === cloud.valid ? ok : Effect.fail(new AuthenticationError()))),
        latency
      )
    })
  return { cloud, login, request }
}

describe("refresh", () => {
  it.scoped("logs in once for all callers, also those whose 401 comes late", () =>
    Effect.gen(function* () {
      const { cloud, login, request } = keystone()
      const policy = yield* Policy.make({ refresh: login })
      const calls = Array.from({ length: 20 }, (_, i) => policy.write(request(i * 50)))
      expect((yield* fastForward(Effect.all(calls, { concurrency: "unbounded" }))).value).toHaveLength(20)
      expect(cloud.logins).toBe(1)
      cloud.valid++
      expect((yield* fastForward(policy.run(request(1)))).value).toBe("done")
      expect(cloud.logins).toBe(2)
    })
  )

  it.scoped("takes a second 401 as final, and never exceeds the attempts", () =>
    Effect.gen(function* () {
      const twice = yield* play([401, 503, 401, ok], { refresh: ok })
      expect([twice.sent, twice.run.error._tag]).toEqual([3, "AuthenticationError"])
      expect((yield* play([401, ok], { refresh: ok, attempts: 1 })).sent).toBe(1)
    })
  )

  it.scoped("reports a login that fails or hangs", () =>
    Effect.gen(function* () {
      for (const [refresh, words] of [
        [Effect.fail(new Error("no")), "failed too"],
        [Effect.never, "timed out"]
      ] as const) {
        const { run, sent } = yield* play([401, ok], { refresh })
        expect([sent, run.error._tag]).toEqual([1, "AuthenticationError"])
        expect(run.error.message).toContain(words)
      }
    })
  )

  it.scoped("survives the interruption of the caller that began it", () =>
    Effect.gen(function* () {
      const { cloud, login, request } = keystone()
      const policy = yield* Policy.make({ refresh: login })
      const run = yield* fastForward(
        Effect.gen(function* () {
          const first = yield* Effect.fork(policy.run(request(10)))
          const second = yield* Effect.fork(policy.run(request(20)))
          yield* Effect.delay(Fiber.interrupt(first), 100)
          return yield* Fiber.join(second)
        })
      )
      expect([run.value, cloud.logins]).toEqual(["done", 1])
    })
  )

  it.scoped("can renew another policy's credential on the way", () =>
    Effect.gen(function* () {
      const [vault, cloud] = [keystone(), keystone()]
      const secrets = yield* Policy.make({ refresh: vault.login })
      const policy = yield* Policy.make({ refresh: Effect.zipRight(secrets.run(vault.request(10)), cloud.login) })
      const run = yield* fastForward(policy.run(cloud.request(10)))
      expect([run.value, vault.cloud.logins, cloud.cloud.logins]).toEqual(["done", 1, 1])
    })
  )

  it.scoped("does not wait for itself when its login needs one that needs it", () =>
    Effect.gen(function* () {
      const denied = Effect.fail(new AuthenticationError())
      const other = yield* Policy.make({ refresh: Effect.suspend(() => policy.run(denied)) })
      const policy: Policy.Policy = yield* Policy.make({ refresh: other.run(denied) })
      const run = yield* fastForward(policy.run(denied))
      expect([run.elapsed, run.error._tag]).toEqual([0, "AuthenticationError"])
    })
  )

  it.scoped("does not wait for itself when the login goes through the same policy", () =>
    Effect.gen(function* () {
      const denied = Effect.fail(new AuthenticationError())
      const policy: Policy.Policy = yield* Policy.make({
        bulkhead: 1,
        refresh: Effect.suspend(() => policy.run(denied))
      })
      const run = yield* fastForward(policy.run(denied))
      expect([run.elapsed, run.error._tag]).toEqual([0, "AuthenticationError"])
    })
  )
})
