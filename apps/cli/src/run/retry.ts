import { Diagnosed, type Plan, spoken } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import type * as Option from "effect/Option"
import { throttledWait } from "../backoff.ts"
import { Ending } from "../Ending.ts"
import { type Attempt, doneBefore, makeAttempt } from "./attempt.ts"
import { type Undecided, unrecognised } from "./Checker.ts"
import type { Job } from "./Job.ts"
import { replaceOutput } from "./lostOutput.ts"
import { openOutput, type OutputOptions } from "./output.ts"
import { type Cause, type Progress, type Reason, signalled, type Stopped, stopped } from "./Stopped.ts"
import { describe, fieldsOf, judge } from "./verdict.ts"

/** How the work came to be known as done. */
type Success = "attempt" | "check" | "deleted" | "duplicate"

const endings: Record<Exclude<Success, "attempt">, string> = {
  check: "the check shows that it is done.",
  deleted: "it is gone, so an earlier attempt deleted it.",
  duplicate: "it exists, so an earlier attempt created it."
}

const inputRemedy = "Use a file or --replay-stdin, or </dev/null if it needs no input."

const inputUsedUp: Reason = {
  _tag: "Reason",
  reason: "input used up",
  advice: `It reads from a pipe, so another attempt may lack that input. ${inputRemedy}`,
  vital: true
}

const starved: Reason = {
  ...inputUsedUp,
  advice: `Its retry was stopped, as it may lack input that the pipe on stdin held. ${inputRemedy}`,
  cutsAttempt: true
}

/**
 * Runs the command on the policy, which does the waiting and applies the rule for writes. Gives whether the output is
 * the result's. `unsure` says that an earlier run may have done the work.
 */
export const retry = (
  job: Job,
  output: OutputOptions,
  unsure: boolean = false
): Effect.Effect<boolean, Stopped | Ending> => {
  const { checker, engine, input, options, program, session, waits } = job
  const { attempts } = waits
  const progress: Progress = {
    attempts: 0,
    verdict: undefined,
    failedAt: 0,
    running: false,
    inDoubt: false,
    everUnsure: unsure
  }
  const deadline = performance.now() + (options.deadline ?? Infinity)
  let current: Attempt | undefined
  const readsStdin = program.instructions.some((instruction) => instruction.readsStdin)
  let lacksInput = false
  let checked = false

  const attempt = (number: number): Effect.Effect<Success, Diagnosed | Reason | Undecided | Ending> =>
    Effect.gen(function* () {
      if ((number > 1 || options.checkFirst) && checker && !checked && (yield* checker.isDone)) return "check"
      if (lacksInput) return yield* Effect.fail(inputUsedUp)

      current = makeAttempt(job, output)
      Object.assign(progress, { attempts: number, running: true })
      checked = false
      const seen = yield* Effect.catchTag(current.run, "Starved", () => Effect.fail(starved))
      if (seen.status === 0 && !seen.timedOut) return "attempt"

      const verdict = judge(program.instructions, seen, options)
      const { diagnosis = unrecognised, inDoubt, stop } = verdict
      Object.assign(progress, { verdict, inDoubt, running: false, failedAt: performance.now() })
      const done = progress.everUnsure ? doneBefore(job, verdict, seen.stderr) : undefined
      if (done) return done
      if (stop) return yield* Effect.fail<Reason>({ _tag: "Reason", ...stop })
      progress.everUnsure ||= verdict.diagnosis?.mayHaveApplied ?? true

      if (number < attempts && (checker || !inDoubt)) lacksInput = yield* input.isUsedUp(readsStdin)
      if (lacksInput && !checker) return yield* Effect.fail(inputUsedUp)
      // A wait that is only a guess must leave time for the retry.
      const guess = Math.min(throttledWait(waits, number - 1), (deadline - performance.now()) / 2)
      const retryAfter =
        diagnosis.retryAfter ?? (diagnosis.tag === "RateLimitError" ? Math.max(0, Math.round(guess)) : undefined)
      // The user's rules have had their say, so the policy needs only the hint and the doubt.
      return yield* Effect.fail(new Diagnosed({ ...unrecognised, retryAfter, mayHaveApplied: inDoubt }))
    })

  const failure = (): string => `attempt ${progress.attempts} of ${attempts} ${describe(progress.verdict!)}.`

  const onRetry: Plan<Success>["onRetry"] = (_, planned) => {
    // The policy repeats a write only once nothing is in doubt.
    progress.inDoubt = false
    // The time that a check has taken counts towards the wait.
    const wait = checked ? Math.max(0, Math.round(planned - (performance.now() - progress.failedAt))) : planned
    const asked = progress.verdict?.diagnosis?.retryAfter ? ", as the server asks" : ""
    const next = `Retrying ${wait === 0 ? "now" : `in ${spoken(wait)}`}${asked}.`
    const message = `${checked ? "the check shows that nothing was created." : failure()} ${next}`
    session.say({ event: "retry", attempt: progress.attempts, attempts, ...fieldsOf(progress.verdict!), wait, message })
  }

  const narrated = (
    lookup: Effect.Effect<Option.Option<Success>>,
    lag: number
  ): Effect.Effect<Option.Option<Success>> =>
    Effect.gen(function* () {
      if (!checked && progress.verdict) {
        const message = `${failure()} It may have taken effect, so checking${lag > 0 ? ` for up to ${spoken(lag)}` : ""}.`
        session.say({ event: "check", attempt: progress.attempts, ...fieldsOf(progress.verdict), message })
      }
      checked = true
      return yield* lookup
    })

  const call = (plan: Plan<Success>): Effect.Effect<Success, Cause | Ending> =>
    engine.execute({ ...plan, write: true, deadline: options.deadline, onRetry }, ({ number }) => attempt(number))

  const attempted = checker
    ? checker.withLookup(Effect.succeed<Success>("check"), (lookup) =>
        call({ lookup: narrated(lookup, checker.lag), lookupLag: checker.lag })
      )
    : call({})

  const succeeded = (by: Success): Effect.Effect<boolean, Ending> => {
    const message = by === "attempt" ? `attempt ${progress.attempts} succeeded.` : endings[by]
    if (by !== "attempt" || progress.attempts > 1)
      session.say({ event: "done", attempt: progress.attempts, by, message })
    if (by === "attempt") return Effect.succeed(true)
    // A delete has no result, and opening the output anew drops what its failed attempt printed.
    return by === "deleted" ? Effect.as(Effect.scoped(openOutput(output)), true) : replaceOutput(job, output)
  }

  const failed = (error: Cause | Ending): Stopped | Ending => {
    if (error instanceof Ending) return error.bySignal ? signalled(error.status, progress) : error
    if (progress.running) progress.inDoubt = current!.inDoubt()
    // The policy gives up, where it would otherwise stay in doubt, only after the check has found nothing.
    else if (error._tag === "GaveUpError" || error === inputUsedUp) progress.inDoubt = false
    // What is reported is the failure before the retry that was stopped.
    if (error === starved) Object.assign(progress, { attempts: progress.attempts - 1, running: false })
    return stopped(error, progress, checker !== undefined)
  }

  return attempted.pipe(Effect.flatMap(succeeded), Effect.raceFirst(session.stopped), Effect.mapError(failed))
}
