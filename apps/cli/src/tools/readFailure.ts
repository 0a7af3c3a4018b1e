import { type Diagnosis, faults, isIdempotentMethod } from "@seawall/kernel/classify/Diagnosis"
import { awsCreates, creates } from "./creates.ts"
import { mayGoOn, wentOn } from "./laterRequests.ts"
import { awsError, goRequest, goToolFor } from "./reports.ts"
import { linesOf, type Reading, readStderr } from "./stderr.ts"
import { isTool, type Step, stepsOfScript, type Tool } from "./steps.ts"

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
    const steps = stepsOfScript(line.replace(/^\++ /, ""))
    return steps.flatMap((step) => (isTool(step.program) ? [{ tool: step.program, creates: creates(step) }] : []))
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

/** They send no request, so an error of a known tool cannot be theirs. */
const local =
  /^(?:cd|set|export|jq|yq|tee|cat|grep|head|tail|sed|awk|cut|tr|sort|wc|echo|printf|exit|true|false|test|\[\[?)$/

/** Whether the error can only be that of the create, and not of something that ran after the create had succeeded. */
const isOwnError = (steps: ReadonlyArray<Step>, traces: ReadonlyArray<Trace>, tool: Tool): boolean => {
  const first = steps.findIndex(creates)
  if (first < 0) return traces.findIndex((trace) => trace.creates) === traces.length - 1 && traces.at(-1)!.tool === tool
  const { program, repeated } = steps[first]!
  const isRemote = (step: Step): boolean => !local.test(step.program)
  // Unless `&&` joins them, the create may have run after an earlier command's error, and failed without a word.
  const earliest = steps.findIndex(isRemote)
  const chained = steps.slice(earliest + 1, first + 1).every((step) => step.after === "&&")
  return !repeated && chained && (program === tool || steps.length === 1) && !steps.slice(first + 1).some(isRemote)
}

const provesNothingCreated = (
  steps: ReadonlyArray<Step>,
  traces: ReadonlyArray<Trace>,
  lines: ReadonlyArray<string>,
  { diagnosis, tool }: Reading
): boolean => {
  if (diagnosis.mayHaveApplied || !isOwnError(steps, traces, tool)) return false
  const step = steps.find(creates)
  if (step === undefined) return true
  if (wentOn(step, lines)) return false
  // Had the create been accepted, the same credential and request would hardly be refused a moment later.
  const isAnswer = diagnosis.status !== undefined || tool === "kubectl"
  const refused = isAnswer && faults[diagnosis.tag].category !== "transient"
  return refused || !mayGoOn(step, lines)
}

/** The one known tool whose exit status is the command's own. */
export const soleTool = (steps: ReadonlyArray<Step>): Tool | undefined => {
  const [only, ...others] = steps
  return only && others.length === 0 && !only.masked && isTool(only.program) ? only.program : undefined
}

/** `exit` is absent if the run was cut short, when nothing on its stderr is the last word. */
export const readFailure = (
  steps: ReadonlyArray<Step>,
  { exit, stderr }: { readonly exit: number | undefined; readonly stderr: string },
  now: number
): Failure => {
  const sole = soleTool(steps)
  const reading = exit === undefined ? undefined : readStderr(stderr, now, sole === "curl" ? exit : undefined)
  const lines = linesOf(stderr)
  // `kubectl apply` also speaks of creating. Only curl can be told more than its arguments show, in its own files.
  const traces = sole === undefined || sole === "curl" ? lines.flatMap(tracesIn) : []
  const isCreate = steps.some(creates) || traces.some((trace) => trace.creates)
  return {
    diagnosis: reading?.diagnosis,
    mayHaveCreated: isCreate && !(reading && provesNothingCreated(steps, traces, lines, reading))
  }
}
