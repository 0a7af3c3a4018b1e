import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { RateLimitError } from "seawall"
import { down, fine, inWorld, type Member } from "./support.ts"

const failUntilOpen = (member: Member, route: string) =>
  Effect.repeat(Effect.ignore(member.call(down, { route, attempts: 1 })), { until: () => member.isOpen })

describe("trouble with one route of a fleet's dependency", () => {
  it.live("opens that route's circuit for all, and no other", () =>
    inWorld(function* ({ fleet }) {
      const [a, b, c] = yield* fleet(3, { attempts: 1, patience: 0, queue: 0 })
      yield* Effect.all([failUntilOpen(a!, "search"), Effect.sleep(10), failUntilOpen(b!, "search"), Effect.sleep(10)])
      expect(b!.sent).toHaveLength(1)
      const searches = [1, 2, 3].map(() => Effect.either(c!.call(down, { route: "search" })))
      yield* Effect.all(searches, { concurrency: 3 })
      expect(c!.sent.length).toBeLessThanOrEqual(1)
      for (const member of [a!, b!, c!]) expect(yield* member.call(fine, { route: "index" })).toBe("fine")
      yield* Effect.sleep(10)
      expect(yield* Effect.forEach([a!, b!, c!], (member) => member.isOpen)).toEqual([true, true, true])
    })
  )

  it.live("pauses that route for all, and no other", () =>
    inWorld(function* ({ fleet, now }) {
      const [a, b] = yield* fleet(2, { attempts: 1 })
      const from = now()
      yield* Effect.ignore(a!.call(Effect.fail(new RateLimitError({ retryAfter: 5000 })), { route: "search" }))
      yield* Effect.sleep(10)
      yield* Effect.forEach(["index", "search"], (route) => b!.call(fine, { route }))
      expect(b!.sent.map((time) => Math.floor((time - from) / 1000))).toEqual([0, 5])
    })
  )
})
