/** What is known of one of several endpoints, beyond what its gate has learned. Times are monotonic milliseconds. */
import type { Diagnosis } from "../classify/Diagnosis.ts"
import { isFailure, type Outcome } from "./attempts.ts"

/** An endpoint is first out for this long. Each failed trial doubles that. */
const shortestAbsence = 15_000
const longestAbsence = 120_000
/** After a failure, others are preferred for this long. Each failure in a row doubles that. */
const shortestDisfavour = 500
const longestDisfavour = 10_000
/** Past this many, the oldest absence is forgotten. */
const mostAbsences = 1000

/** The absence of an endpoint that has stopped answering, which is for every account and model. */
const silence = ""

const unknownModel = /model_not_(?:found|available)|(?:invalid|unknown)_model|model_decommissioned/i

/** Whether a failure that no retry would cure is the endpoint's, so that another may well take the same request. */
export const isEndpointsFault = ({ code, retryable, tag }: Diagnosis, asksModel: boolean): boolean => {
  if (retryable) return false
  if (tag === "AuthenticationError" || tag === "QuotaError" || tag === "UnusableEndpointError") return true
  // Any other request may be refused because of the resource that it names.
  return asksModel && (tag === "NotFoundError" || tag === "PermissionError" || unknownModel.test(code ?? ""))
}

/** How long answers take, over all the endpoints. One model's answers differ widely, so it goes by the slowest. */
export class AnswerTimes {
  /** It fades by half in 35 answers. */
  private slowest = 20_000

  /** After so many milliseconds, an attempt is more likely hung than slow. */
  get overdueAfter(): number {
    return Math.max(5000, 3 * this.slowest)
  }

  add(took: number): void {
    this.slowest = Math.max(took, 0.98 * this.slowest)
  }
}

interface Absence {
  readonly since: number
  readonly length: number
  until: number
}

/** `owner` names the account and the model of an attempt, since a key or a model may fail where others work. */
export class EndpointHealth {
  unanswered = 0
  private readonly times: AnswerTimes
  private readonly absences = new Map<string, Absence>()
  /** When the first attempt since the last answer was sent. */
  private silentSince = Infinity
  private disfavour = 0
  private failedAt = -Infinity

  constructor(times: AnswerTimes) {
    this.times = times
  }

  isOut(owner: () => string, now: number): boolean {
    this.noticeSilence(now)
    return this.absencesOf(owner).some(({ until }) => until > now)
  }

  hasJustFailed(now: number): boolean {
    return now < this.failedAt + this.disfavour
  }

  sent(owner: () => string, now: number, wasOut: boolean): void {
    this.unanswered++
    this.silentSince = Math.min(this.silentSince, now)
    if (wasOut) return
    // This attempt is the trial, and the endpoint stays out until it is answered.
    for (const absence of this.absencesOf(owner)) absence.until = now + absence.length
  }

  /** `atFault` is what `isEndpointsFault` says of it. */
  settled(owner: () => string, sentAt: number, now: number, outcome: Outcome, atFault: boolean): void {
    if (outcome === "timeout" && this.silentSince <= sentAt) this.takeOut(silence, sentAt, now)
    this.noticeSilence(now)
    const answered = outcome !== "abandoned" && outcome !== "timeout"
    if (--this.unanswered === 0 || answered) this.silentSince = Infinity
    if (isFailure(outcome)) {
      this.disfavour = Math.min(Math.max(2 * this.disfavour, shortestDisfavour), longestDisfavour)
      this.failedAt = now
    } else if (outcome === "success") {
      this.times.add(now - sentAt)
      this.disfavour = 0
    }
    if (answered) this.absences.delete(silence)
    if (atFault) this.takeOut(owner(), sentAt, now)
    else if (outcome === "success" && this.absences.size > 0 && sentAt > (this.absences.get(owner())?.since ?? now)) {
      this.absences.delete(owner())
    }
  }

  private absencesOf(owner: () => string): ReadonlyArray<Absence> {
    return this.absences.size === 0 ? [] : [silence, owner()].flatMap((each) => this.absences.get(each) ?? [])
  }

  private noticeSilence(now: number): void {
    if (now < this.silentSince + this.times.overdueAfter) return
    this.takeOut(silence, this.silentSince, now)
    this.silentSince = Infinity
  }

  private takeOut(owner: string, sentAt: number, now: number): void {
    const { absences } = this
    const last = absences.get(owner)
    // An attempt that was already on its way is no new evidence.
    if (last !== undefined && sentAt <= last.since) return
    const length = last === undefined ? shortestAbsence : Math.min(2 * last.length, longestAbsence)
    absences.delete(owner)
    absences.set(owner, { since: now, length, until: now + length })
    if (absences.size > mostAbsences) absences.delete(absences.keys().next().value!)
  }
}
