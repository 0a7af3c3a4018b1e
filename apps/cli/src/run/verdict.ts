import { type Diagnosis, faults } from "@seawall/kernel/classify/Diagnosis"
import { stripVTControlCharacters } from "node:util"
import { readFailure, type Recording } from "../tools/readFailure.ts"
import { isApiTool, soleTool, type Instruction } from "../tools/instructions.ts"
import { type Status, statuses } from "../Ending.ts"
import type { Result } from "../process/child.ts"
import { exitCodeOf } from "../process/exit.ts"
import { stopSignals } from "../process/signals.ts"

export interface Rules {
  readonly retryOn?: ReadonlySet<number> | undefined
  readonly stopOn?: ReadonlySet<number> | undefined
  readonly retryIf?: RegExp | undefined
  readonly stopIf?: RegExp | undefined
  readonly write?: boolean
  readonly idempotent?: boolean
  readonly check?: string | undefined
  readonly checkLag?: number | undefined
}

/** All that was seen of a failed attempt. */
export interface Seen extends Omit<Result, "sinceMark"> {
  /** The end of its stdout, if that was watched. */
  readonly stdout?: string | undefined
  readonly recording?: Recording | undefined
}

/** What a failed attempt means. */
export interface Verdict {
  /** What Seawall ends with, if this attempt is the last. */
  readonly status: Status
  readonly timedOut: boolean
  readonly diagnosis: Diagnosis | undefined
  /** Why not to try again, if there is a reason. */
  readonly stop: { readonly reason: string; readonly advice: string } | undefined
  /** It may have done something that must not be done twice. */
  readonly inDoubt: boolean
}

/** A shell reports its child's death by a signal as 128 plus the signal's number. */
const endedBy = (signals: ReadonlyArray<NodeJS.Signals>, code: number): boolean =>
  signals.some((signal) => code === exitCodeOf(signal))

/** How programs that outlive SIGPIPE say that their output was closed. */
const closedOutput =
  /BrokenPipeError|^\[Errno 32\] Broken pipe|\bwrite EPIPE|(?:write error|standard output'?|stdout): [Bb]roken pipe|curl: \(23\)/m

const curlWriteError = 23

/** What a Seawall further in, inside a script, writes when it leaves a create in doubt. */
const innerDoubt = /^seawall: .*The outcome is unknown|^\{"time":.*"reason":"outcome unknown"/m

const reasonToStop = (
  instructions: ReadonlyArray<Instruction>,
  { status, stderr, stdout = "", timedOut }: Seen,
  diagnosis: Diagnosis | undefined,
  { retryIf, retryOn, stopIf, stopOn }: Rules
): Verdict["stop"] => {
  const code = timedOut ? statuses.timedOut : exitCodeOf(status)
  if (stopOn?.has(code)) return { reason: "stop-on", advice: "That is one of --stop-on." }
  const matches = (pattern: RegExp | undefined): boolean =>
    pattern !== undefined && [stderr, stdout].some((text) => pattern.test(stripVTControlCharacters(text)))
  if (matches(stopIf)) return { reason: "stop-if", advice: "Its output matches --stop-if." }
  if (timedOut || retryOn?.has(code)) return undefined
  const curlCannotWrite = code === curlWriteError && instructions.some(({ program }) => program === "curl")
  if (endedBy(["SIGPIPE"], code) || curlCannotWrite || closedOutput.test(stderr.slice(-1000))) {
    return { reason: "output closed", advice: "Its output cannot be written." }
  }
  if (endedBy(stopSignals, code)) return { reason: "signal", advice: "It was told to stop." }
  if (matches(retryIf)) return undefined
  if (diagnosis?.retryable === false) return { reason: "not retryable", advice: faults[diagnosis.tag].advice }
  if (code === statuses.notFound || code === statuses.notExecutable) {
    return { reason: "not retryable", advice: "A command is missing or cannot be executed." }
  }
  if (retryIf && !diagnosis) return { reason: "retry-if", advice: "Its output does not match --retry-if." }
  return retryOn && { reason: "retry-on", advice: "That is not one of --retry-on." }
}

export const failsOnStdout = ({ program }: Instruction): boolean => program === "pnpm"

export const judge = (instructions: ReadonlyArray<Instruction>, result: Seen, rules: Rules): Verdict => {
  const { recording, status, stderr, stdout = "", timedOut } = result
  const exit = timedOut || typeof status === "string" ? undefined : status
  const errors = instructions.some(failsOnStdout) ? `${stderr}\n${stdout}` : stderr
  const { diagnosis, mayHaveCreated } = readFailure(
    instructions,
    { exit, stderr: errors, recording },
    Date.now(),
    rules.write
  )
  // A check says that the command changes something, even where Seawall cannot see what.
  const mayHaveChanged =
    rules.check !== undefined &&
    !isApiTool(soleTool(instructions) ?? "") &&
    (diagnosis?.mayHaveApplied ?? (exit === undefined || rules.checkLag !== undefined))
  return {
    status: timedOut ? statuses.timedOut : status,
    timedOut,
    diagnosis,
    stop: reasonToStop(instructions, result, diagnosis, rules),
    inDoubt: !rules.idempotent && (mayHaveCreated || mayHaveChanged || innerDoubt.test(stderr))
  }
}

export const describeFault = ({ code, state, status, tag }: Diagnosis): string => {
  const particulars = [status, code, state].filter(Boolean).join(", ")
  return particulars === "" ? tag : `${tag} (${particulars})`
}

/** It names nothing from the command line, which may hold a secret. */
export const describe = ({ diagnosis, status, timedOut }: Verdict): string => {
  if (timedOut) return "timed out"
  if (diagnosis) return `failed with ${describeFault(diagnosis)}`
  return typeof status === "string" ? `was killed by ${status}` : `failed with exit ${status}`
}

/** The same facts for `--json`. */
export const fieldsOf = ({ diagnosis, status }: Verdict): object => ({
  exit: exitCodeOf(status),
  signal: typeof status === "string" ? status : undefined,
  error: diagnosis?.tag,
  status: diagnosis?.status,
  code: diagnosis?.code,
  state: diagnosis?.state,
  retryAfter: diagnosis?.retryAfter
})
