import { isInterruptionOnly } from "#compat/cause"
import { catchCause } from "#compat/effect"
import { logWarning } from "#compat/log"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import { UnrecordedResultError } from "../JournalErrors.ts"
import type { MayHaveHappened, ToolOptions } from "../JournalTypes.ts"
import { digest } from "./fingerprint.ts"
import type { OnDoubt } from "./run.ts"

/** A model's own id for the call is left out, since it makes a new one each time that it asks. */
export const toolKey = ({
  input,
  name,
  turn
}: Pick<ToolOptions<never>, "input" | "name" | "turn">): Effect.Effect<string> =>
  Effect.map(digest([name, turn, input]), (hash) => `tool:${name}:${turn}:${hash}`)

const message =
  "This action may have happened: it was started, but its result is not known. Do not try it again, in this or any other form. Tell the user, who can check."

/** The cause is not enumerable, so that an error's own words do not reach the model. */
const mayHaveHappened = (cause: unknown): MayHaveHappened =>
  Object.defineProperty({ outcome: "unknown" as const, message }, "cause", { value: cause })

/** Told of a failure, a model tries again in other words. So a run that may have been applied never fails. */
export const answerForModel = <A, E, R>(
  key: string,
  run: (onDoubt: OnDoubt) => Effect.Effect<A, E, R>
): Effect.Effect<A | MayHaveHappened, E, R> => {
  let inDoubt = false
  return catchCause(
    run((now) => (inDoubt = now)),
    (cause): Effect.Effect<A | MayHaveHappened, E> => {
      if (!inDoubt || isInterruptionOnly(cause)) return Effect.failCause(cause)
      const error = Cause.squash(cause)
      return error instanceof UnrecordedResultError && error.key === key && error.result !== undefined
        ? Effect.as(logWarning(error.message), Redacted.value(error.result) as A)
        : Effect.succeed(mayHaveHappened(error))
    }
  )
}
