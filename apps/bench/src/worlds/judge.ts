import { time } from "@seawall/testing/simulator/asText"
import type { Simulation } from "seawall/testing"
import type { rivals } from "./rivals.ts"
import type { World } from "./World.ts"

export type RivalResults = Readonly<Record<keyof typeof rivals, Simulation>>

export interface Verdict {
  /** The world holds if there are none. */
  readonly faults: ReadonlyArray<string>
  /** The client did far worse than no library. */
  readonly isGrave: boolean
}

const mostLoad = 1.35
const mostBatchTime = 1.25

const total = (world: World, { flows }: Simulation, figure: "calls" | "lost"): number =>
  flows.reduce((sum, flow, index) => (world.traffic[index]!.role === "hopeless" ? sum : sum + flow[figure]), 0)

/** A lost call never gets its answer, however soon it fails. */
const p95Of = ({ lostShare, p95 }: Simulation["flows"][number]): number => (lostShare > 0.05 ? Infinity : p95)

/** Judges a client's run of a world against the rivals' runs of it. */
export const judge = (world: World, run: Simulation, rivalRuns: RivalResults): Verdict => {
  const { isOverload, leastTime, traffic } = world
  const calls = total(world, run, "calls")
  const lost = total(world, run, "lost")
  const fewest = Math.min(...Object.values(rivalRuns).map((rival) => total(world, rival, "lost")))
  const target = leastTime !== undefined ? 0 : isOverload ? fewest / 2 : fewest
  // Three standard deviations of a count, and one call in 500.
  const noise = 3 * Math.sqrt(target) + 1 + calls / 500

  const bystanders = run.flows
    .map((flow, index) => ({ name: flow.name, p95: p95Of(flow), alone: p95Of(rivalRuns["no retry"].flows[index]!) }))
    .filter((_, index) => traffic[index]!.role === "bystander")
  const batchTime = leastTime === undefined ? 0 : run.took / 1000 / leastTime
  const allowedLoad = leastTime === undefined ? Math.max(mostLoad, 1.1 * rivalRuns.backoff.load) : mostLoad

  const faults = [
    lost > target + noise && `lost ${lost} of ${calls} calls, and the best rival ${fewest}`,
    ...bystanders.map(
      ({ name, p95, alone }) =>
        p95 > 1.2 * alone + 50 &&
        `bystander "${name}" ${p95 === Infinity ? "lost over 5%" : `has a p95 of ${time(p95)}, and alone ${time(alone)}`}`
    ),
    batchTime > mostBatchTime && `took ${batchTime.toFixed(2)} times the least`,
    run.load > allowedLoad && `sent ${run.load.toFixed(2)} requests a call`
  ]
  return {
    faults: faults.filter((fault) => fault !== false),
    isGrave: lost > fewest + 5 + calls / 20 || bystanders.some(({ p95, alone }) => p95 > 5 * alone + 2000)
  }
}
