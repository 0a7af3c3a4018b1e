import { spoken } from "@seawall/core/adapter"
import * as Resource from "@seawall/core/Resource"
import { scrub } from "@seawall/kernel/redact"
import { curlPlan } from "./tools/curl.ts"
import { rowsOf } from "./tools/rows.ts"
import { instructionsOf } from "./tools/readInstructions.ts"
import { isTool, soleTool, type Instruction } from "./tools/instructions.ts"
import { surelyCreates } from "./tools/creates.ts"
import type { NonEmptyReadonlyArray } from "effect/Array"
import * as Effect from "effect/Effect"
import { readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { isatty } from "node:tty"
import { stripVTControlCharacters } from "node:util"
import { throttledFactor } from "./backoff.ts"
import { Ending, statuses, usageError } from "./Ending.ts"
import type { Subcommand } from "./parsing/Subcommand.ts"
import { flag, type Given, option, positiveDuration, words } from "./parsing/values.ts"
import { programOf } from "./run/program.ts"
import { openOutput, printFile } from "./run/output.ts"
import { describe, fieldsOf, judge, type Verdict } from "./run/verdict.ts"
import { inSession, type Session, sessionOptions } from "./Session.ts"

const options = {
  wanted: option("for", words, "Wait until the command prints one of these, and not just until it succeeds."),
  gone: flag("gone", "Wait until the command meets not-found or lists nothing. An outage does not end the wait."),
  failOn: option("fail-on", words, "Stop with exit 1 when it prints one of these. Default, with --for: error,failed."),
  interval: option("interval", positiveDuration, "The time between looks. By default 500ms, slowing to 5s."),
  timeout: option("timeout", positiveDuration, "The limit on one look. None by default."),
  deadline: option("deadline", positiveDuration, "Stop with exit 124 after this long. Default 10m."),
  ...sessionOptions
}

type WaitOptions = Given<typeof options>

const longestOutput = 1 << 20
const longestShown = 80

/** One state for each resource, such as `Running Running` or `["ok", "ok"]`. */
const statesIn = (output: string): ReadonlyArray<string> => output.toLowerCase().match(/[^\s,"'[\]]+/g) ?? []

const phaseOf = (
  output: string,
  succeeded: boolean,
  { failOn, gone, wanted }: WaitOptions
): Resource.State["phase"] => {
  const among = (names: ReadonlyArray<string>, state: string): boolean =>
    names.some((name) => statesIn(name).join(" ") === state)
  const states = statesIn(output)
  const whole = states.join(" ")
  if (wanted && (among(wanted, whole) || (states.length > 0 && states.every((state) => among(wanted, state)))))
    return "settled"
  const failed = failOn ?? (wanted && succeeded ? ["error", "failed"] : wanted ? ["failed"] : [])
  if ([whole, ...states].some((state) => among(failed, state) && !among(wanted ?? [], state))) return "failed"
  return !wanted && !gone && succeeded ? "settled" : "busy"
}

/** Whether a look shows that the resource does not exist. */
const showsAbsence = (
  instructions: ReadonlyArray<Instruction>,
  verdict: Verdict | undefined,
  stderr: string,
  stdout: string
): boolean => {
  const tool = soleTool(instructions)
  if (verdict === undefined) {
    // Without -f, what curl prints may be the body of an error.
    const isAnswer = tool !== undefined && (tool !== "curl" || curlPlan(instructions[0]!.args).reportsErrors)
    return isAnswer && rowsOf(tool, instructions[0]!.args, stdout) === "nothing"
  }
  // As `test -e` says no. A known tool would be silent only if its errors were hidden.
  const saysNo =
    verdict.status === 1 && stderr === "" && !instructions.some((instruction) => isTool(instruction.program))
  return saysNo || verdict.diagnosis?.tag === "NotFoundError"
}

const waitFor = (
  argv: NonEmptyReadonlyArray<string>,
  given: WaitOptions,
  session: Session
): Effect.Effect<void, Ending> => {
  const { instructions } = programOf(argv)
  const file = join(session.directory, "held")
  const readsState = given.gone || (given.wanted ?? given.failOn) !== undefined
  let last: string | undefined
  let existed = false
  let notBefore = 0

  const look: Effect.Effect<Resource.State, Ending> = Effect.gen(function* () {
    yield* Effect.sleep(Math.max(0, notBefore - performance.now()))
    const result = yield* Effect.scoped(
      Effect.flatMap(openOutput({ file, hold: true, durable: false }), (stdout) =>
        // Input could serve only the first look, and may be the next line of the caller's loop.
        session.execute({ argv, stdin: isatty(0) ? 0 : "ignore", stdout, timeout: given.timeout })
      )
    )
    const verdict = result.status === 0 && !result.timedOut ? undefined : judge(instructions, result, {})
    const tooLong = readsState && statSync(file).size > longestOutput
    const output =
      readsState && !tooLong && !result.timedOut ? stripVTControlCharacters(readFileSync(file, "utf8")).trim() : ""
    const isDeleted = statesIn(output).join(" ") === "deleted"
    if (given.gone && !tooLong && (isDeleted || showsAbsence(instructions, verdict, result.stderr, output))) {
      session.say({ event: "done", message: "it is gone." })
      return { name: "gone", phase: "settled" }
    }
    // What is missing may be yet to appear, unless it has been seen.
    if (verdict?.stop && (verdict.diagnosis?.tag !== "NotFoundError" || existed)) {
      const { advice, reason } = verdict.stop
      session.say({
        event: "stop",
        reason,
        ...fieldsOf(verdict),
        message: `the command ${describe(verdict)}. ${advice}`
      })
      return yield* new Ending({ status: verdict.status })
    }
    existed ||= verdict === undefined
    const throttled = verdict?.diagnosis?.tag === "RateLimitError" ? throttledFactor * (given.interval ?? 1000) : 0
    notBefore = performance.now() + (verdict?.diagnosis?.retryAfter ?? throttled)

    const phase = phaseOf(output, verdict === undefined, given)
    if (given.wanted && !verdict && phase !== "settled" && (tooLong || /^(?:\[\s*)?\{|^\+-/.test(output))) {
      return yield* usageError(
        "--for needs a command that prints only the state, as with -f value -c status, --query or jq."
      )
    }
    // With --gone alone the output may be a whole resource, which is no state to show.
    const state = scrub(given.wanted || given.failOn ? output : "")
      .replace(/[\p{Cc}\s]+/gu, " ")
      .slice(0, longestShown)
    const name =
      state === ""
        ? `the command ${verdict ? describe(verdict) : given.gone ? "still finds it" : "printed nothing"}`
        : `the state is ${state}`
    if (phase === "busy" && name !== last) session.say({ event: "waiting", state, message: `${name}. Waiting.` })
    last = name
    return { name, phase }
  })

  const startedAt = performance.now()
  return Effect.matchEffect(Resource.until(look, { deadline: given.deadline, interval: given.interval }), {
    onSuccess: ({ name }) => (name === "gone" ? Effect.void : printFile(file)),
    onFailure: (error) => {
      if (error instanceof Ending) return error
      const failed = error._tag === "StateConflictError"
      const message = failed
        ? `${last}, which waiting will not change.`
        : `the deadline passed after ${spoken(performance.now() - startedAt)}${last ? `: ${last}` : ""}.`
      session.say({ event: "stop", reason: failed ? "failed state" : "deadline", message })
      return new Ending({ status: failed ? 1 : statuses.timedOut })
    }
  })
}

export const wait: Subcommand<typeof options> = {
  name: "wait",
  description:
    "Poll a command until it succeeds or prints a wanted state. Only its last output is passed on. States are compared without regard to case.",
  parameters: options,
  run: (given, argv) =>
    instructionsOf(argv).some(surelyCreates)
      ? usageError("this command creates something, and wait would run it again and again. Use seawall run.")
      : inSession(given, (session) => waitFor(argv, given, session)),
  wraps: true,
  operands: "-- command [args...]",
  examples: [
    "seawall wait --for ACTIVE -- openstack server show web -f value -c status",
    "seawall wait --gone -- openstack server show web -f value -c status",
    "seawall wait --deadline 2m -- curl -fsS http://localhost:8080/health"
  ]
}
