import type { Snapshot } from "@seawall/core/Events"
import type { CallOptions, Source, StreamOptions, Tuning, Work, WriteOptions } from "./options.ts"

export interface Controls {
  /** The policy's state as plain data, fit for a health endpoint. */
  readonly snapshot: () => Snapshot
  /** Changes the options given, and keeps the others and all state. `undefined` restores an option's default. */
  readonly update: (options: Tuning) => void
  /** Refuses every call, or those of one key, until `reset`. */
  readonly isolate: (key?: string) => void
  /** Ends `isolate`, and clears the circuits, windows and paces of every key or of one. */
  readonly reset: (key?: string) => void
  /** Leaves the store and stops any probe. Later calls reject. */
  readonly dispose: () => Promise<void>
}

export interface Policy extends Controls {
  /** Runs work that is safe to repeat. It is not repeated after a write in it that may have been applied. */
  readonly run: <A>(work: Work<A>, options?: CallOptions<NoInfer<A>>) => Promise<A>
  /** Runs work that is not safe to repeat. It goes again only if that cannot apply it twice. */
  readonly write: <A>(work: Work<A>, options?: WriteOptions<NoInfer<A>>) => Promise<A>
  /** Runs a stream. It starts again until its first element, and after that only from the `resume` option. */
  readonly stream: <A>(open: Source<A>, options?: StreamOptions<NoInfer<A>>) => AsyncIterableIterator<A>
}
