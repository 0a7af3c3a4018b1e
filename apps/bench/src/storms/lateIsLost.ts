import { durationOf } from "#compat/duration"
import type { Client } from "@seawall/testing/simulator/Client"
import { Duration, Effect } from "effect"

/** Counts a call that succeeds after the scenario's deadline as lost, for clients that know of no deadline. */
export const lateIsLost =
  (client: Client): Client =>
  (link) =>
    Effect.map(client(link), (caller) => (call, finish) => {
      // The millisecond allows for rounding in a client that does keep the deadline.
      const due = link.timers.now() + Duration.toMillis(durationOf(link.setup.policy.deadline ?? Infinity)) + 1
      caller(call, (loss) => finish(loss ?? (link.timers.now() > due ? "late" : undefined)))
    })
