import * as Command from "@effect/cli/Command"
import * as Effect from "effect/Effect"
import { Ending, statuses } from "../Ending.ts"
import { Wrapped } from "../parsing/Subcommand.ts"
import { option, positiveDuration } from "../parsing/values.ts"
import { makeSupervisor } from "../process/Supervisor.ts"

export const run = Command.make(
  "run",
  { timeout: option("timeout", positiveDuration, "The limit on one attempt.") },
  ({ timeout }) =>
    Effect.scoped(
      Effect.gen(function* () {
        const supervisor = yield* makeSupervisor(5000)
        const { status, timedOut } = yield* supervisor.execute({ argv: yield* Wrapped, stdin: 0, timeout })
        return yield* new Ending({ status: timedOut ? statuses.timedOut : status })
      })
    )
).pipe(Command.withDescription("Runs a command."))
