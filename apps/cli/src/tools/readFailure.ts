import { type Diagnosis, faults } from "@seawall/kernel/classify/Diagnosis"
import { isIdempotentMethod } from "@seawall/kernel/classify/methods"
import { awsCreates, carriesKey, mayDouble } from "./creates.ts"
import { mayGoOn, wentOn } from "./laterRequests.ts"
import { psqlPlan } from "./psql.ts"
import { mayHaveResent } from "./resends.ts"
import { linesOf, type Reading, readStderr } from "./stderr.ts"
import { instructionsOfScript } from "./readInstructions.ts"
import { isRemote, isTool, soleTool, type Instruction, type Tool, type ToolUse } from "./instructions.ts"
import { awsError } from "./wording/aws.ts"
import { goToolFor } from "./wording/go.ts"
import { goRequest } from "./wording/Report.ts"

/** What a failed run of a command shows. */
export interface Failure {
  /** Absent if no known tool's error was found. */
  readonly diagnosis: Diagnosis | undefined
  /** The command creates something, and nothing proves that this run did not. */
  readonly mayHaveCreated: boolean
}

/** A request that stderr shows. */
interface Trace {
  readonly tool: string
  readonly creates: boolean
}

const tracesIn = (line: string): ReadonlyArray<Trace> => {
  if (/^\++ /.test(line)) {
    const instructions = instructionsOfScript(line.replace(/^\++ /, ""))
    return instructions.flatMap((instruction) =>
      isTool(instruction.program) ? [{ tool: instruction.program, creates: mayDouble(instruction) }] : []
    )
  }
  const verbose = /^> ([A-Z]{3,10}) \S+ HTTP\//.exec(line)?.[1]
  if (verbose) return verbose === "CONNECT" ? [] : [{ tool: "curl", creates: !isIdempotentMethod(verbose) }]
  const operation = awsError.exec(line)?.[2]
  if (operation) return [{ tool: "aws", creates: awsCreates(operation) }]
  if (/error when creating "|^error: failed to create /.test(line)) return [{ tool: "kubectl", creates: true }]
  const [, method, url = ""] = goRequest.exec(line) ?? []
  if (method === "Post" && !url.endsWith("/graphql")) return [{ tool: goToolFor(url), creates: true }]
  if (/^(?:pull request create failed|failed to create \w+): /.test(line)) return [{ tool: "gh", creates: true }]
  // The client lists these at .../detail, so only a create goes to the collection itself.
  const posted = /^Error creating (?:server|volume)\b|\/(?:servers|volumes|snapshots|backups)(?:[,:] | timed out)/
  return posted.test(line) && method === undefined ? [{ tool: "openstack", creates: true }] : []
}

/** Whether the error can only be that of the create, and not of something that ran after the create had succeeded. */
const isOwnError = (instructions: ReadonlyArray<Instruction>, traces: ReadonlyArray<Trace>, tool: Tool): boolean => {
  const first = instructions.findIndex(mayDouble)
  if (first < 0) return traces.findIndex((trace) => trace.creates) === traces.length - 1 && traces.at(-1)!.tool === tool
  const { program, repeated } = instructions[first]!
  // Unless `&&` joins them, the create may have run after an earlier command's error, and failed without a word.
  const earliest = instructions.findIndex(isRemote)
  const chained = instructions.slice(earliest + 1, first + 1).every((instruction) => instruction.after === "&&")
  return (
    !repeated &&
    chained &&
    (program === tool || instructions.length === 1) &&
    !instructions.slice(first + 1).some(isRemote)
  )
}

/** Whether a tool's own error shows that its call had no effect. */
const wasRefused = (
  instructions: ReadonlyArray<Instruction>,
  call: ToolUse,
  lines: ReadonlyArray<string>,
  { diagnosis, sentNothing, tool }: Reading
): boolean => {
  // psql opens a file only when it has run the commands before it.
  if (sentNothing) return tool !== "psql" || psqlPlan(call.args).commands.length === 0 || !wentOn(call, lines)
  if (diagnosis.mayHaveApplied || wentOn(call, lines)) return false
  const isTransient = faults[diagnosis.tag].category === "transient"
  if (isTransient && mayHaveResent(instructions, call, lines)) return false
  // Had the create been accepted, the same credential and request would hardly be refused a moment later.
  const isAnswer = diagnosis.status !== undefined || tool === "kubectl"
  return (isAnswer && !isTransient) || !mayGoOn(call, lines)
}

const provesNothingCreated = (
  instructions: ReadonlyArray<Instruction>,
  traces: ReadonlyArray<Trace>,
  lines: ReadonlyArray<string>,
  reading: Reading
): boolean => {
  if (reading.diagnosis.mayHaveApplied || !isOwnError(instructions, traces, reading.tool)) return false
  const instruction = instructions.find(mayDouble)
  return instruction === undefined || wasRefused(instructions, instruction, lines, reading)
}

/** The calls to known tools that were recorded while a command ran. */
export interface Recording {
  readonly calls: ReadonlyArray<ToolUse>
  /** The call that began last, and what was written to stderr from then on. Absent if calls overlapped. */
  readonly last?: { readonly call: ToolUse; readonly stderr: string } | undefined
  /** Something else was done that must not be repeated. */
  readonly wrote: boolean
  /** Whether an instruction would have been recorded if it had run. */
  covers(instruction: Instruction): boolean
}

export interface Ended {
  /** Absent if the run was cut short, when nothing on its stderr is the last word. */
  readonly exit: number | undefined
  readonly stderr: string
  readonly recording?: Recording | undefined
}

/** A script is free of its creates only if there was one, which was its last call and was refused. */
const recordedCreate = (instructions: ReadonlyArray<Instruction>, { exit, recording }: Ended, now: number): boolean => {
  const made = recording?.calls.filter(mayDouble) ?? []
  if (recording === undefined || made.length === 0) return recording?.wrote ?? false
  const { last } = recording
  if (recording.wrote || exit === undefined || made.length > 1 || last === undefined || last.call !== made[0])
    return true
  const sole = soleTool(instructions)
  const reading = readStderr(last.stderr, now, sole && { tool: sole, exit })
  const { program } = last.call
  // A later program that no shim sees, such as ssh, may have failed in the same words after the create succeeded.
  const first = instructions.findIndex((instruction) => instruction.program === program && mayDouble(instruction))
  const speaksAlike = (instruction: Instruction): boolean =>
    instruction.program === program
      ? !recording.covers(instruction)
      : !isTool(instruction.program) && isRemote(instruction)
  const mayBeAnothers = first >= 0 && instructions.slice(first + 1).some(speaksAlike)
  return (
    reading?.tool !== program || mayBeAnothers || !wasRefused(instructions, last.call, linesOf(last.stderr), reading)
  )
}

/** `isWrite` says that the command must not be repeated, whatever it is. */
export const readFailure = (
  instructions: ReadonlyArray<Instruction>,
  ended: Ended,
  now: number,
  isWrite: boolean = false
): Failure => {
  const { exit, recording, stderr } = ended
  const sole = soleTool(instructions)
  const reading = exit === undefined ? undefined : readStderr(stderr, now, sole && { tool: sole, exit })
  const diagnosis = reading?.diagnosis
  const lines = linesOf(stderr)
  if (isWrite)
    return {
      diagnosis,
      mayHaveCreated: !(sole && reading && wasRefused(instructions, instructions[0]!, lines, reading))
    }
  if (sole !== undefined && carriesKey(instructions[0]!)) return { diagnosis, mayHaveCreated: false }

  // What was not recorded is judged by the command's text, and by the traces that it left on stderr.
  const isRecorded = (tool: string): boolean =>
    recording !== undefined &&
    recording.calls.some(({ program }) => program === tool) &&
    instructions.every((instruction) => instruction.program !== tool || recording.covers(instruction))
  // `kubectl apply` also speaks of creating. Only curl can be told more than its arguments show, in its own files.
  const traces = sole === undefined || sole === "curl" ? lines.flatMap(tracesIn) : []
  const isCreate =
    instructions.some((instruction) => mayDouble(instruction) && !recording?.covers(instruction)) ||
    traces.some((trace) => trace.creates && !isRecorded(trace.tool))
  const unrecorded = isCreate && !(reading && provesNothingCreated(instructions, traces, lines, reading))
  return { diagnosis, mayHaveCreated: unrecorded || recordedCreate(instructions, ended, now) }
}
