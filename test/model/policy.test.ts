import { setImmediate } from "node:timers/promises"
import { expect, it } from "vitest"
import { playWorld } from "./world.ts"

const wanted = Number(process.env["MODEL_STEPS"] ?? 60_000)

it(`keeps its promises through ${wanted} random steps`, { timeout: 0 }, async () => {
  const broken = new Set<string>()
  let [seed, steps, calls] = [1, 0, 0]
  for (; steps < wanted && broken.size < 20; seed++) {
    const world = playWorld(seed)
    for (const promise of world.broken) broken.add(promise)
    steps += world.steps
    calls += world.calls
    await setImmediate()
  }
  if (process.env["MODEL_STEPS"]) console.log(`${steps} steps, ${calls} calls, ${seed - 1} worlds`)
  expect([...broken]).toEqual([])
})
