import { HttpClient } from "@effect/platform"
import { expect, it } from "@effect/vitest"
import { Cause, ConfigProvider, Effect, Either, Layer } from "effect"
import { fastForward, Faults, Script } from "seawall/testing"

const on = (...rules: ReadonlyArray<Faults.Rule>) => Faults.layer({ enabled: true, rules })
const outcome = <A, E extends { _tag: string }, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.match(effect, { onSuccess: () => "ok", onFailure: (error) => error._tag })
const ping = outcome(Faults.inject(Effect.void))

it.effect("does nothing unless it is switched on", () =>
  Effect.gen(function* () {
    const pingWith = (settings: object, enabled?: boolean) =>
      ping.pipe(
        Effect.provide(Faults.layer({ enabled, rules: [{ reply: 503 }] })),
        Effect.withConfigProvider(ConfigProvider.fromJson(settings))
      )
    expect(yield* ping).toBe("ok")
    expect(yield* pingWith({})).toBe("ok")
    expect(yield* pingWith({ SEAWALL_FAULTS: "false" })).toBe("ok")
    expect(yield* pingWith({ SEAWALL_FAULTS: "true" }, false)).toBe("ok")
    expect(yield* pingWith({ SEAWALL_FAULTS: "true" })).toBe("ServerError")
  })
)

it.effect("strikes at its rate, the same calls for the same seed", () =>
  Effect.gen(function* () {
    const pings = (seed: number) =>
      Effect.provide(
        Effect.replicateEffect(ping, 1000),
        Faults.layer({ enabled: true, seed, rules: [{ reply: 429, rate: 0.3 }] })
      )
    const first = yield* pings(1)
    expect(first.filter((tag) => tag === "RateLimitError").length / 1000).toBeCloseTo(0.3, 1)
    expect(yield* pings(1)).toEqual(first)
    expect(yield* pings(2)).not.toEqual(first)
  })
)

it.effect("keeps to its window and its target", () =>
  Effect.gen(function* () {
    const both = Effect.all([ping, outcome(Faults.inject(Effect.void, "search-eu"))])
    const program = Effect.replicateEffect(Effect.zipLeft(both, Effect.sleep(1000)), 3)
    const run = yield* fastForward(
      Effect.provide(program, on({ reply: "refused", from: 1000, until: 2000, target: "search" }))
    )
    expect(run.value).toEqual([
      ["ok", "ok"],
      ["ok", "NetworkError"],
      ["ok", "ok"]
    ])
    expect(run.timeline[0]).toEqual({ at: 1000, text: "injected refused" })
  })
)

it.effect("adds delays up, and hangs", () =>
  Effect.gen(function* () {
    const slow = yield* fastForward(Effect.provide(ping, on({ delay: 200 }, { delay: "1 second" })))
    expect([slow.value, slow.elapsed]).toEqual(["ok", 1200])
    const hung = yield* fastForward(Effect.provide(Effect.timeout(ping, "1 hour"), on({ reply: "hang" })))
    expect(hung.error._tag).toMatch(/^Timeout(Exception|Error)$/)
  })
)

it.effect.each([
  ["reset", 1],
  ["refused", 0],
  [503, 0]
] as const)("lets %s reach the dependency %d times, by every way in", ([reply, reached]) =>
  Effect.gen(function* () {
    const [plain, client, web] = [yield* Script.effect([200]), yield* Script.http([200]), yield* Script.http([200])]
    const faults = on({ reply })
    const url = "https://api.test/"

    const error = yield* Effect.flip(Effect.provide(Faults.inject(plain.call), faults))
    expect(error.mayHaveApplied).toBe(reply !== "refused")
    const layer = Faults.injectHttp.pipe(Layer.provide([client.layer, faults]))
    const viaClient = yield* Effect.either(Effect.provide(HttpClient.get(url), layer))
    const fetch = yield* Effect.provide(Faults.injectFetch(web.fetch), faults)
    const viaFetch = yield* Effect.either(Effect.tryPromise(() => fetch(url)))

    const seen = [viaClient, viaFetch].map(
      (result: Either.Either<{ status: number }, unknown>) => Either.getOrUndefined(result)?.status
    )
    expect(seen).toEqual(reply === 503 ? [503, 503] : [undefined, undefined])
    expect([plain, client, web].map(({ attempts }) => attempts.length)).toEqual([reached, reached, reached])
  })
)

it.effect.each([
  [{ reply: 503, rate: 30 }, "rules[0].rate"],
  [{ reply: 200 }, "rules[0].reply"],
  [{ rate: 0.5 }, "rules[0].reply"],
  [{ delay: -1 }, "rules[0].delay"]
] as const)("refuses the rule %j, even when switched off", ([rule, field]) =>
  Effect.gen(function* () {
    const cause = yield* Effect.cause(Effect.provide(ping, Faults.layer({ enabled: false, rules: [rule] })))
    expect(Cause.pretty(cause)).toContain(field)
  })
)
