import * as Data from "effect/Data"

/** A real-time signal has no name, and goes by its number. */
export type Signal = NodeJS.Signals | `SIG${number}`

/** How a process ended: with an exit code, or by a signal. */
export type Status = number | Signal

/** The statuses that are Seawall's own. From 124 up they are those of `timeout`, `env` and the shells. */
export const statuses = { usage: 2, timedOut: 124, refused: 125, notExecutable: 126, notFound: 127 } as const

/** A command fails with this to end the process. The `complaint` goes to stderr, even with `--quiet`. */
export class Ending extends Data.TaggedError("Ending")<{
  readonly status: Status
  readonly complaint?: string | undefined
  /** Seawall itself was told to stop. */
  readonly bySignal?: boolean
}> {}

export const usageError = (complaint: string): Ending => new Ending({ status: statuses.usage, complaint })

/** Seawall itself cannot go on. */
export const refusal = (complaint: string): Ending => new Ending({ status: statuses.refused, complaint })

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export const asEnding = (error: unknown): Ending => (error instanceof Ending ? error : refusal(messageOf(error)))
