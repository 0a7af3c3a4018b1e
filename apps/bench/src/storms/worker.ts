// Runs in a process of its own, because it replaces the global timers.
import { VirtualClock } from "@seawall/testing/internal/VirtualClock"
import { inVirtualTime } from "@seawall/testing/simulator/inVirtualTime"
import { checkScenario } from "@seawall/testing/simulator/Scenario"
import { Effect } from "effect"
import type { Scenario } from "seawall/testing"
import { lateIsLost } from "./lateIsLost.ts"
import { type Peer, peers } from "./peers.ts"
import { virtualiseGlobals } from "./virtualGlobals.ts"

export interface Job {
  readonly peer: keyof typeof peers
  readonly scenario: Scenario
  /** Whether a call that succeeds after the deadline counts as lost. */
  readonly keepsDeadline?: boolean
}

// Nobody reads these errors, and their stacks take most of the time.
Error.stackTraceLimit = 0

const play = ({ peer, scenario, keepsDeadline }: Job): Effect.Effect<unknown, unknown> =>
  Effect.flatMap(checkScenario(scenario), (setup) => {
    const { client, usesPromises }: Peer = peers[peer]
    const clock = new VirtualClock()
    virtualiseGlobals(clock, setup.seed)
    return inVirtualTime(setup, keepsDeadline ? lateIsLost(client) : client, { clock, awaitsPromises: usesPromises })
  })

process.on("message", (job: Job) => void Effect.runPromise(play(job)).then((result) => process.send!(result)))
