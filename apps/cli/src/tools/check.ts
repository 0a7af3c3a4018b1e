import { isObject } from "@seawall/kernel/classify/fields"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { surelyCreates } from "./creates.ts"
import { curlPlan } from "./curl.ts"
import { formatOf, looseName } from "./openstackRows.ts"
import { listsEverything, rowsOf } from "./rows.ts"
import { curlHttpError, dumpedResponse, linesOf, readStderr } from "./stderr.ts"
import { isApiTool, isTool, type Instruction, type Tool } from "./instructions.ts"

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

/** It only passes on the verdict of the instruction before. */
const relays = ({ after, program }: Instruction): boolean =>
  /^(?:exit|false)$/.test(program) || (after === "&&" && /^(?:echo|printf|true|:)$/.test(program))

/** The instruction whose exit status is the check's. */
export const decider = (instructions: ReadonlyArray<Instruction>): Instruction | undefined =>
  instructions.findLast((instruction) => !relays(instruction))

const alwaysSucceeds = ({ after, args, program }: Instruction, instructions: ReadonlyArray<Instruction>): boolean => {
  if (after === "|") {
    if (/^[jy]q$/.test(program))
      return !args.some((arg) => /^-[a-z]{0,9}e|^--exit-status$|\b(?:halt_)?error\b/.test(arg))
    if (program === "awk") return !args.some((arg) => arg.includes("exit"))
    return /^(?:cat|head|tail|tee|sort|uniq|wc|cut|tr|sed|column)$/.test(program)
  }
  const usesTool = instructions.some((instruction) => isApiTool(instruction.program))
  return (
    usesTool &&
    /^(?:echo|printf|true|:)$/.test(program) &&
    !instructions.some((instruction) => instruction.program === "exit")
  )
}

/** A tool that is started by its path or through a wrapper leaves no record, so it must show its own errors. */
const hidesItsErrors = ({ args, bare, program, redirected }: Instruction): boolean =>
  isApiTool(program) && !bare && (redirected || (program === "curl" && !curlPlan(args).reportsErrors))

/** Why a check could never tell done from absent, if that shows before it runs. */
export const objectionTo = (
  instructions: ReadonlyArray<Instruction>,
  suppliesOutput: boolean = false
): string | undefined => {
  const last = decider(instructions)
  if (last === undefined) return undefined
  if (alwaysSucceeds(last, instructions)) {
    return `ends in ${last.program}, which succeeds whatever was found. End it with a test, such as grep -q or jq -e`
  }
  if (isApiTool(last.program) && listsEverything(last.program, last.args)) {
    return `lists everything, so any other resource would pass for this one. Filter it by name, or end it with grep -q`
  }
  if (
    suppliesOutput &&
    last.program === "openstack" &&
    looseName(last.args) !== undefined &&
    formatOf(last.args) !== "value"
  ) {
    return "would also print servers whose names only contain this one. For --check-output, give it -f value"
  }
  const hidden = instructions.find(hidesItsErrors)?.program
  if (hidden) {
    const remedy = hidden === "curl" ? "give it -f and -S and do not redirect it" : "do not redirect it"
    return `hides what ${hidden} says, so an outage would look like absence. Call it by its bare name, or ${remedy}`
  }
  const creator = instructions.find(surelyCreates)
  return creator && `would itself create something with ${creator.program}. It must only look`
}

const shellTrouble = /^\S*sh: .*(?:parameter not set|unbound variable|not found$|[Ss]yntax error|Permission denied)/
const outage =
  /connection (?:refused|reset|closed)|timed out|could not (?:connect|resolve)|unable to connect|name resolution|network is unreachable|no route to host|service unavailable|bad gateway|gateway time-?out|internal server error|too many requests|^Traceback /i

const meansAbsent = (diagnosis: Diagnosis | undefined): boolean => diagnosis?.tag === "NotFoundError"

/** How a call failed: by finding nothing, or in a way that leaves the question open. Nothing if it shows neither. */
const failureOf = ({ exit, stderr, tool }: ToolCall, now: number): Finding | undefined => {
  const status = tool === "curl" ? dumpedResponse(linesOf(stderr))?.status : undefined
  if (status !== undefined && status >= 300) {
    const diagnosis = readStderr(stderr, now, { tool, exit: curlHttpError })?.diagnosis
    return meansAbsent(diagnosis) ? "absent" : { unclear: diagnosis ? "curl failed" : "curl was redirected", diagnosis }
  }
  if (exit === 0) return undefined
  const diagnosis = readStderr(stderr, now, { tool, exit })?.diagnosis
  if (diagnosis === undefined && !isApiTool(tool)) return undefined
  // `aws s3 ls` says nothing at all of a missing object.
  const isSilent = tool !== "curl" && exit === 1 && stderr.trim() === ""
  return meansAbsent(diagnosis) || isSilent ? "absent" : { unclear: `${tool} failed`, diagnosis }
}

const findingOf = (call: ToolCall, now: number): Finding | undefined => {
  const rows = failureOf(call, now) ?? (call.exit === 0 ? rowsOf(call.tool, call.args, call.stdout) : undefined)
  return rows === "found" ? "done" : rows === "nothing" ? "absent" : rows
}

const troubleOn = (
  instructions: ReadonlyArray<Instruction>,
  { exit, stderr }: Output,
  now: number
): Finding | undefined => {
  const lines = linesOf(stderr)
  if (lines.some((line) => shellTrouble.test(line))) return { unclear: "its shell could not run it" }
  const diagnosis = readStderr(stderr, now)?.diagnosis
  if (diagnosis) return meansAbsent(diagnosis) ? undefined : { unclear: "it failed", diagnosis }
  const unrecorded =
    exit !== 0 && instructions.some((instruction) => isApiTool(instruction.program) && !instruction.bare)
  const isError = (line: string): boolean => outage.test(line) || (unrecorded && !line.startsWith("No resources found"))
  return lines.some(isError) ? { unclear: "its stderr shows an error" } : undefined
}

/** Exit 0 is done and exit 1 is absent, unless the check or a tool that it called shows that it could not tell. */
export const judgeCheck = (
  instructions: ReadonlyArray<Instruction>,
  output: Output,
  recorded: ReadonlyArray<ToolCall>,
  now: number
): Finding => {
  const trouble = recorded.map((call) => failureOf(call, now)).find(isObject) ?? troubleOn(instructions, output, now)
  if (trouble) return trouble

  const last = decider(instructions)
  if (last && !last.masked && isTool(last.program)) {
    const calls = last.bare ? recorded : [...recorded, { ...output, tool: last.program, args: last.args }]
    const findings = calls.map((call) => findingOf(call, now))
    const final = calls.at(-1)?.exit === output.exit ? findings.at(-1) : undefined
    const listedNothing = findings.some((finding, index) => finding === "absent" && calls[index]!.exit === 0)
    if (final === "done" && listedNothing) return { unclear: "one of its lists is empty and another is not" }
    if (final !== undefined) return final
  }
  return output.exit === 0 ? "done" : output.exit === 1 ? "absent" : { unclear: `it exited with ${output.exit}` }
}
