import { clamp } from "../clamp.ts"
import type { Allowance, Cost } from "../classify/Diagnosis.ts"
import { headroom } from "./attempts.ts"

/** What a client has sent, up to and including one attempt. */
export interface Tally {
  readonly startedAt: number
  /** Attempts. */
  readonly number: number
  /** The sum of their declared costs. */
  readonly declared: Cost | undefined
}

/** A wait that rests on a guess is never longer than this. */
const longestGuess = 60_000

/** One of a server's limits: what it last reported, less what has been sent since, plus what has come back. */
export class Meter {
  readonly unit: string
  /** Whether callers declare their cost in this unit. If not, attempts are counted. */
  readonly declared: boolean
  private limit = 0
  /** What the server reported, and for which attempt. */
  private reported: number
  private reportedFor: Tally
  /** Per millisecond. Zero for a window. */
  private refill = 0
  private reportedResetAt = 0
  private resetAt = 0
  private window = 0
  /** What was left at `levelAt`. */
  private level = 0
  private levelAt = 0
  /** Recent use by the server's count and by ours. Their ratio covers wrong estimates, and other clients too. */
  private theirs = 0
  private ours = 0
  /** Set once the server's count shows that other clients draw on this limit. */
  private shared = false
  /** Whether every attempt since the last report was counted here, so that the two counts can be compared. */
  private comparable = false

  constructor(allowance: Allowance, tally: Tally, declared: boolean) {
    this.unit = allowance.unit
    this.declared = declared
    this.reported = allowance.remaining
    this.reportedFor = tally
  }

  readyAt(now: number, cost: Cost | undefined, busy: boolean): number {
    const own = this.countOf(cost)
    const certain = this.timeOf(own * Math.min(this.ratio, 1), now)
    const likely = this.timeOf(own * (this.isKnown ? 1 : this.ratio) + this.cushion(own, busy), now)
    return Math.max(certain, busy ? likely : Math.min(likely, this.levelAt + longestGuess))
  }

  /** When a background call would leave enough for others. */
  spareAt(now: number, cost: Cost | undefined): number {
    const own = this.ratio * this.countOf(cost)
    // A limit that refills steadily can keep headroom without lowering its rate.
    if (this.refill > 0) return this.timeOf(own + this.limit / 4, now)
    // After its first quarter a window is given out evenly, so whatever others use delays the next background call.
    const left = (this.levelOf(now) - own) / this.limit
    if (left >= 0.75 || own === 0) return now
    return Math.max(now, this.resetAt - this.window * Math.max(0, left - headroom))
  }

  spend(now: number, cost: Cost | undefined): void {
    this.level = this.levelOf(now) - this.ratio * this.countOf(cost)
    this.levelAt = now
    if (this.refill === 0 && now >= this.resetAt) this.resetAt = now + this.window
  }

  /** A server counts a request as it arrives, so its report leaves out every attempt from `tally` to `latest`. */
  report({ limit, refills, remaining, resetIn }: Allowance, tally: Tally, latest: Tally, now: number): void {
    if (tally.number < this.reportedFor.number) return
    if (this.comparable) this.learn(remaining, tally)
    this.comparable = tally.number > 0
    this.reported = remaining
    this.reportedFor = tally
    this.limit = Math.max(limit ?? this.limit, remaining, 1)
    this.refill = refills === "steadily" && limit !== undefined && resetIn > 0 ? (this.limit - remaining) / resetIn : 0
    this.resetAt = this.reportedResetAt = now + resetIn
    this.window = Math.max(this.window, resetIn)
    this.level = remaining - this.ratio * (this.totalOf(latest) - this.totalOf(tally))
    this.levelAt = tally.startedAt
  }

  /** Takes in a report whose place among the attempts is unknown. It can only show that less is left. */
  lower(remaining: number, now: number): void {
    if (remaining >= this.levelOf(now)) return
    this.level = remaining
    this.levelAt = now
    this.comparable = false
  }

  /** Whether a report is of a limit of this size. With `closely`, it must also have about as much left. */
  resembles({ limit, remaining, unit }: Allowance, now: number, closely: boolean): boolean {
    if (unit !== this.unit || (limit ?? this.limit) !== this.limit) return false
    return !closely || Math.abs(remaining - this.levelOf(now)) <= Math.max(this.limit / 10, 1)
  }

  /** Whether it has reset, and a later success did not report it. */
  isOutdatedBy(tally: Tally): boolean {
    return tally.number > this.reportedFor.number && tally.startedAt >= this.reportedResetAt
  }

  /** Whether it is a fixed window with at most a tenth left. */
  isSpent(now: number): boolean {
    return this.refill === 0 && this.levelOf(now) <= this.limit / 10
  }

  isFull(now: number): boolean {
    return this.levelOf(now) >= this.limit
  }

  /** Whether the client knows what each attempt costs, rather than having to learn it. */
  private get isKnown(): boolean {
    return this.declared || this.unit === "requests"
  }

  /** What the server counts for each unit that this client counts. */
  private get ratio(): number {
    const ratio = this.ours > 0 ? Math.max(this.theirs, 0) / this.ours : 1
    // A quiet client must not take a busy neighbour's use for the cost of its own calls.
    return this.isKnown ? clamp(ratio, this.declared ? 0.1 : 1, 64) : Math.min(ratio, this.limit)
  }

  /** Room for what other clients send at the same moment, and for a cost above the typical one. */
  private cushion(own: number, busy: boolean): number {
    const doubt = own * (this.isKnown ? Math.max(this.ratio - 1, 0) : this.ratio)
    // A fixed window's unused part is lost at its reset, so the cushion is used too, one call at a time.
    if (this.refill === 0) return busy ? Math.min(8 * doubt, this.limit / 4) : 0
    // Clients share a bucket evenly only if their cushions do not depend on their shares.
    if (this.shared) return Math.max(this.limit / 10, Math.min(16 * own, this.limit / 2))
    return Math.max(this.limit / 50, Math.min(doubt, this.limit / 10))
  }

  private learn(remaining: number, tally: Tally): void {
    const sent = this.totalOf(tally) - this.totalOf(this.reportedFor)
    const refilled = this.refill * (tally.startedAt - this.reportedFor.startedAt)
    const used = Math.min(this.limit, this.reported + refilled) - remaining
    if (sent <= 0 || (this.refill === 0 && used < 0)) return
    this.theirs = 0.9 * this.theirs + used
    this.ours = 0.9 * this.ours + sent
    this.shared ||= this.isKnown && this.ratio > 2
  }

  private countOf(cost: Cost | undefined): number {
    return this.declared ? (cost?.[this.unit] ?? 0) : 1
  }

  private totalOf({ declared, number }: Tally): number {
    return this.declared ? (declared?.[this.unit] ?? 0) : number
  }

  private levelOf(now: number): number {
    if (this.refill > 0) return Math.min(this.limit, this.level + this.refill * (now - this.levelAt))
    return now >= this.resetAt ? this.limit : this.level
  }

  /** When this much will be left. A cost above the limit waits until all of it is. */
  private timeOf(amount: number, now: number): number {
    const needed = Math.min(amount, this.limit)
    if (this.level >= needed) return now
    return Math.max(now, this.refill > 0 ? this.levelAt + (needed - this.level) / this.refill : this.resetAt)
  }
}
