import type { Client } from "@seawall/testing/simulator/Client"
import { inVirtualTime } from "@seawall/testing/simulator/inVirtualTime"
import { policyClient } from "@seawall/testing/simulator/policyClient"
import { checkScenario } from "@seawall/testing/simulator/Scenario"
import { Effect, Record } from "effect"
import type { Simulation } from "seawall/testing"
import { lateIsLost } from "../storms/lateIsLost.ts"
import { fetchClient } from "./fetchClient.ts"
import type { RivalResults } from "./judge.ts"
import { rivals } from "./rivals.ts"
import { scenarioOf, type World } from "./World.ts"

const play = (world: World, client: Client, awaitsPromises: boolean = false): Effect.Effect<Simulation> =>
  Effect.flatMap(Effect.orDie(checkScenario(scenarioOf(world))), (setup) =>
    inVirtualTime(setup, lateIsLost(client), { awaitsPromises })
  )

export const playRivals = (world: World): Effect.Effect<RivalResults> =>
  Effect.all(Record.map(rivals, (rival) => play(world, rival)))

/** Seawall's two ways in. Each is given only the world's timeout and deadline. */
export const seawall = {
  createFetch: (world: World): Effect.Effect<Simulation> => play(world, fetchClient(world.credential), true),
  Policy: (world: World): Effect.Effect<Simulation> => play(world, policyClient)
}
