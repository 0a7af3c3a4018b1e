import * as Effect from "effect/Effect"
import { isatty } from "node:tty"
import { type Ending, refusal } from "../Ending.ts"
import { statOf } from "../process/inherited.ts"
import { outputFailure, stdout } from "../process/write.ts"
import { creates } from "../tools/creates.ts"
import type { Job } from "./Job.ts"
import { openOutput, type OutputOptions } from "./output.ts"

/** Whether stdout goes to a program or a file, as in `id=$(…)`, and not to a terminal or /dev/null. */
const isCaptured = (): boolean => !isatty(stdout) && statOf(stdout)?.isCharacterDevice() === false

/**
 * For work that is done although no attempt printed its result. It keeps the check's output in that one's place if the
 * user asked for that, and otherwise says that there is none. Gives whether there is output.
 */
export const replaceOutput = (
  { checker, options, program, session }: Job,
  output: OutputOptions
): Effect.Effect<boolean, Ending> =>
  Effect.gen(function* () {
    if (!options.checkOutput) {
      if (!isCaptured() || (program.isTool && !options.write && !program.instructions.some(creates))) return false
      const message =
        "the command's own output may be missing, and any id with it. To print the check's, give --check-output."
      session.say({ event: "warning", message, vital: true })
      return false
    }
    const printed =
      checker?.output() ?? ((yield* Effect.orElseSucceed(checker!.isDone, () => false)) ? checker!.output() : undefined)
    if (!printed?.toString().trim()) {
      return yield* refusal("it is done, but the check gave nothing for --check-output to print, or over 4 MiB.")
    }
    const sink = yield* openOutput(output)
    yield* Effect.tryPromise({ try: async () => sink?.(printed), catch: outputFailure })
    return true
  }).pipe(Effect.scoped)
