import type * as Journal from "@seawall/core/Journal"
import { withoutCredentials } from "../tools/credentials.ts"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Option from "effect/Option"
import { mkdirSync, rmSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import { asEnding, Ending, refusal, statuses } from "../Ending.ts"
import type { Undecided } from "../run/Checker.ts"
import { printFile } from "../run/output.ts"
import type { Job } from "../run/Job.ts"
import { replaceOutput } from "../run/lostOutput.ts"
import { retry } from "../run/retry.ts"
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

/** Runs `produce`, which writes the file and says whether it holds the result, and keeps the file only if so. */
const recording = <E>(file: string, produce: Effect.Effect<boolean, E>): Effect.Effect<Recorded, E | Ending> =>
  Effect.try({ try: () => mkdirSync(dirname(file), { recursive: true, mode: 0o700 }), catch: asEnding }).pipe(
    Effect.zipRight(produce),
    Effect.map((hasOutput): Recorded => (hasOutput ? { version: 1, outputBytes: sizeOf(file) ?? 0 } : withoutOutput)),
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
  operation: (unsure: boolean) => Effect.Effect<Recorded, Stopped | Ending>,
  found: Effect.Effect<Recorded, Ending>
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
      journal.run(
        Effect.suspend(() => operation(before !== undefined)),
        {
          key,
          schema: Recorded,
          input: withoutCredentials(argv),
          idempotent: options.idempotent,
          wait: options.deadline,
          notApplied: provesNothingDone,
          lookup,
          lookupLag: checker?.lag
        }
      )
    return yield* checker ? checker.withLookup(found, run) : run()
  })

/** Runs the job once for its key. Every later run only prints what that one printed. */
export const journalled = (job: Job, key: string, directory: string): Effect.Effect<void, Stopped | Ending> => {
  const { options, session } = job
  const file = outputFile(directory, key)
  let came: "by replay" | "by running" | "by the check" = "by replay"
  const operation = (unsure: boolean): Effect.Effect<Recorded, Stopped | Ending> => {
    came = "by running"
    // The journal takes an interruption for an unknown outcome, whereas the run knows if anything was in flight.
    const run = retry(job, { file, hold: options.holdStdout, durable: true }, unsure)
    return Effect.zipRight(session.mayInterrupt.close, recording(file, run))
  }
  const found = Effect.suspend(() => {
    came = "by the check"
    return recording(file, replaceOutput(job, { file, hold: true, durable: true }))
  })

  return withJournal(directory, (journal) => once(journal, key, job, operation, found)).pipe(
    Effect.ensuring(session.mayInterrupt.open),
    Effect.catchAllCause((cause) => {
      // The journal puts an earlier run's doubt before this run's own failure, whose status is the one to mirror.
      const last = Array.from(Cause.failures(cause)).at(-1)
      return last ? Effect.fail(explained(last, key, directory)) : Effect.failCause(Cause.stripFailures(cause))
    }),
    Effect.flatMap(({ outputBytes, outputLost }) => {
      const message = `${quoted(key)} is done already${outputBytes === 0 ? ", and has no recorded output" : ""}.`
      if (came !== "by running") session.say({ event: "replay", key, message })
      if (came === "by replay" && (outputLost || (outputBytes === 0 && options.checkOutput))) {
        return Effect.asVoid(replaceOutput(job, { file: join(session.directory, "held"), hold: false, durable: false }))
      }
      if (outputBytes === 0 || (came === "by running" && !options.holdStdout)) return Effect.void
      return sizeOf(file) === outputBytes
        ? printFile(file)
        : refusal(`${quoted(key)} is done, but its output in ${file} is missing or has been changed.`)
    })
  )
}
