import type * as Journal from "@seawall/core/Journal"
import { withoutCredentials } from "../tools/credentials.ts"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Option from "effect/Option"
import { mkdirSync, rmSync, statSync } from "node:fs"
import { dirname } from "node:path"
import { asEnding, Ending, refusal, statuses } from "../Ending.ts"
import type { Undecided } from "../run/Checker.ts"
import { printFile } from "../run/output.ts"
import { type Job, retry } from "../run/retry.ts"
import { Stopped } from "../run/Stopped.ts"
import { outputFile, quoted, Recorded, withJournal, withoutOutput } from "./open.ts"

type Failure = Stopped | Ending | Undecided | Journal.RunError

const sizeOf = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.size

const provesNothingDone = (error: Failure): boolean =>
  error instanceof Stopped
    ? !error.unsettled
    : error instanceof Ending && (error.status === statuses.notFound || error.status === statuses.notExecutable)

const explained = (error: Failure, key: string, directory: string): Stopped | Ending => {
  const name = quoted(key)
  const journal = (action: string): string => `seawall journal --state ${quoted(directory)} ${action} ${name}`
  const unknown = `the outcome of an earlier run of ${name} is unknown`
  const settle = `Find out, then say so with "${journal("done")}" or "${journal("absent")}".`
  switch (error._tag) {
    case "Stopped":
    case "Ending":
      return error
    case "OutcomeUnknownError":
      return refusal(`${unknown}, so it was not run again. ${settle}`)
    case "Undecided":
      return refusal(`${unknown}, and the check cannot tell: ${error.why}. ${settle}`)
    case "KeyReusedError":
      return refusal(`the key ${name} belongs to another command. Use a new key, or "${journal("forget")}".`)
    case "UnrecordedResultError":
      return refusal(`the command succeeded, but the journal could not record that. Run "${journal("done")}".`)
    default:
      return refusal(error.message)
  }
}

const recording = (job: Job, file: string): Effect.Effect<Recorded, Stopped | Ending> =>
  Effect.try({ try: () => mkdirSync(dirname(file), { recursive: true, mode: 0o700 }), catch: asEnding }).pipe(
    Effect.zipRight(retry(job, { file, hold: job.options.holdStdout, durable: true })),
    Effect.map((success) => ({ ...withoutOutput, outputBytes: success === "ran" ? (sizeOf(file) ?? 0) : 0 })),
    Effect.onExit((exit) =>
      Exit.isSuccess(exit) && exit.value.outputBytes > 0
        ? Effect.void
        : Effect.sync(() => rmSync(file, { force: true }))
    )
  )

const once = (
  journal: Journal.Service,
  key: string,
  { argv, checker, options, session }: Job,
  operation: Effect.Effect<Recorded, Stopped | Ending>
): Effect.Effect<Recorded, Failure> =>
  Effect.gen(function* () {
    const before = Option.getOrUndefined(yield* journal.get(key))?.state
    if (before === "running") {
      const message = `waiting for another run of ${quoted(key)}. If that one was killed, this takes up to 30 s.`
      session.say({ event: "waiting", key, message })
    } else if (before === "unknown" && checker) {
      session.say({
        event: "check",
        key,
        message: `an earlier run of ${quoted(key)} may have taken effect, so checking.`
      })
    }
    const run = (lookup?: Effect.Effect<Option.Option<Recorded>>): Effect.Effect<Recorded, Failure> =>
      journal.run(operation, {
        key,
        schema: Recorded,
        input: withoutCredentials(argv),
        idempotent: options.idempotent,
        wait: options.deadline,
        notApplied: provesNothingDone,
        lookup,
        lookupLag: checker?.lag
      })
    return yield* checker ? checker.withLookup(withoutOutput, run) : run()
  })

/** Runs the job once for its key. Every later run only prints what that one printed. */
export const journalled = (job: Job, key: string, directory: string): Effect.Effect<void, Stopped | Ending> => {
  const file = outputFile(directory, key)
  let ran = false
  const operation = Effect.suspend(() => {
    ran = true
    return recording(job, file)
  })

  return withJournal(directory, (journal) => once(journal, key, job, operation)).pipe(
    Effect.catchAllCause((cause) => {
      // The journal puts an earlier run's doubt before this run's own failure, whose status is the one to mirror.
      const last = Array.from(Cause.failures(cause)).at(-1)
      return last ? Effect.fail(explained(last, key, directory)) : Effect.failCause(Cause.stripFailures(cause))
    }),
    Effect.flatMap(({ outputBytes }) => {
      const message = `${quoted(key)} is done already${outputBytes === 0 ? ", and has no recorded output" : ""}.`
      if (!ran) job.session.say({ event: "replay", key, message })
      if (outputBytes === 0 || (ran && !job.options.holdStdout)) return Effect.void
      return sizeOf(file) === outputBytes
        ? printFile(file)
        : refusal(`${quoted(key)} is done, but its output in ${file} is missing or has been changed.`)
    })
  )
}
