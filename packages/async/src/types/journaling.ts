import type { Entry, MayHaveHappened, Resolution } from "@seawall/core/JournalTypes"
import type { Duration } from "./duration.ts"
import type { Work } from "./options.ts"

interface Issue {
  readonly path?: ReadonlyArray<PropertyKey | { readonly key: PropertyKey }> | undefined
}

type Checked<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | { readonly issues: ReadonlyArray<Issue> }

/** The part of standardschema.dev that the journal uses. The schemas of zod, Valibot and ArkType have it. */
export interface StandardSchema<Output = unknown> {
  readonly "~standard": { readonly validate: (value: unknown) => Checked<Output> | Promise<Checked<Output>> }
}

/** A value as it comes back from JSON, where a Date is a string. */
export type AsJson<A> = A extends { toJSON(): infer Json }
  ? Json
  : A extends object
    ? { [Name in keyof A]: AsJson<A[Name]> }
    : A

export interface JournalOptions {
  /** How long a claim stands unless it is renewed, and so how soon a crash shows. Default 30 seconds. */
  readonly lease?: Duration | undefined
  /** How long a result is kept. After that its key runs again. By default, for ever. */
  readonly retention?: Duration | undefined
}

interface CommonOptions<A> extends Pick<JournalOptions, "retention"> {
  /** Ends the call. Work that has started is then in doubt. */
  readonly signal?: AbortSignal | undefined
  /** Names your own errors that prove that nothing was applied, so that they free the key. */
  readonly notApplied?: ((error: unknown) => boolean) | undefined
  /** How long to wait for another caller's run. By default, until it ends. */
  readonly wait?: Duration | undefined
  /** Asked about an earlier run of unknown outcome. What it finds is the result. Nothing means absent. */
  readonly lookup?: Work<A | null | undefined> | undefined
  /** How long a write may take to show in `lookup`. Default 30 seconds. */
  readonly lookupLag?: Duration | undefined
  /** Declares the name unique. It gives the result if a duplicate error follows a run of unknown outcome. */
  readonly ifExists?: Work<A> | undefined
  /** Declares that a second run does no harm. */
  readonly idempotent?: boolean | undefined
}

export interface RunOptions<A = unknown> extends CommonOptions<A> {
  /** Names the operation: any text but the empty one. */
  readonly key: string
  /** What the operation acts on. The key is refused with any other input. Only a digest is stored. */
  readonly input?: unknown
}

export interface ToolOptions<A = unknown> extends CommonOptions<A> {
  /** The tool's name. */
  readonly name: string
  /** Names the user's message that the agent is answering, among all conversations. A new one runs the tool again. */
  readonly turn: string
  /** The arguments that tell one action from another. Leave out free text, which a model words anew each time. */
  readonly input: unknown
}

interface CheckedBy<Output> {
  /** Checks the result as it comes back from JSON, for the first caller too. Its output is what they get. */
  readonly schema: StandardSchema<Output>
}

export type { Entry, MayHaveHappened }

export type JournalError<Tag extends string, Details> = Error & { readonly _tag: Tag } & Readonly<Details>

export type RecordError = JournalError<
  "JournalRecordError",
  { reason: "damaged" | "newer" | "schema"; location: string }
>

export interface Journal {
  /** Runs the work once for its key. Every later call gets the recorded result. */
  run<A, Output>(work: Work<A>, options: RunOptions<NoInfer<A>> & CheckedBy<Output>): Promise<Output>
  run<A>(work: Work<A>, options: RunOptions<NoInfer<A>>): Promise<AsJson<A>>
  /** Runs an agent's tool once for its name, turn and input. A run that may have been applied does not reject. */
  tool<A, Output>(
    work: Work<A>,
    options: ToolOptions<NoInfer<A>> & CheckedBy<Output>
  ): Promise<Output | MayHaveHappened>
  tool<A>(work: Work<A>, options: ToolOptions<NoInfer<A>>): Promise<AsJson<A> | MayHaveHappened>
  get(key: string): Promise<Entry | undefined>
  /** The entries, oldest first, and an error for each record that cannot be read. */
  list(): Promise<{ readonly entries: ReadonlyArray<Entry>; readonly unreadable: ReadonlyArray<RecordError> }>
  /** Settles an unknown entry. It says false, and changes nothing, for an entry in any other state. */
  resolve(key: string, resolution: Resolution): Promise<boolean>
  /** Drops a done entry, so that its key runs again. It says false, and changes nothing, for any other. */
  forget(key: string): Promise<boolean>
  /** Drops the done entries that are past their retention or `olderThan`, and counts them. */
  expire(options?: { readonly olderThan?: Duration | undefined }): Promise<number>
  /** Waits for the calls in progress, and lets go of the store. Later calls reject. */
  dispose(): Promise<void>
}
