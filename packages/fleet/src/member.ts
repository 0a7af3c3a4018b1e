import type { Timers } from "@seawall/core/adapter"
import type { NoteCache } from "./notes.ts"
import type { StoreClient } from "./store.ts"

/** What a member goes by when it must divide a limit with the others, and cannot ask the store. */
export interface Peers {
  /** How many members there were when the store last counted. */
  readonly members: number
  /** This one's position among them, from 0, if it was told. */
  readonly seat: number | undefined
  /** How far the store's clock is ahead of this member's. */
  readonly clockOffset: number
  /** When the store went out of reach. */
  readonly downAt: number
}

/** One policy's place in the fleet that shares its name, as the shared parts see it. */
export interface Member extends Peers {
  readonly name: string
  readonly timers: Timers
  readonly store: StoreClient
  readonly notes: NoteCache
  /** Whether the store is within reach. */
  readonly isUp: boolean
}
