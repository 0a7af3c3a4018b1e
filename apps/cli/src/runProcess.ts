import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { asEnding, type Status } from "./Ending.ts"
import { dispatch } from "./parsing/dispatch.ts"
import type { Subcommand } from "./parsing/Subcommand.ts"
import { exit } from "./process/exit.ts"
import { queueOnStderr } from "./process/write.ts"

const end = (error: unknown): Effect.Effect<Status> => {
  const { complaint, status } = asEnding(error)
  const line = complaint === undefined ? "" : `seawall: ${complaint}\n`
  return Effect.promise(() => queueOnStderr(line).then(() => status))
}

/** Runs the subcommand that the arguments name, and ends the process. */
export const runProcess = (subcommands: ReadonlyArray<Subcommand>): void =>
  void Effect.runFork(
    Effect.suspend(() => dispatch(subcommands, process.argv.slice(2))).pipe(
      Effect.as(0),
      Effect.catchAllCause((cause) => end(Cause.squash(cause))),
      Effect.map(exit)
    )
  )
