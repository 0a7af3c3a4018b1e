// The fleet's only use of fibers and scopes. All else runs on callbacks.
import type { Fleet } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import { SharedGates } from "./gate/sharedGates.ts"
import type { Store } from "./store.ts"

const unnamed = Effect.logWarning(
  'Seawall: a policy without a "name" shares nothing through the store. Give it the same name in every process.'
)

const until = (wait: (done: () => void) => void): Effect.Effect<void> =>
  Effect.async((resume) => wait(() => resume(Effect.void)))

/** Lets policies join through `store`. Without a name, unrelated policies would share a circuit, so they stay apart. */
export const fleetOn = (store: Store): Fleet["Type"] => ({
  join: (gates) => {
    const { name } = gates.settings
    if (!name) return unnamed
    const joined = Effect.acquireRelease(
      Effect.sync(() => new SharedGates(name, store, gates).membership),
      (membership) => until((done) => membership.leave(done))
    )
    return Effect.flatMap(joined, (membership) => until((done) => membership.whenJoined(done)))
  }
})
