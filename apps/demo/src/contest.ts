import { clients } from "@seawall/testing/simulator/clients"
import type { Result } from "@seawall/testing/simulator/fleet"
import { onLoopback } from "@seawall/testing/simulator/onLoopback"
import { checkScenario, type Scenario, type Setup } from "@seawall/testing/simulator/Scenario"
import * as Effect from "effect/Effect"

const contenders = [
  ["tight loop", clients["tight loop"]],
  ["backoff", clients.backoff],
  ["Seawall", clients.policy]
] as const

interface Contest {
  readonly setup: Setup
  readonly runs: ReadonlyArray<Result & { readonly name: string }>
}

/** Plays a scenario with three ways of retrying, all at once, on real sockets and in real time. */
export const contest = (scenario: Scenario): Effect.Effect<Contest> =>
  Effect.gen(function* () {
    const setup = yield* Effect.orDie(checkScenario(scenario))
    const runs = yield* Effect.forEach(
      contenders,
      ([name, client]) => Effect.map(onLoopback(setup, client), (result) => ({ ...result, name })),
      { concurrency: "unbounded" }
    )
    return { setup, runs }
  })

export const columnWidth = 21

export const row = (...cells: ReadonlyArray<string>): string =>
  `  ${cells.map((cell, column) => cell.padEnd(column === 0 ? 12 : columnWidth + 3)).join("")}`.trimEnd()
