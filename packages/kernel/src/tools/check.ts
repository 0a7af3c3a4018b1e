import type { Diagnosis } from "../Diagnosis.ts"
import { statusRow } from "../statusMap.ts"
import { creates } from "./creates.ts"
import { listsEverything, type Rows, rowsOf } from "./rows.ts"
import { dumpedResponse, linesOf, readStderr } from "./stderr.ts"
import { isTool, type Step, type Tool } from "./steps.ts"

export interface Output {
  readonly exit: number
  readonly stdout: string
  readonly stderr: string
}

/** One call that a check made to a known tool, as it was before any pipe or redirection. */
export interface ToolCall extends Output {
  readonly tool: Tool
  readonly args: ReadonlyArray<string>
}

export type Finding = "done" | "absent" | { readonly unclear: string; readonly diagnosis?: Diagnosis | undefined }

/** It only passes on the verdict of the step before. */
const relays = ({ after, program }: Step): boolean =>
  /^(?:exit|false)$/.test(program) || (after === "&&" && /^(?:echo|printf|true|:)$/.test(program))

/** The step whose exit status is the check's. */
export const decider = (steps: ReadonlyArray<Step>): Step | undefined => steps.findLast((step) => !relays(step))

const alwaysSucceeds = ({ after, args, program }: Step, steps: ReadonlyArray<Step>): boolean => {
  if (after === "|") {
    if (/^[jy]q$/.test(program))
      return !args.some((arg) => /^-[a-z]{0,9}e|^--exit-status$|\b(?:halt_)?error\b/.test(arg))
    if (program === "awk") return !args.some((arg) => arg.includes("exit"))
    return /^(?:cat|head|tail|tee|sort|uniq|wc|cut|tr|sed|column)$/.test(program)
  }
  const usesTool = steps.some((step) => isTool(step.program))
  return usesTool && /^(?:echo|printf|true|:)$/.test(program) && !steps.some((step) => step.program === "exit")
}

/** Why a check could never tell done from absent, if that shows before it runs. */
export const objectionTo = (steps: ReadonlyArray<Step>): string | undefined => {
  const last = decider(steps)
  if (last === undefined) return undefined
  if (alwaysSucceeds(last, steps)) {
    return `ends in ${last.program}, which succeeds whatever was found. End it with a test, such as grep -q or jq -e`
  }
  if (isTool(last.program) && listsEverything(last.program, last.args)) {
    return `lists everything, so any other resource would pass for this one. Filter it by name, or end it with grep -q`
  }
  // A search may be a POST, but the other tools' creates are what they seem.
  const creator = steps.find(
    (step) => !/^(?:curl|gh)$/.test(step.program) && !step.args.includes("token") && creates(step)
  )
  return creator && `would itself create something with ${creator.program}. It must only look`
}

const shellTrouble = /^\S*sh: .*(?:parameter not set|unbound variable|not found$|[Ss]yntax error|Permission denied)/
const outage =
  /connection (?:refused|reset|closed)|timed out|could not (?:connect|resolve)|unable to connect|name resolution|network is unreachable|no route to host|service unavailable|bad gateway|gateway time-?out|internal server error|too many requests|^Traceback /i

const meansAbsent = (diagnosis: Diagnosis | undefined): boolean => diagnosis?.tag === "NotFoundError"

const seenBy = (call: ToolCall, now: number): Rows | Exclude<Finding, string> => {
  const { args, exit, stderr, stdout, tool } = call
  const status = tool === "curl" ? dumpedResponse(linesOf(stderr))?.status : undefined
  if (status !== undefined && status >= 300) {
    return statusRow(status)?.tag === "NotFoundError" ? "nothing" : { unclear: `curl got status ${status}` }
  }
  if (exit === 0) return rowsOf(tool, args, stdout)
  const { diagnosis } = readStderr(stderr, now, tool === "curl" ? exit : undefined) ?? {}
  // `aws s3 ls` says nothing at all of a missing object.
  if (meansAbsent(diagnosis) || (tool !== "curl" && exit === 1 && stderr.trim() === "")) return "nothing"
  return { unclear: `${tool} failed`, diagnosis }
}

/** Exit 0 is done and exit 1 is absent, unless the check or a tool that it called shows that it could not tell. */
export const judgeCheck = (
  steps: ReadonlyArray<Step>,
  output: Output,
  recorded: ReadonlyArray<ToolCall>,
  now: number
): Finding => {
  const lines = linesOf(output.stderr)
  if (lines.some((line) => shellTrouble.test(line))) return { unclear: "its shell could not run it" }

  const last = decider(steps)
  const tool = last && !last.masked && isTool(last.program) ? last.program : undefined
  // A tool that is started by its path or through a wrapper leaves no record, so the check's own output stands in.
  const calls = tool && !last!.bare ? [...recorded, { ...output, tool, args: last!.args }] : recorded
  const seen = calls.map((call) => seenBy(call, now))
  const doubt = seen.find(
    (rows, index) => typeof rows !== "string" && (tool || calls[index]!.exit !== 0 || calls[index]!.tool === "curl")
  )
  if (doubt) return doubt as Finding

  const { diagnosis } = readStderr(output.stderr, now) ?? {}
  const troubled = diagnosis ? !meansAbsent(diagnosis) : lines.some((line) => outage.test(line))
  if (troubled) return { unclear: "its stderr shows an error", diagnosis }

  if (tool && seen.at(-1) === "nothing" && calls.at(-1)!.exit === output.exit) return "absent"
  if (output.exit === 1) return "absent"
  if (output.exit !== 0) return { unclear: `it exited with ${output.exit}` }
  const foundNothing = seen.some((rows, index) => rows === "nothing" && calls[index]!.exit === 0)
  return tool && foundNothing ? { unclear: "one of its lists was empty" } : "done"
}
