// The same incidents against Seawall and its peers, in seeded virtual time: the figures are the same on any machine.
import { count, time } from "@seawall/testing/simulator/asText"
import { checkScenario } from "@seawall/testing/simulator/Scenario"
import { Array as Arr, Effect, Order, Struct } from "effect"
import { writeFileSync } from "node:fs"
import { type Scenario, scenarios, simulate, type Simulation } from "seawall/testing"
import { brownoutChart } from "./storms/chart.ts"
import { otherBrownouts } from "./storms/grid.ts"
import { peers } from "./storms/peers.ts"
import { peerPool } from "./storms/pool.ts"
import type { Job } from "./storms/worker.ts"
import { printTable } from "./table.ts"

type Named = readonly [name: string, result: Simulation]

interface Contest {
  readonly scenario: Scenario
  readonly seawall: Simulation
  readonly others: ReadonlyArray<Named>
}

/** In a brownout these two do what plain backoff does, and take twenty times as long to simulate. */
const gridPeers = Struct.keys(Struct.omit(peers, "ky", "Effect.retry"))

const loadOf = ({ incidentLoad, load }: Simulation): number => incidentLoad ?? load

const degradedOf = ({ degraded, recovered }: Simulation): string | undefined =>
  recovered === false ? "never" : degraded?.toFixed(2)

const cell = (result: Simulation, { traffic }: Scenario): string =>
  [count(result.lost), loadOf(result).toFixed(2), degradedOf(result), "calls" in traffic && time(result.took)]
    .filter(Boolean)
    .join(" / ")

/** The peer that lost the fewest calls, and among those the one that sent the least. */
const bestPeer = ({ others }: Contest): Named =>
  Arr.sortBy(
    Order.mapInput(Order.number, ([, { lost }]: Named) => lost),
    Order.mapInput(Order.number, ([, result]: Named) => loadOf(result))
  )(others)[0]!

/** Two counts within two standard deviations of each other may differ by chance alone. */
const ratio = (ours: number, theirs: number): string =>
  Math.abs(ours - theirs) <= 2 * Math.sqrt(ours + theirs)
    ? "level"
    : ours > theirs
      ? "the peer wins"
      : (ours / theirs).toFixed(2)

const verdict = (contest: Contest): ReadonlyArray<string> => {
  const { scenario, seawall } = contest
  const [name, best] = bestPeer(contest)
  return [
    scenario.name!,
    count(seawall.calls),
    cell(seawall, scenario),
    name,
    cell(best, scenario),
    ratio(seawall.lost, best.lost)
  ]
}

const report = (builtIn: ReadonlyArray<Contest>, grid: ReadonlyArray<Contest>): void => {
  console.log(
    "Cells are calls lost / requests per call, in the incident if there is one / degradation or batch time.\n"
  )
  printTable(
    ["Client", ...builtIn.map(({ scenario }) => scenario.name!)],
    [
      ["**Seawall**", ...builtIn.map(({ scenario, seawall }) => cell(seawall, scenario))],
      ...Struct.keys(peers).map((name, index) => [
        name,
        ...builtIn.map(({ scenario, others }) => cell(others[index]![1], scenario))
      ])
    ]
  )
  console.log()
  printTable(
    ["Scenario", "Calls", "Seawall", "Best peer", "Its figures", "Seawall's losses over its"],
    [...builtIn, ...grid].map(verdict)
  )
}

export const run = (): Promise<void> =>
  Effect.gen(function* () {
    const play = yield* peerPool
    const hold = (scenario: Scenario, entrants: ReadonlyArray<Job["peer"]>): Effect.Effect<Contest, unknown> =>
      Effect.all(
        {
          scenario: Effect.succeed(scenario),
          others: Effect.forEach(
            entrants,
            (peer) => Effect.map(play({ peer, scenario }), (result): Named => [peer, result]),
            { concurrency: "unbounded" }
          ),
          seawall: simulate(scenario)
        },
        { concurrency: "unbounded" }
      )
    const builtIn = yield* Effect.forEach(Object.values(scenarios), (scenario) => hold(scenario, Struct.keys(peers)), {
      concurrency: 2
    })
    report(builtIn, yield* Effect.forEach(otherBrownouts, (scenario) => hold(scenario, gridPeers), { concurrency: 2 }))

    const brownout = builtIn.find(({ scenario }) => scenario === scenarios.brownout)!
    const [bestName, best] = bestPeer(brownout)
    const chart = brownoutChart(yield* checkScenario(brownout.scenario), [
      ["Exponential backoff", new Map(brownout.others).get("plain backoff")!],
      [`Best peer: ${bestName}`, best],
      ["Seawall's defaults", brownout.seawall]
    ])
    writeFileSync(new URL("../../../docs/brownout.svg", import.meta.url), chart)
  }).pipe(Effect.scoped, Effect.runPromise)
