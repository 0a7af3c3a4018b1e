import { describe, expect, it } from "@effect/vitest"
import { Cause, ConfigProvider, Duration, Effect, Exit, Logger } from "effect"
import { Policy } from "seawall"
import { fastForward, Script } from "seawall/testing"
import { ok } from "./support.ts"

const defectOf = (effect: Effect.Effect<unknown, unknown, any>) =>
  Effect.map(Effect.exit(effect), (exit) => (Exit.isFailure(exit) ? String(Cause.squash(exit.cause)) : "accepted"))

const fromEnv = (env: Record<string, string>) =>
  Effect.withConfigProvider(ConfigProvider.fromMap(new Map(Object.entries(env)), { pathDelim: "_" }))

class Nova extends Policy.Tag("Nova")<Nova>() {}

describe("nonsense", () => {
  it.scoped.each<[string, any]>([
    ["attempts", { attempts: 0 }],
    ["attempts", { attempts: NaN }],
    ["attempts", { attempts: 2.5 }],
    ["attempts", { attempts: "3" }],
    ["timeout", { timeout: -1 }],
    ["timeout", { timeout: "soon" }],
    ["timeout", { timeout: Duration.seconds(NaN) }],
    ["timeout", { timeout: null }],
    ["deadline", { deadline: NaN }],
    ["patience", { patience: "-5 seconds" }],
    ["patience", { patience: -5n }],
    ["patience", { patience: [-1, 0] }],
    ["retries", { retries: 3 }],
    ["constructor", { constructor: 3 }],
    ["backoff", { backoff: 1000 }],
    ["breaker.failureRate", { breaker: { failureRate: 50 } }],
    ["breaker.threshold", { breaker: { threshold: 5 } }],
    ["bulkhead", { bulkhead: 0 }],
    ["rateLimit.per", { rateLimit: { limit: 5 } }],
    [
      "rateLimit[1].limit",
      {
        rateLimit: [
          { limit: 1, per: 1 },
          { limit: 0.5, per: 1000 }
        ]
      }
    ]
  ])("is refused when the policy is built, naming %s", ([name, options]) =>
    Effect.map(defectOf(Policy.make(options)), (message) => expect(message).toContain(`"${name}"`))
  )

  it.scoped("is refused in a call before anything is sent, and in an update without effect", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([503])
      const policy = yield* Policy.make({ attempts: 2 })
      expect(yield* defectOf(policy.write(api.call, { lookUp: ok } as never))).toContain('"lookUp"')
      expect(yield* defectOf(policy.run(api.call, { cost: { tokens: -1 } }))).toContain('"cost.tokens"')
      expect(yield* defectOf(policy.update({ attempts: 0 }))).toContain('"attempts"')
      yield* policy.update({ timeout: 1000 })
      yield* fastForward(policy.run(api.call))
      expect(api.attempts).toHaveLength(2)
    })
  )
})

describe("Policy.Tag", () => {
  it.effect("is a service with a name, in both call styles", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect([503])
      expect(yield* ok.pipe(Nova.run)).toBe("done")
      expect(yield* Effect.flip(api.call.pipe(Nova.run({ attempts: 1 })))).toMatchObject({
        policy: "Nova",
        attempts: 1
      })
      expect((yield* Effect.flip(Nova.write(api.call)))._tag).toBe("OutcomeUnknownError")
      expect((yield* (yield* Nova).snapshot).name).toBe("Nova")
    }).pipe(Effect.provide(Nova.layer()))
  )
})

describe("Config", () => {
  it.effect("reads options as people type them", () =>
    Effect.gen(function* () {
      const env = {
        NOVA_ATTEMPTS: " 3\r",
        NOVA_TIMEOUT: "1.5s",
        NOVA_DEADLINE: "2 minutes",
        NOVA_PATIENCE: "0",
        NOVA_BREAKER: "Off",
        NOVA_QUEUE: "",
        NOVA_RATE_LIMIT: "100/min"
      }
      expect(yield* fromEnv(env)(Policy.config("NOVA"))).toEqual({
        attempts: 3,
        timeout: 1500,
        deadline: 120_000,
        patience: 0,
        breaker: false,
        rateLimit: { limit: 100, per: 60_000 }
      })
    })
  )

  it.effect.each([
    ["NOVA_TIMEOUT", "30", /TIMEOUT must be a duration with its unit/],
    ["NOVA_ATTEMPTS", "many", /ATTEMPTS must/],
    ["NOVA_ATTEMPTS", "0", /"attempts"/],
    ["NOVA_RATE_LIMIT", "100", /RATE_LIMIT must/]
  ] as const)("refuses %s=%s", ([name, value, message]) =>
    Effect.map(Effect.flip(fromEnv({ [name]: value })(Policy.config("NOVA"))), (error) =>
      expect(error.message).toMatch(message)
    )
  )

  it.effect("takes a prefix that ends in its separator, or none", () =>
    Effect.gen(function* () {
      expect(yield* fromEnv({ NOVA_ATTEMPTS: "3" })(Policy.config("NOVA_"))).toEqual({ attempts: 3 })
      expect(yield* fromEnv({ ATTEMPTS: "3" })(Policy.config(""))).toEqual({ attempts: 3 })
    })
  )

  it.effect("puts what it finds on top of the layer's defaults", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect(["hang"])
      const layer = Nova.layerConfig("NOVA", { attempts: 9, timeout: 100 })
      yield* fastForward(Nova.run(api.call).pipe(Effect.provide(layer), fromEnv({ NOVA_ATTEMPTS: "2" })))
      expect(api.attempts).toHaveLength(2)
    })
  )

  it.effect("keeps the layer's options for a part that it turns on", () =>
    Effect.gen(function* () {
      const api = yield* Script.effect(["hang", 200])
      const layer = Nova.layerConfig("NOVA", { hedge: { after: 100 }, timeout: 1000 })
      yield* fastForward(Nova.run(api.call).pipe(Effect.provide(layer), fromEnv({ NOVA_HEDGE: "true" })))
      expect(api.gaps).toEqual([100])
    })
  )
})

describe("a newcomer's mistake", () => {
  it("of passing a promise or an async function is named", () => {
    for (const work of [Promise.resolve(1), async () => 1]) {
      expect(() => Nova.run(work as never)).toThrow(/Effect\.tryPromise/)
      expect(() => Nova.write(work as never, {})).toThrow(/Effect\.tryPromise/)
    }
  })

  it.effect("of building the layer for each request is logged once, unless the policies have names", () =>
    Effect.gen(function* () {
      class Shop extends Policy.Tag("Shop")<Shop>() {}
      const logged: Array<string> = []
      const logger = Logger.make(({ message }) => void logged.push(String(message)))
      const requests = (options?: Policy.Options) =>
        Effect.provide(Shop.run(ok), Shop.layer(options)).pipe(
          Effect.repeatN(450),
          Effect.provide(Logger.replace(Logger.defaultLogger, logger))
        )
      yield* requests({ name: "tenant" })
      expect(logged).toEqual([])
      yield* requests()
      expect(logged).toEqual([expect.stringMatching(/layer of Shop.*Provide it once/)])
    })
  )
})
