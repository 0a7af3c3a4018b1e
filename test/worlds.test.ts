// A sample of random worlds, in which the defaults must do no harm. WORLDS_SEED draws another sample.
import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { drawWorlds, kinds } from "../apps/bench/src/worlds/drawWorlds.ts"
import { judge } from "../apps/bench/src/worlds/judge.ts"
import { playRivals, seawall } from "../apps/bench/src/worlds/play.ts"

const seed = Number(process.env["WORLDS_SEED"] ?? 1)

/** Worlds of each kind. One takes four times as long to play through `createFetch`. */
const samples = [
  ["createFetch", 1],
  ["Policy", 3]
] as const

describe(`random worlds of seed ${seed}`, { timeout: 600_000 }, () => {
  for (const [name, count] of samples)
    it.live(`hold through ${name}, 95% of them, and none is grave`, () =>
      Effect.gen(function* () {
        const worlds = Object.keys(kinds).flatMap((kind) => drawWorlds(kind, seed, count))
        const failed: Array<string> = []
        for (const world of worlds) {
          const { faults, isGrave } = judge(world, yield* seawall[name](world), yield* playRivals(world))
          const account = `${world.name}: ${faults.join("; ")}`
          expect.soft(isGrave, account).toBe(false)
          if (faults.length > 0) failed.push(account)
        }
        expect(failed.length, failed.join("\n")).toBeLessThanOrEqual(0.05 * worlds.length)
      })
    )
})
