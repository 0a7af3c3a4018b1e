import { Diagnosed, type Engine, type Plan, spoken } from "@seawall/core/adapter"
import { creates } from "../tools/creates.ts"
import { stepsOf } from "../tools/steps.ts"
import type { NonEmptyReadonlyArray } from "effect/Array"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { Ending } from "../Ending.ts"
import type { Session } from "../Session.ts"
import { type Checker, type Undecided, unrecognised } from "./Checker.ts"
import type { Input } from "./input.ts"
import type { RunOptions } from "./options.ts"
import { openOutput, type OutputOptions } from "./output.ts"
import { type Progress, type Reason, type Stopped, stopped } from "./Stopped.ts"
import { describe, fieldsOf, judge } from "./verdict.ts"

export interface Job {
  readonly argv: NonEmptyReadonlyArray<string>
  readonly options: RunOptions
  readonly attempts: number
  readonly session: Session
  readonly engine: Engine
  readonly checker: Checker | undefined
  readonly input: Input
}

/** "ran" if an attempt succeeded, and "found" if the check showed that a failed one had done the work. */
export type Success = "ran" | "found"

const inputUsedUp: Reason = {
  _tag: "Reason",
  reason: "input used up",
  advice:
    "It has read from a pipe, so another attempt would lack that input. Use a file or, for stdin, --replay-stdin.",
  vital: true
}

/** Runs the command on the policy, which does the waiting and applies the rule for writes. */
export const retry = (job: Job, output: OutputOptions): Effect.Effect<Success, Stopped | Ending> => {
  const { argv, attempts, checker, engine, input, options, session } = job
  const steps = stepsOf(argv)
  const progress: Progress = {
    attempts: 0,
    verdict: undefined,
    failedAt: 0,
    running: false,
    inDoubt: false,
    everUnsure: false
  }
  let lacksInput = false
  let warned = false
  let checked = false

  const execute = Effect.scoped(
    Effect.flatMap(Effect.all([input.open, openOutput(output)]), ([stdin, stdout]) =>
      session.execute({ argv, stdin, stdout, timeout: options.timeout })
    )
  )

  const inspectInput = Effect.map(input.supply, (supply) => {
    lacksInput ||= supply === "used up"
    if (supply !== "unsure" || warned) return
    warned = true
    const message = "stdin cannot be rewound, so a retry lacks whatever was read. Give --replay-stdin or </dev/null."
    session.say({ event: "warning", message, vital: true })
  })

  const attempt = (number: number): Effect.Effect<Success, Diagnosed | Reason | Undecided | Ending> =>
    Effect.gen(function* () {
      if (number > 1 && checker && !checked && (yield* checker.isDone)) return "found"
      if (lacksInput) return yield* Effect.fail(inputUsedUp)

      // This stands if the deadline cuts the attempt.
      Object.assign(progress, { attempts: number, running: true, inDoubt: !options.idempotent && steps.some(creates) })
      checked = false
      const result = yield* execute
      if (result.status === 0 && !result.timedOut) return "ran"

      const verdict = judge(steps, result, options)
      const { diagnosis = unrecognised, inDoubt, stop } = verdict
      Object.assign(progress, { verdict, inDoubt, running: false, failedAt: performance.now() })
      if (stop) return yield* Effect.fail<Reason>({ _tag: "Reason", ...stop })
      progress.everUnsure ||= verdict.diagnosis?.mayHaveApplied ?? true

      if (number < attempts && (checker || !inDoubt)) yield* inspectInput
      if (lacksInput && !checker) return yield* Effect.fail(inputUsedUp)
      // The user's rules have had their say, so the policy needs only the hint and the doubt.
      const retryAfter = diagnosis.retryAfter
      return yield* Effect.fail(new Diagnosed({ ...unrecognised, retryAfter, mayHaveApplied: inDoubt }))
    })

  const failure = (): string => `attempt ${progress.attempts} of ${attempts} ${describe(progress.verdict!)}.`

  const onRetry: Plan<Success>["onRetry"] = ({ retryAfter }, planned) => {
    // The time that a check has taken counts towards the wait.
    const wait = checked ? Math.max(0, Math.round(planned - (performance.now() - progress.failedAt))) : planned
    const next = `Retrying ${wait === 0 ? "now" : `in ${spoken(wait)}`}${retryAfter ? ", as the server asks" : ""}.`
    const message = `${checked ? "the check shows that nothing was created." : failure()} ${next}`
    session.say({ event: "retry", attempt: progress.attempts, attempts, ...fieldsOf(progress.verdict!), wait, message })
  }

  const narrated = (
    lookup: Effect.Effect<Option.Option<Success>>,
    lag: number
  ): Effect.Effect<Option.Option<Success>> =>
    Effect.gen(function* () {
      if (!checked) {
        const message = `${failure()} It may have taken effect, so checking${lag > 0 ? ` for up to ${spoken(lag)}` : ""}.`
        session.say({ event: "check", attempt: progress.attempts, ...fieldsOf(progress.verdict!), message })
      }
      checked = true
      return yield* lookup
    })

  const call = (plan: Plan<Success>): Effect.Effect<Success, Parameters<typeof stopped>[0] | Ending> =>
    engine.execute({ ...plan, write: true, deadline: options.deadline, onRetry }, ({ number }) => attempt(number))

  return (
    checker
      ? checker.withLookup<Success, Success, Parameters<typeof stopped>[0] | Ending>("found", (lookup) =>
          call({ lookup: narrated(lookup, checker.lag), lookupLag: checker.lag })
        )
      : call({})
  ).pipe(
    Effect.tap((success) => {
      if (success === "ran" && progress.attempts === 1) return
      const message =
        success === "ran"
          ? `attempt ${progress.attempts} succeeded.`
          : "the check shows that it is done, but the command's own output may be missing."
      session.say({ event: "done", attempt: progress.attempts, by: success === "ran" ? "attempt" : "check", message })
    }),
    Effect.mapError((error) => {
      if (error instanceof Ending) return error
      // The policy gives up, where it would otherwise stay in doubt, only after the check has found nothing.
      if (error._tag === "GaveUpError" || error === inputUsedUp) progress.inDoubt = false
      return stopped(error, progress, checker !== undefined)
    })
  )
}
