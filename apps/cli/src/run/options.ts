import type * as Command from "@effect/cli/Command"
import { objectionTo } from "../tools/check.ts"
import { stepsOfScript } from "../tools/steps.ts"
import { backoffOptions } from "../backoff.ts"
import { duration, exitCodes, flag, option, positiveDuration, text } from "../parsing/values.ts"
import { sessionOptions } from "../Session.ts"

export const runOptions = {
  ...backoffOptions,
  timeout: option("timeout", positiveDuration, "The limit on one attempt. None by default."),
  deadline: option("deadline", positiveDuration, "The limit on the whole run, waits included. None by default."),
  retryOn: option("retry-on", exitCodes, "Retry these exit codes, whatever the error, and no others: 1,75 or 5-7."),
  stopOn: option("stop-on", exitCodes, "Never retry these exit codes. A timeout is 124."),
  check: option(
    "check",
    text("SCRIPT"),
    "A shell command that runs before each retry. Exit 0 means done, 1 absent, and anything else unknown. A known tool's list is judged by its rows."
  ),
  checkLag: option("check-lag", duration, "How long a create may take to show in the check. Default 30s."),
  idempotent: flag("idempotent", "Running the command twice does no harm."),
  key: option("key", text("KEY"), "Record the run in the journal. Once it is done, a rerun only replays its output."),
  state: option("state", text("DIR"), "The journal's directory."),
  replayStdin: flag("replay-stdin", "Read a piped stdin to its end first, and give all of it to every attempt."),
  holdStdout: flag("hold-stdout", "Hold stdout back until an attempt succeeds, and drop that of failed attempts."),
  ...sessionOptions
}

export type RunOptions = Command.Command.ParseConfig<typeof runOptions>

/** What is wrong with options that are each right by themselves. */
export const conflictIn = ({ check, checkLag, key, retryOn, state, stopOn }: RunOptions): string | undefined => {
  if (key !== undefined && state === undefined) return "--key needs --state DIR, the journal's directory."
  if (state !== undefined && key === undefined) return "--state needs --key, which names the operation."
  if (checkLag !== undefined && check === undefined) return "--check-lag needs --check."
  const both = [...(retryOn ?? [])].find((code) => stopOn?.has(code))
  if (both !== undefined) return `exit code ${both} is in both --retry-on and --stop-on.`
  const objection = check === undefined ? undefined : objectionTo(stepsOfScript(check))
  return objection && `--check ${objection}.`
}
