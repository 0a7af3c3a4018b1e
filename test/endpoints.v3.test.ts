import { describe, expect, it } from "vitest"
import { play } from "../apps/bench/src/endpoints/play.ts"

const seed = Number(process.env["WORLDS_SEED"] ?? 1)

describe("three endpoints", () => {
  it("are used to 95% of limits that the client was not told, with few refusals", async () => {
    const servers = [1, 3, 8].map((rate) => ({ rate, burst: 5 }))
    const { calls, lost, refused, used } = await play({ servers, lasts: 120_000, workers: 40 }, "seawall", seed)
    expect(used).toBeGreaterThan(0.95)
    expect(refused).toBeLessThan(calls / 5)
    expect(lost).toBe(0)
  })

  it.each(["refuses connections", "answers 503", "hangs"] as const)("lose no call when one %s", async (kind) => {
    const servers = [{ failure: { at: 30_000, kind } }, {}, {}]
    const { calls, lost, times } = await play({ servers, lasts: 90_000, people: 10 }, "seawall", seed)
    expect(lost).toBe(0)
    expect(times.filter((time) => time > 2000).length).toBeLessThan(calls * (kind === "hangs" ? 0.03 : 0.01))
    expect(times.at(-1)).toBeLessThan(10_000)
  })
})

it.each([
  { rate: 10, burst: 3, tells: "headers" },
  { rate: 10, burst: 30, window: true, tells: "headers" },
  { rate: 10, burst: 3 }
] as const)("a background batch fills %j and barely delays others", async (server) => {
  const world = { servers: [server], lasts: 180_000, people: 2, workers: 30, background: true }
  const { lost, times, used } = await play(world, "seawall", seed)
  expect([lost, used > 0.9]).toEqual([0, true])
  // Alone, nine calls in ten take up to 1,240 ms.
  expect(times[Math.floor(0.9 * times.length)]).toBeLessThan(1.2 * 1240)
})

it("a background batch closes a window that is not reported once, and then leaves room in it", async () => {
  const servers = [{ rate: 2, burst: 60, window: true, tells: "retry-after" } as const]
  const { times, used } = await play(
    { servers, lasts: 900_000, people: 0.4, workers: 20, background: true },
    "seawall",
    seed
  )
  expect(used).toBeGreaterThan(0.9)
  expect(times.filter((time) => time > 2000).length).toBeLessThan(0.15 * times.length)
})
