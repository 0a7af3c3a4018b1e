import { describe, expect, it } from "@effect/vitest"
import { Effect, Fiber, Exit, Scope } from "effect"
import { type Policy, RateLimitError } from "seawall"
import { down, fine, inWorld, type Member, traffic } from "./support.ts"

const impatient: Policy.Options = { attempts: 1, patience: 0, queue: 0 }

const failUntilOpen = (member: Member, key?: string) =>
  Effect.repeat(Effect.ignore(member.call(down, { key, attempts: 1 })), { until: () => member.isOpen })

/** Two members see the dependency fail, which is what opens the fleet's circuit. */
const outage = (first: Member, second: Member, key?: string) =>
  Effect.all([failUntilOpen(first, key), Effect.sleep(10), failUntilOpen(second, key), Effect.sleep(10)])

const sentBetween = (members: ReadonlyArray<Member>, from: number, to: number) =>
  members.flatMap(({ sent }) => sent.filter((time) => time >= from && time < to)).toSorted((a, b) => a - b)

describe("a fleet's circuit", () => {
  it.live("costs a healthy call no round trip and no time", () =>
    inWorld(function* ({ fleet, now, store }) {
      const [a] = yield* fleet(2)
      const start = now()
      yield* Effect.forEach(["x", "y", undefined], (key) => a!.call(Effect.void, { key }))
      yield* Effect.sleep(10)
      expect(a!.sent).toEqual([start, start, start])
      expect(store.trips).toBe(0)
    })
  )

  it.live("opens for all after one trip and one more failure", () =>
    inWorld(function* ({ fleet, member }) {
      const [a, b, c] = yield* fleet(3)
      const stranger = yield* member({ name: "other" })
      yield* outage(a!, b!)
      expect([a!.sent.length, b!.sent.length, c!.sent.length]).toEqual([8, 1, 0])
      expect([yield* c!.isOpen, yield* stranger.isOpen]).toEqual([true, false])
      expect(c!.events).toMatchObject([{ _tag: "CircuitChanged", to: "open" }])
    })
  )

  it.live("is known to members and keys that appear later", () =>
    inWorld(function* ({ fleet, member }) {
      const [a, b] = yield* fleet(2)
      yield* outage(a!, b!, "{shard} 1")
      yield* Effect.sleep("1 second")
      const late = yield* member(impatient)
      const calls = Array.from({ length: 5 }, () => Effect.flip(late.call(down, { key: "{shard} 1" })))
      const errors = yield* Effect.all(calls, { concurrency: "unbounded" })
      expect(errors.filter((error: any) => error.reason === "circuit open" && error.attempts === 0)).toHaveLength(4)
      expect(late.sent).toHaveLength(1)
      expect(yield* late.call(fine, { key: "{shard} 2" })).toBe("fine")
    })
  )

  const probesIn = (size: number, options: Policy.Options, failure: Effect.Effect<unknown, unknown>) =>
    inWorld(function* ({ fleet }) {
      const members = yield* fleet(size, options)
      for (const each of members) yield* traffic(each.call(failure), 200)
      yield* Effect.sleep("12 seconds")
      for (const each of members) expect(yield* each.isOpen).toBe(true)
      yield* Effect.sleep("22 seconds")
      return sentBetween(members, 12_000, 34_000)
    })

  it.live.each([
    ["patient calls", {}, down],
    ["calls that fail fast", impatient, down],
    ["calls that time out", { timeout: 700 }, Effect.never]
  ] as const)("has the probe rhythm of one member, with %s", ([, options, failure]) =>
    Effect.gen(function* () {
      const alone = yield* probesIn(1, options, failure)
      const together = yield* probesIn(8, options, failure)
      expect(together.length).toBeGreaterThan(alone.length * 0.7)
      expect(together.length).toBeLessThan(alone.length * 1.3)
    })
  )

  it.live("sends one health check at a time, even a slow one", () =>
    inWorld(function* ({ fleet }) {
      let [running, most, checks] = [0, 0, 0]
      const probe = Effect.gen(function* () {
        most = Math.max(most, ++running)
        yield* Effect.sleep("5 seconds")
        running--
        return ++checks === 4
      })
      const members = yield* fleet(4, { breaker: { probe } })
      yield* outage(members[0]!, members[1]!)
      yield* Effect.forEach(members, (each) => each.call(fine), { concurrency: "unbounded" })
      expect([most, checks]).toEqual([1, 4])
    })
  )

  it.live("closes for all when one probe succeeds", () =>
    inWorld(function* ({ fleet }) {
      const members = yield* fleet(4)
      yield* outage(members[0]!, members[1]!)
      yield* members[3]!.call(fine)
      yield* Effect.sleep(10)
      expect(yield* Effect.forEach(members, (each) => each.isOpen)).toEqual([false, false, false, false])
    })
  )

  it.live("closes for all on a reset, but isolates only the member that is told to", () =>
    inWorld(function* ({ fleet }) {
      const [a, b, c] = yield* fleet(3)
      yield* outage(a!, b!)
      yield* c!.policy.reset()
      yield* Effect.sleep(10)
      yield* c!.policy.isolate()
      yield* Effect.sleep(10)
      expect([yield* a!.isOpen, yield* b!.isOpen, yield* c!.isOpen]).toEqual([false, false, true])
    })
  )

  it.live("passes the probe on when its holder dies", () =>
    inWorld(function* ({ fleet, member, now }) {
      const [a, b] = yield* fleet(2)
      const life = yield* Scope.make()
      const doomed = yield* Scope.extend(member(), life)
      yield* outage(a!, b!)
      yield* Effect.forkScoped(doomed.call(Effect.never))
      yield* Effect.sleep("3 seconds")
      const waiting = yield* Effect.fork(a!.call(fine))
      yield* Effect.sleep("2 seconds")
      expect([doomed.sent.length, a!.sent.length]).toEqual([1, 8])
      yield* Scope.close(life, Exit.void)
      const diedAt = now()
      yield* Fiber.join(waiting)
      expect(now() - diedAt).toBeLessThan(2200)
    })
  )

  it.live("probes by itself while the store is down, and tells a store that has lost everything", () =>
    inWorld(function* ({ fleet, store }) {
      const [a, b, c, d] = yield* fleet(4)
      store.stop()
      yield* outage(a!, b!)
      yield* failUntilOpen(d!)
      expect(yield* d!.call(fine)).toBe("fine")
      expect(yield* c!.isOpen).toBe(false)
      yield* Effect.sleep("1 second")
      store.start()
      yield* Effect.sleep(50)
      // The member that has been answered since knows better.
      expect([yield* c!.isOpen, yield* d!.isOpen]).toEqual([false, false])
    })
  )

  it.live("is opened again in a restarted store", () =>
    inWorld(function* ({ fleet, member, store }) {
      const [a, b] = yield* fleet(2)
      yield* outage(a!, b!)
      store.stop()
      yield* Effect.sleep(50)
      store.start()
      yield* Effect.sleep(50)
      expect(yield* (yield* member()).isOpen).toBe(true)
    })
  )

  it.live("keeps one rhythm when the dependency fails again right after a probe", () =>
    inWorld(function* ({ fleet, now }) {
      const members = yield* fleet(8)
      let spared = false
      const flapping = Effect.suspend(() => (now() < 5000 || spared ? down : ((spared = true), fine)))
      for (const each of members) yield* traffic(each.call(flapping), 100)
      yield* Effect.sleep("20 seconds")
      expect(sentBetween(members, 10_000, 20_000).length).toBeLessThan(20)
    })
  )
})

describe("a member with a broken network", () => {
  it.live.each([
    ["busy", 20],
    ["mostly idle", 7000]
  ] as const)("neither opens the circuit of members that are %s, nor fails their calls", ([, gap]) =>
    inWorld(function* ({ fleet, member }) {
      const healthy = yield* fleet(3, impatient)
      const broken = yield* member()
      yield* traffic(broken.call(down), 100)
      yield* Effect.sleep("1 second")
      const failures = yield* Effect.forEach(healthy, (each) =>
        traffic(Effect.all([each.call(fine), each.call(fine)], { concurrency: 2 }), gap)
      )
      yield* Effect.sleep("15 seconds")
      expect(failures.flat()).toEqual([])
      expect(healthy.flatMap(({ events }) => events)).toEqual([])
      expect(broken.events.filter(({ _tag }) => _tag === "CircuitChanged")).toMatchObject([{ to: "open" }])
      expect(broken.sent.length).toBeLessThan(45)
    })
  )

  it.live("holds an idle member's patient calls behind the first, for a second at most", () =>
    inWorld(function* ({ fleet, now }) {
      const [broken, idle] = yield* fleet(2)
      yield* failUntilOpen(broken!)
      yield* Effect.sleep(10)
      const start = now()
      yield* Effect.all(
        [1, 2, 3].map(() => idle!.call(Effect.sleep("1 minute"))),
        { concurrency: 3 }
      )
      expect(idle!.sent.map((time) => Math.round(time - start))).toEqual([0, 1000, 1000])
    })
  )

  it.live.each([
    ["refused", down],
    ["timing out", Effect.never]
  ] as const)("cannot keep the circuit open with probes that are %s", ([, failure]) =>
    inWorld(function* ({ member, now }) {
      const broken = yield* member({ timeout: "3 seconds" }, 0)
      const healthy = yield* member({ attempts: 1, patience: "4 seconds" }, 20)
      yield* outage(broken, healthy)
      yield* traffic(broken.call(failure), 100)
      yield* Effect.sleep("20 seconds")
      const start = now()
      expect(yield* healthy.call(fine)).toBe("fine")
      expect(now() - start).toBeLessThan(3200)
      const events = healthy.events.length
      yield* traffic(healthy.call(fine), 5000)
      yield* Effect.sleep("30 seconds")
      expect(healthy.events.slice(events).filter(({ _tag }) => _tag === "CircuitChanged")).toEqual([])
    })
  )

  it.live("comes back by its own probe, and is believed again", () =>
    inWorld(function* ({ fleet }) {
      const [a, b, c] = yield* fleet(3)
      yield* failUntilOpen(a!)
      yield* Effect.sleep(10)
      yield* b!.call(fine)
      yield* a!.call(fine)
      yield* Effect.sleep("5 seconds")
      yield* outage(a!, c!)
      expect([c!.sent.length, yield* b!.isOpen]).toEqual([1, true])
    })
  )
})

describe("a fleet's pauses", () => {
  const throttled = (retryAfter: `${number} ${"seconds" | "hours"}`) => Effect.fail(new RateLimitError({ retryAfter }))

  it.live("hold every member for the hint, on that key alone", () =>
    inWorld(function* ({ fleet, member, now }) {
      const [a, b] = yield* fleet(2)
      const start = now()
      yield* Effect.ignore(a!.call(throttled("5 seconds"), { key: "x", attempts: 1 }))
      yield* Effect.sleep(10)
      const late = yield* member()
      yield* b!.call(fine, { key: "y" })
      yield* Effect.all([b!.call(fine, { key: "x" }), late.call(fine, { key: "x" })], { concurrency: 2 })
      expect(b!.sent[0]! - start).toBeLessThan(100)
      for (const time of [b!.sent[1]!, late.sent[0]!]) {
        expect(time - start).toBeGreaterThanOrEqual(5000)
        expect(time - start).toBeLessThan(5600)
      }
      expect(b!.events).toMatchObject([{ _tag: "Paused", key: "x" }])
    })
  )

  it.live("are written once for many calls that are refused together", () =>
    inWorld(function* ({ fleet, store }) {
      const [a] = yield* fleet(2, { attempts: 1 })
      const refusal = Effect.zipRight(Effect.sleep(5), throttled("2 seconds"))
      yield* Effect.all(
        Array.from({ length: 30 }, () => Effect.ignore(a!.call(refusal))),
        { concurrency: 30 }
      )
      yield* Effect.sleep(100)
      expect(store.trips).toBe(1)
    })
  )

  it.live("spread a ban to waiting calls too, and its lifting after a trial", () =>
    inWorld(function* ({ fleet }) {
      const [a, b] = yield* fleet(2, { bulkhead: 1 })
      yield* Effect.fork(b!.call(Effect.sleep("10 seconds")))
      yield* Effect.sleep(1)
      const waiting = yield* Effect.fork(Effect.flip(b!.call(fine)))
      yield* Effect.flip(a!.call(throttled("1 hours")))
      expect(yield* Fiber.join(waiting)).toMatchObject({ reason: "wait too long" })
      yield* Effect.sleep("61 seconds")
      yield* Effect.flip(a!.call(throttled("1 hours")))
      yield* Effect.sleep(10)
      expect(yield* Effect.flip(b!.call(fine))).toMatchObject({ reason: "wait too long", attempts: 0 })
      yield* Effect.sleep("61 seconds")
      yield* a!.call(fine)
      yield* Effect.sleep(10)
      expect(yield* Effect.all([b!.call(fine), b!.call(fine)], { concurrency: 2 })).toEqual(["fine", "fine"])
      expect((yield* b!.policy.snapshot).paused).toBe(0)
    })
  )
})
