import { isIllegalArgumentError } from "#compat/cause"
import { catchDefect } from "#compat/effect"
import type { Options } from "@seawall/core/Options"
import * as Effect from "effect/Effect"
import { clients } from "./simulator/clients.ts"
import { type CustomClient, customClient } from "./simulator/effectClient.ts"
import type { Result } from "./simulator/fleet.ts"
import { inVirtualTime } from "./simulator/inVirtualTime.ts"
import { checkScenario, type Scenario, ScenarioError } from "./simulator/Scenario.ts"

export interface SimulateOptions {
  /** Your policy's options, or the name of one of the scenario's `policies`. It is laid over the scenario's `policy`. */
  readonly policy?: Options | string | undefined
  /** What makes the calls. Default "policy". The two plain loops take only its attempts, timeout and deadline. */
  readonly client?: keyof typeof clients | CustomClient | undefined
  /** In place of the scenario's seed. */
  readonly seed?: number | undefined
  /** Told now and then what share of the calls has ended. */
  readonly onProgress?: ((share: number) => void) | undefined
}

/**
 * Runs a fleet of real policies against a modelled dependency, on a virtual clock of its own. The same scenario and
 * seed give the same result.
 *
 * @example
 * const { lostShare } = yield* simulate(scenarios.blip, { policy: { attempts: 3 } })
 */
export const simulate = (scenario: Scenario, options: SimulateOptions = {}): Effect.Effect<Result, ScenarioError> =>
  Effect.gen(function* () {
    const { client = "policy", onProgress, policy, seed } = options
    const checked = yield* checkScenario(seed === undefined ? scenario : { ...scenario, seed })
    const own = typeof policy === "string" ? checked.policies.get(policy) : (policy ?? {})
    if (!own) return yield* new ScenarioError({ mistakes: [`policies has none named ${JSON.stringify(policy)}`] })
    const setup = { ...checked, policy: { ...checked.policy, ...own } }
    const isCustom = typeof client !== "string"
    return yield* inVirtualTime(setup, isCustom ? customClient(client) : clients[client], {
      awaitsPromises: isCustom,
      onProgress
    })
  }).pipe(
    catchDefect((defect) =>
      isIllegalArgumentError(defect) ? new ScenarioError({ mistakes: [defect.message] }) : Effect.die(defect)
    )
  )
