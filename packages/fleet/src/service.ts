// The fleet's only use of fibers and scopes. All else runs on callbacks.
import { logWarning } from "#compat/log"
import { awaitGiven, type Fleet } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import { SharedGates } from "./gate/sharedGates.ts"
import type { Store } from "./store.ts"

const unnamed = logWarning(
  'Seawall: a policy without a "name" shares nothing through the store. Give it the same name in every process.'
)

/** Lets policies join through `store`. Without a name, unrelated policies would share a circuit, so they stay apart. */
export const fleetOn = (store: Store): (typeof Fleet)["Service"] => ({
  join: (gates) => {
    const { name } = gates.settings
    if (!name) return unnamed
    const joined = Effect.acquireRelease(
      Effect.sync(() => new SharedGates(name, store, gates).membership),
      (membership) => awaitGiven<void>((done) => membership.leave(done))
    )
    return Effect.flatMap(joined, (membership) => awaitGiven<void>((done) => membership.whenJoined(done)))
  }
})
