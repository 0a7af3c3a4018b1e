import type { Engine } from "@seawall/core/adapter"
import type { NonEmptyReadonlyArray } from "effect/Array"
import type { Waits } from "../backoff.ts"
import type { Session } from "../Session.ts"
import type { Checker } from "./Checker.ts"
import type { Input } from "./input.ts"
import type { RunOptions } from "./options.ts"
import type { Program } from "./program.ts"

/** One `seawall run`: its command, and all that its attempts share. */
export interface Job {
  readonly argv: NonEmptyReadonlyArray<string>
  readonly program: Program
  readonly options: RunOptions
  readonly waits: Waits
  readonly session: Session
  readonly engine: Engine
  readonly checker: Checker | undefined
  readonly input: Input
}
