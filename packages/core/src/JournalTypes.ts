import type { DurationInput } from "#compat/duration"
import type { Codec } from "#compat/schema"
import type { Effect } from "effect/Effect"
import type { Option } from "effect/Option"
import type { Stream } from "effect/Stream"
import type { OutcomeUnknownError } from "./Errors.ts"
import type {
  JournalRecordError,
  JournalStoreError,
  KeyReusedError,
  StillRunningError,
  UnrecordedResultError
} from "./JournalErrors.ts"
import type { WriteOptions } from "./Options.ts"

/** Keeps one text per key, without interpreting it. Its methods are called concurrently. */
export interface Store {
  /** The key's record, and the store's own time in epoch milliseconds. */
  read(key: string): Effect<{ readonly record: string | undefined; readonly now: number }, JournalStoreError>
  /** Atomically and durably puts `next` in place of `expected`, or says false. `undefined` is no record. */
  swap(key: string, expected: string | undefined, next: string | undefined): Effect<boolean, JournalStoreError>
  /** Every record, in any order. */
  readonly records: Stream<{ readonly record: string; readonly location: string }, JournalStoreError>
  /** Where a person finds the key's record. */
  locate(key: string): string
}

export interface Options {
  /** How long a claim stands unless it is renewed, and so how soon a crash shows. Default 30 seconds. */
  readonly lease?: DurationInput | undefined
  /** How long a result is kept. After that its key runs again. By default, for ever. */
  readonly retention?: DurationInput | undefined
}

export interface RunOptions<A, I = A, E = unknown, R = never>
  extends Pick<WriteOptions<A, E, R>, "lookup" | "lookupLag" | "idempotent" | "ifExists">, Pick<Options, "retention"> {
  /** Names the operation: any text but the empty one. */
  readonly key: string
  /** Encodes the result as JSON. `Schema.Void` keeps none. */
  readonly schema: Codec<A, I, R>
  /** What the operation acts on. The key is refused with any other input. Only a digest is stored. */
  readonly input?: unknown
  /** Names your own errors that prove that nothing was applied, so that they free the key. */
  readonly notApplied?: ((error: E) => boolean) | undefined
  /** How long to wait for another caller's run of this key. By default, until it ends. */
  readonly wait?: DurationInput | undefined
}

export interface ToolOptions<A, I = A, E = unknown, R = never> extends Omit<RunOptions<A, I, E, R>, "key" | "input"> {
  /** The tool's name. */
  readonly name: string
  /** Names the user's message that the agent is answering, among all conversations. A new one runs the tool again. */
  readonly turn: string
  /** The arguments that tell one action from another. Leave out free text, which a model words anew each time. */
  readonly input: unknown
}

/** What a tool gives the model in place of a result that was lost. */
export interface MayHaveHappened {
  readonly outcome: "unknown"
  /** Tells the model not to try again. */
  readonly message: string
  /** The error, for your logs. It is left out of JSON, so the model does not see it. */
  readonly cause?: unknown
}

export interface Entry {
  readonly key: string
  readonly state: "running" | "done" | "unknown"
  readonly startedAt: Date
  /** When it became done or unknown. */
  readonly endedAt?: Date | undefined
  readonly expiresAt?: Date | undefined
  /** Why the outcome is unknown. */
  readonly reason?: string | undefined
  /** The encoded result. `get` gives it, and `list` leaves it out. */
  readonly result?: unknown
}

export interface Listing {
  /** Oldest first. */
  readonly entries: ReadonlyArray<Entry>
  readonly unreadable: ReadonlyArray<JournalRecordError>
}

/** What became of an unknown outcome. `result` is in its encoded form, as JSON holds it. */
export type Resolution = { readonly applied: true; readonly result?: unknown } | { readonly applied: false }

/** Every error that `run` adds to an operation's own. */
export type RunError =
  | KeyReusedError
  | StillRunningError
  | OutcomeUnknownError
  | UnrecordedResultError
  | JournalStoreError
  | JournalRecordError

export interface Service {
  /** Runs the operation once for its key. Every later call gets the recorded result. */
  run<A, I, E, R, R2 = never>(
    operation: Effect<A, E, R>,
    options: RunOptions<A, I, NoInfer<E>, R2>
  ): Effect<A, E | RunError, R | R2>
  /** Runs an agent's tool once for its name, turn and input. A run that may have been applied does not fail. */
  tool<A, I, E, R, R2 = never>(
    operation: Effect<A, E, R>,
    options: ToolOptions<A, I, NoInfer<E>, R2>
  ): Effect<A | MayHaveHappened, E | RunError, R | R2>
  get(key: string): Effect<Option<Entry>, JournalStoreError | JournalRecordError>
  readonly list: Effect<Listing, JournalStoreError>
  /** Settles an unknown entry. It says false, and changes nothing, for an entry in any other state. */
  resolve(key: string, resolution: Resolution): Effect<boolean, JournalStoreError | JournalRecordError>
  /** Drops a done entry, so that its key runs again. It says false, and changes nothing, for any other. */
  forget(key: string): Effect<boolean, JournalStoreError | JournalRecordError>
  /** Drops the done entries that are past their retention or `olderThan`, and counts them. */
  expire(options?: { readonly olderThan?: DurationInput | undefined }): Effect<number, JournalStoreError>
}
