import type { NonEmptyReadonlyArray } from "effect/Array"
import type { Subcommand } from "./parsing/Subcommand.ts"
import { run } from "./run/command.ts"
import { simulate } from "./simulate/command.ts"

export const subcommands: NonEmptyReadonlyArray<Subcommand> = [
  { command: run, wraps: true, operands: "-- command [args...]" },
  simulate
]
