import { objectionTo } from "../tools/check.ts"
import { instructionsOfScript } from "../tools/readInstructions.ts"
import { backoffOptions } from "../backoff.ts"
import { duration, exitCodes, flag, type Given, option, pattern, positiveDuration, text } from "../parsing/values.ts"
import { sessionOptions } from "../Session.ts"

export const runOptions = {
  ...backoffOptions,
  timeout: option("timeout", positiveDuration, "The limit on one attempt. None by default."),
  deadline: option("deadline", positiveDuration, "The limit on the whole run, waits included. None by default."),
  retryOn: option("retry-on", exitCodes, "Retry these exit codes, whatever the error, and no others: 1,75 or 5-7."),
  stopOn: option("stop-on", exitCodes, "Never retry these exit codes. A timeout is 124."),
  retryIf: option(
    "retry-if",
    pattern,
    "Retry a failure whose output matches, and no other that Seawall does not know."
  ),
  stopIf: option("stop-if", pattern, "Never retry a failure whose output matches."),
  check: option(
    "check",
    text("SCRIPT"),
    "A shell command that runs before each retry. Exit 0 means done, 1 absent, and anything else unknown. A known tool's list is judged by its rows."
  ),
  checkFirst: flag("check-first", "Ask the check before the first attempt too, so that a rerun skips what is done."),
  checkOutput: flag("check-output", "When the check finds it done, print what the check printed, such as an id."),
  checkLag: option("check-lag", duration, "How long a create may take to show in the check. Default 30s."),
  write: flag("write", "Running the command twice may do harm, so repeat it only on proof that it had no effect."),
  idempotent: flag("idempotent", "Running the command twice does no harm."),
  key: option("key", text("KEY"), "Record the run in the journal. Once it is done, a rerun only replays its output."),
  state: option("state", text("DIR"), "The journal's directory."),
  replayStdin: flag("replay-stdin", "Read a piped stdin to its end first, and give all of it to every attempt."),
  holdStdout: flag("hold-stdout", "Hold stdout back until an attempt succeeds, and drop that of failed attempts."),
  ...sessionOptions
}

export type RunOptions = Given<typeof runOptions>

/** What is wrong with options that are each right by themselves. */
export const conflictIn = (options: RunOptions): string | undefined => {
  const { check, checkFirst, checkLag, checkOutput, idempotent, key, retryOn, state, stopOn, write } = options
  if (key !== undefined && state === undefined) return "--key needs --state DIR, the journal's directory."
  if (state !== undefined && key === undefined) return "--state needs --key, which names the operation."
  const aboutCheck = checkLag !== undefined ? "lag" : checkFirst ? "first" : checkOutput ? "output" : undefined
  if (aboutCheck !== undefined && check === undefined) return `--check-${aboutCheck} needs --check.`
  if (write && idempotent) return "--write and --idempotent say the opposite. Give one of them."
  const both = [...(retryOn ?? [])].find((code) => stopOn?.has(code))
  if (both !== undefined) return `exit code ${both} is in both --retry-on and --stop-on.`
  const objection = check === undefined ? undefined : objectionTo(instructionsOfScript(check), checkOutput)
  return objection && `--check ${objection}.`
}
