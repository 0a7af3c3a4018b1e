import type { Timers } from "@seawall/core/adapter"
import type { NoteCache } from "./notes.ts"
import type { StoreClient } from "./store.ts"

/** One policy's place in the fleet that shares its name, as the shared parts see it. */
export interface Member {
  readonly name: string
  readonly timers: Timers
  readonly store: StoreClient
  readonly notes: NoteCache
  /** Whether the store is within reach. */
  readonly isUp: boolean
  /** How many there were when the store last counted. */
  readonly members: number
}
