import { afterEach, beforeEach, expect, it, vi } from "vitest"
import { TimeLimit } from "../src/call/timeLimit.ts"
import { systemTimers } from "../src/call/timers.ts"

let frozenFor = 0

beforeEach(() => {
  frozenFor = 0
  vi.useFakeTimers({ now: 0, toFake: ["setTimeout", "clearTimeout", "Date"] })
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + frozenFor)
})
afterEach(() => void vi.useRealTimers().restoreAllMocks())

/** How long the process runs until the limit expires, if `event` happens once it has run for `at`. */
const runningTime = (timeout: number, deadline: number, at: number, event: (limit: TimeLimit) => unknown) => {
  const limit = new TimeLimit(systemTimers, 0, timeout, deadline)
  let expiredAt = NaN
  limit.watch(() => (expiredAt = Date.now()))
  setTimeout(() => event(limit), at)
  vi.runAllTimers()
  return expiredAt
}
const freeze = (millis: number) => () => (frozenFor += millis)

it("expires on time in a process that runs", () => expect(runningTime(60_000, Infinity, 0, freeze(0))).toBe(60_000))

it.each([1, 14_000, 30_000, 59_999])("does not count a freeze at %i ms towards the timeout", (at) => {
  const ran = runningTime(60_000, Infinity, at, freeze(600_000))
  expect(ran).toBeGreaterThanOrEqual(60_000)
  expect(ran).toBeLessThanOrEqual(61_000)
})

it("leaves time to read the sockets when a freeze outlasts the deadline", () =>
  expect(runningTime(Infinity, 5000, 100, freeze(60_000))).toBe(6000))

it("starts the timeout again, but not past the deadline", () => {
  expect(runningTime(1000, Infinity, 900, (limit) => limit.restart())).toBe(1900)
  vi.setSystemTime(0)
  expect(runningTime(1000, 1500, 900, (limit) => limit.restart())).toBe(1500)
})
