import { expect, it } from "@effect/vitest"
import { Effect, Random } from "effect"
import { RateLimitError } from "seawall"
import { busiest, down, fine, inWorld } from "./support.ts"

const pick = <A>(...choices: ReadonlyArray<A>) =>
  Effect.map(Random.nextIntBetween(0, choices.length), (index) => choices[index]!)

const seeds = Array.from({ length: Number(process.env["SEAWALL_FLEETS"] ?? 12) }, (_, index) => index + 1)

it.live.each(seeds)("a random fleet ends every call, and keeps its limits through faults (seed %i)", (seed) =>
  inWorld(function* ({ member, now, store }) {
    const limit = yield* pick(2, 9, 40)
    const fault = yield* pick("none", "flush", "crash")
    const options = {
      rateLimit: [
        { limit, per: 1000, strict: yield* pick(false, true) },
        { limit: 3, per: 500, perUser: true },
        { limit: 300, per: 2000, unit: "tokens" }
      ],
      bulkhead: yield* pick(undefined, 2),
      timeout: 800,
      breaker: {
        probe: yield* pick(
          undefined,
          Effect.sync(() => now() > 4000)
        )
      }
    }
    const members = yield* Effect.forEach([0, 1, 12], (distance) => member(options, distance))
    const sentBy = new Map<string, Array<number>>()
    const call = Effect.gen(function* () {
      const user = yield* pick("a", "b", "c", "d", "e")
      const throttled = Effect.fail(new RateLimitError({ retryAfter: 300 }))
      const api = Effect.suspend((): Effect.Effect<unknown, unknown> => {
        sentBy.set(user, [...(sentBy.get(user) ?? []), now()])
        return now() > 1500 && now() < 4000
          ? down
          : Effect.flatten(pick<any>(...Array(30).fill(fine), Effect.never, throttled))
      })
      yield* Effect.sleep(yield* Random.nextIntBetween(0, 6000))
      const tokens = yield* pick(0, 5, 90)
      const made = (yield* pick(...members)).call(api, {
        user,
        cost: { tokens },
        usage: () => ({ tokens: tokens / 2 }),
        queue: yield* pick(undefined, undefined, 0, 3),
        patience: yield* pick(undefined, 0),
        deadline: yield* pick(undefined, 2000)
      })
      yield* Effect.ignore(Effect.timeout(made, yield* pick(Infinity, Infinity, 3, 700)))
    })
    for (const at of fault === "none" ? [] : [900, 3000, 4500]) {
      yield* Effect.fork(
        Effect.all([
          Effect.delay(
            Effect.sync(() => (fault === "crash" ? store.stop() : store.flush())),
            at
          ),
          Effect.delay(
            Effect.sync(() => fault === "crash" && store.start()),
            300
          )
        ])
      )
    }
    yield* Effect.all(Array(120).fill(call), { concurrency: "unbounded" })

    for (const { policy } of members) expect(yield* policy.snapshot).toMatchObject({ waiting: 0, inFlight: 0 })
    expect(busiest([...sentBy.values()].flat(), 1000)).toBeLessThanOrEqual(limit)
    for (const times of sentBy.values()) expect(busiest(times, 500)).toBeLessThanOrEqual(3)
  }, seed)
)
