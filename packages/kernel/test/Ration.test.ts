import { describe, expect, it } from "vitest"
import { Ration } from "../src/control/Ration.ts"

/** A hundred requests pass in ten seconds, and then the server asks for the rest of the minute. */
const closed = () => {
  const ration = new Ration()
  for (let now = 0; now <= 10_000; now += 100) ration.start(now)
  ration.refused(10_000, 10_000, 50_000)
  return ration
}

const waitAfterTen = (ration: Ration, now: number) => {
  for (let sent = 0; sent < 10; sent++) ration.start(now)
  return Math.max(0, ration.readyAt(now) - now)
}

describe("a ration", () => {
  it("spreads what the window allowed over the next", () => {
    expect(waitAfterTen(closed(), 60_000) / 1000).toBeCloseTo(5.7, 1)
  })

  it("is dropped if a request succeeds during the wait", () => {
    const ration = closed()
    ration.succeeded(11_000)
    expect(waitAfterTen(ration, 60_000)).toBe(0)
  })

  it.each([20, 600])("is gone after %i minutes without a refusal", (minutes) => {
    expect(waitAfterTen(closed(), minutes * 60_000)).toBe(0)
  })
})
