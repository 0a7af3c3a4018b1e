import { Diagnosed, type Engine, spoken } from "@seawall/core/adapter"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { retryDefaults } from "@seawall/kernel/control/retry"
import * as Data from "effect/Data"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import type * as Option from "effect/Option"
import { Ending } from "../Ending.ts"
import type { Session } from "../Session.ts"
import { runCheck } from "./check.ts"
import type { RunOptions } from "./options.ts"
import { describeFault } from "./verdict.ts"

/** The check could not tell, as often as it was asked. */
export class Undecided extends Data.TaggedError("Undecided")<{ readonly why: string }> {}

export interface Checker {
  readonly lag: number
  /** Whether the operation is done. While the check cannot tell, it alone is repeated, on the same backoff. */
  readonly isDone: Effect.Effect<boolean, Undecided | Ending>
  /** What the check printed, if its last answer was done. */
  output(): Buffer | undefined
  /**
   * Gives `use` the check as the lookup of a policy or a journal. Those would go on asking after it has failed, so here its
   * failure ends `use`.
   */
  withLookup<F, A, E>(
    found: Effect.Effect<F, Ending>,
    use: (lookup: Effect.Effect<Option.Option<F>>) => Effect.Effect<A, E>
  ): Effect.Effect<A, E | Undecided | Ending>
}

/** The policy's word for a failure that Seawall does not recognise. */
export const unrecognised: Diagnosis = { tag: "ServerError", retryable: true, mayHaveApplied: false }

export const makeChecker = (session: Session, engine: Engine, script: string, options: RunOptions): Checker => {
  const lag = options.checkLag ?? retryDefaults.lookupLag
  let why = "it had no time to answer"
  let printed: Buffer | undefined

  const once = Effect.flatMap(runCheck(session, script, options.timeout), ({ finding, output }) => {
    printed = finding === "done" ? output : undefined
    if (typeof finding === "string") return Effect.succeed(finding === "done")
    const { diagnosis = unrecognised, unclear } = finding
    why = finding.diagnosis ? `${unclear} with ${describeFault(diagnosis)}` : unclear
    return Effect.fail(new Diagnosed(diagnosis))
  })
  const onRetry = (_: Diagnosis, wait: number): void =>
    session.say({
      event: "check",
      finding: "unknown",
      wait,
      message: `the check cannot tell: ${why}. Checking again in ${spoken(wait)}.`
    })
  const isDone = engine
    .execute({ onRetry }, () => once)
    .pipe(Effect.mapError((error) => (error instanceof Ending ? error : new Undecided({ why }))))

  return {
    lag,
    isDone,
    output: () => printed,
    withLookup: (found, use) =>
      Effect.flatMap(Deferred.make<never, Undecided | Ending>(), (failed) => {
        const lookup = Effect.catchAll(Effect.whenEffect(found, isDone), (error) =>
          Effect.zipRight(Deferred.fail(failed, error), Effect.never)
        )
        return Effect.raceFirst(use(lookup), Deferred.await(failed))
      })
  }
}
