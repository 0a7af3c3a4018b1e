import { describe, expect, it } from "@effect/vitest"
import { Fleet } from "@seawall/core/adapter"
import { Duration, Effect, Fiber, Logger } from "effect"
import { Policy } from "seawall"
import { fleetOn } from "../src/service.ts"
import { busiest, down, fine, inWorld, type Member } from "./support.ts"

const perSecond = (limit: number, more: Policy.Options = {}): Policy.Options => ({
  rateLimit: { limit, per: "1 second" },
  ...more
})
const together = <A, E>(count: number, effect: (index: number) => Effect.Effect<A, E>) =>
  Effect.forEach(Array.from({ length: count }), (_, index) => effect(index), { concurrency: "unbounded" })
const saturate = (members: ReadonlyArray<Member>, callers = 20) =>
  Effect.forEach(members, (each) => Effect.forkScoped(together(callers, () => Effect.forever(each.call(Effect.void)))))
const allSent = (members: ReadonlyArray<Member>) => members.flatMap(({ sent }) => sent)

describe("a fleet's rate limit", () => {
  it.live.each([1, 7, 100])("of %i is never exceeded, nearly all used, and shared by near and far", (limit) =>
    inWorld(function* ({ member }) {
      const members = yield* Effect.forEach([0, 1, 2, 4], (distance) => member(perSecond(limit), distance))
      yield* saturate(members)
      yield* Effect.sleep("20 seconds")
      const sent = allSent(members)
      expect(busiest(sent, 1000)).toBe(limit)
      expect(sent.length).toBeGreaterThanOrEqual(20 * limit * 0.95)
      for (const each of members) expect(each.sent.length).toBeGreaterThan(sent.length / 8)
    })
  )

  it.live("holds for the times at which calls leave, when replies are slow", () =>
    inWorld(function* ({ member }) {
      const members = [yield* member(perSecond(10), 20), yield* member(perSecond(10), 0)]
      for (const each of members) {
        yield* saturate([each])
        yield* Effect.sleep(100)
      }
      yield* Effect.sleep("10 seconds")
      expect(busiest(allSent(members), 1000)).toBe(10)
    })
  )

  it.live("decides calls that arrive together in one round trip", () =>
    inWorld(function* ({ fleet, store }) {
      const [a] = yield* fleet(2, {
        rateLimit: [
          { limit: 999, per: "1 minute" },
          { limit: 50, per: 1000, perUser: true }
        ]
      })
      yield* together(300, (index) => a!.call(fine, { user: `user ${index % 30}` }))
      expect(store.trips).toBe(1)
    })
  )

  it.live("fetches spare turns for calls in quick succession, and gives back the rest", () =>
    inWorld(function* ({ fleet, store }) {
      const tokens = { rateLimit: { limit: 100_000, per: "1 minute", unit: "tokens" }, queue: 0 } as const
      const [a, b] = yield* fleet(2, tokens)
      yield* Effect.repeatN(a!.call(Effect.void, { cost: { tokens: 1 } }), 199)
      expect(store.trips).toBeLessThan(10)
      yield* Effect.sleep(100)
      expect(yield* Effect.flip(b!.call(fine, { cost: { tokens: 99_801 } }))).toMatchObject({ reason: "overloaded" })
      expect(yield* b!.call(fine, { cost: { tokens: 99_800 } })).toBe("fine")
    })
  )

  it.live("fetches spare turns for each of several busy users, and gives back the rest", () =>
    inWorld(function* ({ fleet, store }) {
      const rateLimit = { limit: 100_000, per: "1 minute", unit: "tokens", perUser: true } as const
      const [a, b] = yield* fleet(2, { rateLimit, queue: 0 })
      const spend = (by: Member, user: number, tokens: number) =>
        by.call(Effect.void, { user: `${user}`, cost: { tokens } })
      yield* together(5, (user) => Effect.repeatN(spend(a!, user, 1), 199))
      expect(store.trips).toBeLessThan(10)
      yield* Effect.sleep(100)
      const fits = (tokens: number) => together(5, (user) => Effect.isSuccess(spend(b!, user, tokens)))
      expect([yield* fits(99_801), yield* fits(99_800)]).toEqual([Array(5).fill(false), Array(5).fill(true)])
    })
  )

  it.live("refuses no call for spare turns that another member will give back", () =>
    inWorld(function* ({ fleet }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 900, per: "1 minute", perUser: true }, queue: 0 })
      yield* Effect.repeatN(a!.call(Effect.void), 19)
      expect((yield* together(900, () => Effect.isSuccess(b!.call(Effect.void)))).filter(Boolean)).toHaveLength(880)
    })
  )

  it.live("asks again for turns whose reply was held up for longer than they count", () =>
    inWorld(function* ({ member, store }) {
      const options = { rateLimit: { limit: 5, per: 200 } }
      const [a, b] = [yield* member(options), yield* member(options)]
      yield* a.call(Effect.void)
      store.holdUpNextReply(600)
      yield* saturate([a])
      yield* Effect.sleep(10)
      yield* saturate([b])
      yield* Effect.sleep("2 seconds")
      expect(busiest(allSent([a, b]), 200)).toBe(5)
    })
  )

  it.live("fetches no spare turn for calls that are far apart", () =>
    inWorld(function* ({ fleet, store }) {
      const [a] = yield* fleet(1, { rateLimit: { limit: 100_000, per: "1 minute" } })
      yield* Effect.repeatN(Effect.delay(a!.call(Effect.void), 600), 29)
      yield* Effect.sleep(1000)
      expect(store.trips).toBe(30)
    })
  )

  it.live("lets no crowd of busy users tie up a common limit with spare turns", () =>
    inWorld(function* ({ fleet }) {
      const limit = { limit: 10_000, per: "1 minute", unit: "tokens" } as const
      const [a, b] = yield* fleet(2, { rateLimit: [limit, { ...limit, perUser: true }], queue: 0 })
      yield* together(50, (user) => Effect.repeatN(a!.call(Effect.void, { user: `${user}`, cost: { tokens: 1 } }), 1))
      expect(yield* b!.call(fine, { cost: { tokens: 10_000 - 100 - 10 } })).toBe("fine")
    })
  )

  it.live("serves a member's calls in order, and does not poll for those that wait", () =>
    inWorld(function* ({ fleet, store }) {
      const members = yield* fleet(2, perSecond(100))
      const orders = members.map((): Array<number> => [])
      yield* together(2, (which) =>
        together(500, (index) => members[which]!.call(Effect.sync(() => orders[which]!.push(index))))
      )
      for (const order of orders) expect(order).toEqual(Array.from({ length: 500 }, (_, index) => index))
      expect(store.trips).toBeLessThan(80)
    })
  )

  it.live("takes a turn from a user's limit and the common one together, or from neither", () =>
    inWorld(function* ({ fleet }) {
      const rateLimit = [
        { limit: 5, per: "1 hour" },
        { limit: 2, per: "1 hour", perUser: true }
      ] as const
      const members = yield* fleet(2, { rateLimit, queue: 0 })
      const admitted = (user: string) =>
        Effect.map(
          together(8, (index) => Effect.isSuccess(members[index % 2]!.call(fine, { user }))),
          (results) => results.filter(Boolean).length
        )
      expect(yield* Effect.forEach(["{a}", "a:b", "", "d"], admitted)).toEqual([2, 2, 1, 0])
    })
  )

  it.live("lets no user's wait hold up another", () =>
    inWorld(function* ({ fleet, now }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 1, per: "1 minute", perUser: true } })
      const start = now()
      yield* a!.call(fine, { user: "ann" })
      yield* together(300, (index) => b!.call(Effect.void, { user: index === 0 ? "ann" : `user ${index}` }))
      expect(b!.sent.filter((time) => time - start < 100)).toHaveLength(299)
      expect(b!.sent.at(-1)! - start).toBeGreaterThanOrEqual(60_000)
    })
  )

  it.live("wakes another member when `usage` gives turns back, and charges what was used beyond the cost", () =>
    inWorld(function* ({ fleet, now }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 1000, per: "1 minute", unit: "tokens" } })
      const start = now()
      yield* Effect.fork(a!.call(Effect.sleep("1 second"), { cost: { tokens: 900 }, usage: () => ({ tokens: 100 }) }))
      yield* Effect.sleep(10)
      yield* b!.call(fine, { cost: { tokens: 500 }, usage: () => ({ tokens: 900 }) })
      expect(b!.sent[0]! - start).toBeGreaterThan(1000)
      expect(b!.sent[0]! - start).toBeLessThan(1050)
      yield* Effect.sleep(10)
      yield* a!.call(fine, { cost: { tokens: 1 } })
      expect(a!.sent[1]! - start).toBeGreaterThanOrEqual(60_000)
    })
  )

  it.live("wakes the member's own calls too", () =>
    inWorld(function* ({ fleet, now }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 1000, per: "1 minute", unit: "tokens" } })
      yield* b!.call(fine, { cost: { tokens: 500 } })
      yield* together(4, () => a!.call(fine, { cost: { tokens: 400 }, usage: () => ({ tokens: 10 }) }))
      expect(now()).toBeLessThan(200)
    })
  )

  it.live("serves many users in turn under a common limit, with a round trip for each slice of it", () =>
    inWorld(function* ({ fleet, store }) {
      const rateLimit = [
        { limit: 200, per: 1000 },
        { limit: 5, per: 1000, perUser: true }
      ]
      const members = yield* fleet(2, { rateLimit })
      const served: Array<number> = []
      yield* together(2000, (i) =>
        members[i % 2]!.call(
          Effect.sync(() => served.push(i % 1000)),
          { user: `${i % 1000}` }
        )
      )
      expect(busiest(allSent(members), 1000)).toBe(200)
      expect(new Set(served.slice(0, 800)).size).toBe(800)
      expect(store.trips).toBeLessThan(100)
    })
  )

  it.live("gives back the turn of a call that is interrupted while it is fetched", () =>
    inWorld(function* ({ member }) {
      const options = { rateLimit: { limit: 1, per: "1 hour" }, queue: 0 } as const
      const [a, b] = [yield* member(options, 10), yield* member(options)]
      const fiber = yield* Effect.fork(a.call(fine))
      yield* Effect.sleep(15)
      yield* Fiber.interrupt(fiber)
      yield* Effect.sleep(50)
      expect([yield* b.call(fine), a.sent]).toEqual(["fine", []])
    })
  )

  it.live("moves on to a cheaper call when the one ahead leaves, and past a member that has gone", () =>
    inWorld(function* ({ fleet, now }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 10, per: "1 minute", unit: "tokens" } })
      yield* a!.call(fine, { cost: { tokens: 6 } })
      const heavy = yield* Effect.fork(b!.call(fine, { cost: { tokens: 8 } }))
      yield* Effect.sleep(10)
      const light = yield* Effect.fork(b!.call(fine, { cost: { tokens: 2 } }))
      yield* Effect.sleep("1 second")
      expect(b!.sent).toEqual([])
      yield* Fiber.interrupt(heavy)
      yield* Fiber.join(light)
      expect(now()).toBeLessThan(1200)
    })
  )

  it.live("refuses as a local limit does: by the queue, and at once when the wait would pass the deadline", () =>
    inWorld(function* ({ fleet, now }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 4, per: "10 seconds" } })
      yield* together(2, () => a!.call(Effect.void))
      const start = now()
      const results = yield* together(6, () =>
        Effect.match(b!.call(Effect.void, { queue: 1 }), {
          onSuccess: () => (now() - start < 100 ? "at once" : "waited"),
          onFailure: (error: any) => `${error.reason} ${Math.round(Duration.toSeconds(error.retryAfter))}`
        })
      )
      expect(results).toEqual(["at once", "at once", "waited", ...Array(3).fill("overloaded 10")])

      yield* together(3, () => a!.call(Effect.void))
      const before = now()
      const error = yield* Effect.flip(b!.call(fine, { deadline: "2 seconds" }))
      expect(error).toMatchObject({ reason: "wait too long", attempts: 0 })
      expect(now() - before).toBeLessThan(10)
    })
  )

  it.live("does not refuse a cheap call for the dear one that came with it", () =>
    inWorld(function* ({ fleet }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 10, per: "1 hour", unit: "tokens" }, queue: 0 })
      yield* a!.call(fine, { cost: { tokens: 6 } })
      const costs = [8, 3, 5, 1, 1]
      const results = yield* together(5, (i) => Effect.isSuccess(b!.call(fine, { cost: { tokens: costs[i]! } })))
      expect(results).toEqual([false, true, false, true, false])
    })
  )

  it.live("loses no turn to calls that the bulkhead holds back", () =>
    inWorld(function* ({ fleet, now }) {
      const members = yield* fleet(2, { rateLimit: { limit: 60, per: "1 hour" }, bulkhead: 2 })
      yield* together(60, (index) => members[index % 2]!.call(fine))
      expect(now()).toBeLessThan(1000)
    })
  )

  it.live("lets the circuit open and close under it", () =>
    inWorld(function* ({ fleet, now }) {
      const members = yield* fleet(3, perSecond(20, { deadline: "1 minute" }))
      const api = Effect.suspend(() => (now() < 10_000 ? down : fine))
      yield* together(90, (index) => members[index % 3]!.call(api))
      expect(busiest(allSent(members), 1000)).toBeLessThanOrEqual(20)
      expect(allSent(members).length).toBeLessThan(150)
    })
  )

  it.live("follows an update", () =>
    inWorld(function* ({ fleet, now }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 1, per: "1 hour" } })
      yield* a!.call(fine)
      const waiting = yield* Effect.fork(b!.call(fine))
      yield* Effect.sleep(100)
      yield* b!.policy.update({ rateLimit: { limit: 2, per: "1 hour" } })
      yield* Fiber.join(waiting)
      expect(now()).toBeLessThan(200)
    })
  )
})

describe("while the store is down", () => {
  it.live.each([2, 100])("members keep to their share of %i, say so, and rejoin", (limit) =>
    inWorld(function* ({ fleet, store }) {
      const members = yield* fleet(4, perSecond(limit))
      yield* saturate(members)
      yield* Effect.sleep("2 seconds")
      store.stop()
      yield* Effect.sleep("12 seconds")
      const alone = allSent(members).filter((time) => time >= 4000 && time < 14_000).length
      expect(alone).toBeGreaterThanOrEqual(9 * limit)
      expect(alone).toBeLessThanOrEqual(10 * limit)
      expect((yield* members[0]!.policy.snapshot).store).toEqual({ connected: false, members: 4 })
      store.start()
      yield* Effect.sleep("4 seconds")
      expect(
        busiest(
          allSent(members).filter((time) => time > 15_000),
          1000
        )
      ).toBe(limit)
      expect(members[0]!.events.map(({ _tag }) => _tag)).toEqual(["StoreDown", "StoreUp"])
    })
  )

  it.live.each([1, 2, 3])("five members take turns at a limit of %i", (limit) =>
    inWorld(function* ({ fleet, store }) {
      const members = yield* fleet(5, perSecond(limit))
      yield* members[0]!.call(fine)
      store.stop()
      yield* saturate(members, 2)
      yield* Effect.sleep("30 seconds")
      expect(busiest(allSent(members), 1000)).toBe(limit)
      for (const { sent } of members) expect(sent.length).toBeGreaterThanOrEqual(5 * limit)
    })
  )

  it.live.each([1, 9, 19, 29])("a user who has made %i calls at one member gets no more than the rest at all", (made) =>
    inWorld(function* ({ fleet, store }) {
      const members = yield* fleet(2, { rateLimit: { limit: 40, per: "1 minute", perUser: true }, queue: 0 })
      const admitted = Effect.map(
        together(80, (index) => Effect.isSuccess(members[index % 2]!.call(Effect.void))),
        (results) => results.filter(Boolean).length
      )
      yield* Effect.repeatN(Effect.delay(members[0]!.call(Effect.void), 600), made - 1)
      store.stop()
      const more = yield* admitted
      expect(made + more).toBeLessThanOrEqual(40)
      expect(made + more).toBeGreaterThanOrEqual(30)
      yield* Effect.sleep("61 seconds")
      expect(yield* admitted).toBe(40)
    })
  )

  it.live("a call whose turn was being fetched goes on, and is counted later", () =>
    inWorld(function* ({ fleet, store }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 4, per: "1 hour" }, queue: 0 })
      store.stop()
      expect(yield* together(3, () => Effect.isSuccess(a!.call(fine)))).toEqual([true, true, false])
      store.start()
      yield* Effect.sleep(20)
      expect(yield* together(3, () => Effect.isSuccess(b!.call(fine)))).toEqual([true, true, false])
    })
  )

  it.live("members split what was left, and have their whole share once that use has expired", () =>
    inWorld(function* ({ fleet, store }) {
      const members = yield* fleet(4, { rateLimit: { limit: 40, per: "1 minute" }, queue: 0 })
      const admitted = Effect.map(
        together(200, (index) => Effect.isSuccess(members[index % 4]!.call(Effect.void))),
        (results) => results.filter(Boolean).length
      )
      yield* together(28, () => members[0]!.call(fine))
      store.stop()
      expect(yield* admitted).toBe(12)
      yield* Effect.sleep("61 seconds")
      expect(yield* admitted).toBe(40)
      store.start()
      yield* Effect.sleep(10)
      expect(yield* admitted).toBe(0)
    })
  )

  it.live("`usage` still corrects the count, and the store is told of every user", () =>
    inWorld(function* ({ fleet, store }) {
      const [a, b] = yield* fleet(2, {
        rateLimit: { limit: 100, per: "1 hour", unit: "tokens", perUser: true },
        queue: 0
      })
      const fits = (by: Member, user: number, tokens: number, used = tokens) =>
        Effect.isSuccess(by.call(fine, { user: `${user}`, cost: { tokens }, usage: () => ({ tokens: used }) }))
      store.stop()
      yield* Effect.sleep(10)
      yield* together(1200, (user) => fits(a!, user, 50, 10))
      expect([yield* fits(a!, 0, 41), yield* fits(a!, 0, 5, 30)]).toEqual([false, true])
      store.start()
      yield* Effect.sleep(10)
      const results = [
        [0, 61],
        [0, 60],
        [1199, 91],
        [1199, 90]
      ] as const
      expect(yield* Effect.forEach(results, ([user, tokens]) => fits(b!, user, tokens))).toEqual([
        false,
        true,
        false,
        true
      ])
    })
  )

  it.live("a strict limit refuses, also the calls that were waiting", () =>
    inWorld(function* ({ fleet, store }) {
      const [a, b] = yield* fleet(2, { rateLimit: { limit: 1, per: "1 second", strict: true } })
      yield* a!.call(fine)
      const waiting = yield* Effect.fork(Effect.flip(b!.call(fine)))
      yield* Effect.sleep(100)
      store.stop()
      expect(yield* Fiber.join(waiting)).toMatchObject({ _tag: "GaveUpError", reason: "store down" })
      expect((yield* Effect.flip(a!.call(fine))).message).toContain("the rate limit is strict")
      store.start()
      yield* Effect.sleep(10)
      expect(yield* b!.call(fine)).toBe("fine")
    })
  )
})

it.scoped("a policy without a name shares nothing, and says so", () =>
  Effect.gen(function* () {
    const lines: Array<unknown> = []
    const policy = yield* Policy.make().pipe(
      Effect.provideService(Fleet, fleetOn({ join: () => expect.fail("it joined") })),
      Effect.provide(
        Logger.replace(
          Logger.defaultLogger,
          Logger.make(({ message }) => void lines.push(message))
        )
      )
    )
    expect((yield* policy.snapshot).store).toBeUndefined()
    expect(String(lines)).toContain('without a "name"')
  })
)
