import type { NonEmptyReadonlyArray } from "effect/Array"
import { explain } from "./explain.ts"
import { journal } from "./journal/command.ts"
import type { Subcommand } from "./parsing/Subcommand.ts"
import { plan } from "./plan.ts"
import { run } from "./run/command.ts"
import { simulate } from "./simulate/command.ts"
import { wait } from "./wait.ts"

export const subcommands: NonEmptyReadonlyArray<Subcommand> = [run, wait, plan, explain, journal, simulate]
