import type { NonEmptyReadonlyArray } from "effect/Array"
import type * as Effect from "effect/Effect"
import type { Given, Parameters } from "./values.ts"

export interface Subcommand<P extends Parameters = Parameters> {
  readonly name: string
  /** Its first sentence is the line in the list of commands. */
  readonly description: string
  readonly parameters: P
  /** Whether its arguments end with `--` and a command to run. */
  readonly wraps?: boolean
  /** What follows the options in the usage line. */
  readonly operands?: string
  readonly examples: ReadonlyArray<string>
  run(given: Given<P>, command: NonEmptyReadonlyArray<string>): Effect.Effect<void, unknown>
}
