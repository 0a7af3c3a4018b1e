import type * as Command from "@effect/cli/Command"
import type { NonEmptyReadonlyArray } from "effect/Array"
import * as Context from "effect/Context"

/** The command after `--`. It bypasses the parser, so none of it can be read as an option of ours. */
export class Wrapped extends Context.Tag("Wrapped")<Wrapped, NonEmptyReadonlyArray<string>>() {}

// A Command is invariant in its name and its options, so a list of different ones has no narrower type.
// oxlint-disable-next-line typescript/no-explicit-any
export type AnyCommand = Command.Command<any, Wrapped, unknown, any>

export interface Subcommand {
  /** The first sentence of its description is its line in the list of commands. */
  readonly command: AnyCommand
  /** Whether its arguments end with a command to run. */
  readonly wraps?: boolean
  /** What follows the options in the usage line. */
  readonly operands?: string
  readonly examples?: ReadonlyArray<string>
}
