import type { PolicyError } from "@seawall/core/Errors"
import { spoken } from "@seawall/core/adapter"
import * as Data from "effect/Data"
import { type Status, statuses } from "../Ending.ts"
import type { Report } from "../Reporter.ts"
import type { Undecided } from "./Checker.ts"
import { describe, fieldsOf, type Verdict } from "./verdict.ts"

/** The run ended without success. */
export class Stopped extends Data.TaggedError("Stopped")<{
  readonly status: Status
  readonly report?: Report
  /** Its work may have been done, or half done, so the journal must not let it run again unasked. */
  readonly unsettled: boolean
}> {}

/** How far a run has come. */
export interface Progress {
  attempts: number
  /** Of the last attempt that ended. */
  verdict: Verdict | undefined
  failedAt: number
  /** An attempt has started and has no verdict. */
  running: boolean
  inDoubt: boolean
  /** Some attempt was in doubt, or was repeated on the word of `--idempotent`. */
  everUnsure: boolean
}

export interface Reason {
  readonly _tag: "Reason"
  readonly reason: string
  readonly advice: string
  readonly vital?: boolean
  readonly cutsAttempt?: boolean
}

export type Cause = PolicyError | Undecided | Reason

/** An attempt that was killed or cut short may have done half its work, whatever that was. */
const isUnsettled = ({ inDoubt, running, verdict }: Progress): boolean =>
  inDoubt || running || verdict?.timedOut === true || typeof verdict?.status === "string"

/** Seawall was told to stop. Between attempts that leaves nothing open. */
export const signalled = (status: Status, progress: Progress): Stopped =>
  new Stopped({ status, unsettled: isUnsettled(progress) })

const reasonFor = (cause: Cause, progress: Progress, hasCheck: boolean): Omit<Reason, "_tag"> => {
  if (cause._tag === "Reason") return cause
  if (cause._tag === "Undecided")
    return { reason: "check", advice: `The check cannot tell: ${cause.why}.`, vital: true }
  if (progress.running) return { reason: "deadline", advice: "" }
  if (cause._tag !== "GaveUpError")
    return { reason: "deadline", advice: hasCheck ? "The check had no time to make sure." : "" }
  const { reason, retryAfter } = cause
  if (reason === "wait too long") {
    return {
      reason,
      advice: `The server asks for a wait of ${spoken(retryAfter ?? 0)}, more than --max-wait or --deadline allows.`
    }
  }
  return { reason, advice: reason === "deadline" ? "The deadline leaves no time for another." : "No attempt is left." }
}

export const stopped = (cause: Cause, progress: Progress, hasCheck: boolean): Stopped => {
  const { attempts, everUnsure, inDoubt, running } = progress
  const verdict = running ? undefined : progress.verdict
  const { advice, cutsAttempt = false, reason, vital } = reasonFor(cause, progress, hasCheck)
  const status = verdict?.status ?? (cause._tag === "Undecided" ? statuses.refused : statuses.timedOut)
  const remedy = hasCheck || verdict?.stop ? "" : ", or give --check or --idempotent"
  const message = [
    attempts === 0
      ? "the command was not run."
      : verdict
        ? `attempt ${attempts} ${describe(verdict)}.`
        : `the deadline passed during attempt ${attempts}.`,
    advice,
    everUnsure && verdict?.diagnosis?.tag === "AlreadyExistsError" && "An earlier attempt may have created it.",
    inDoubt && `The outcome is unknown: it may have created something. Look before you run it again${remedy}.`
  ]
  return new Stopped({
    status,
    unsettled: cutsAttempt || isUnsettled(progress) || (cause._tag === "Undecided" && attempts > 0),
    report: {
      event: "stop",
      reason: inDoubt ? "outcome unknown" : reason,
      attempt: attempts,
      ...(verdict ? fieldsOf(verdict) : { exit: status }),
      message: message.filter(Boolean).join(" "),
      vital: inDoubt || vital === true
    }
  })
}
