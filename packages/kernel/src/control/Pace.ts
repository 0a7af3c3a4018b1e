import { Allowances } from "./Allowances.ts"
import type { Allowance, Cost } from "../classify/Diagnosis.ts"
import { defaultPause, LearnedRate } from "./LearnedRate.ts"
import type { Tally } from "./Meter.ts"

export interface PaceSettings {
  /** The least rate, in calls a second, that throttling may impose. */
  readonly min: number
}

export const paceDefaults: PaceSettings = { min: 0.1 }

/** One attempt in flight. Hand it to `finish` exactly once. */
export type PaceTicket = Tally

/** A hint too long to wait for. Calls fail at once until it ends, but for a trial now and then. */
interface Ban {
  readonly until: number
  /** The last attempt sent before it. Only a later one can lift it. */
  readonly lastBefore: number
  trialAt: number
}

const trialGap = 60_000
const nothingSent: Tally = { startedAt: 0, number: 0, declared: undefined }

const plus = (sum: Cost | undefined, cost: Cost): Cost => {
  const total: Record<string, number> = { ...sum }
  for (const unit in cost) total[unit] = (total[unit] ?? 0) + cost[unit]!
  return total
}

/** When one account's limit lets calls through. Times are monotonic milliseconds. */
export class Pace {
  pausedUntil = -Infinity
  private settings: PaceSettings | undefined
  private readonly random: () => number
  private learned: LearnedRate
  private allowances: Allowances | undefined = undefined
  private banned: Ban | undefined = undefined
  private latest = nothingSent
  private inFlight = 0

  /** Without settings it holds nothing back. */
  constructor(settings: PaceSettings | undefined, random: () => number) {
    this.settings = settings
    this.random = random
    this.learned = new LearnedRate(random)
  }

  configure(settings: PaceSettings | undefined): void {
    this.settings = settings
    if (settings === undefined) this.forget()
  }

  /** Calls a second. Infinity while unpaced. */
  get rate(): number {
    return this.learned.rate
  }

  /** When an attempt of this cost may start. */
  readyAt(now: number, cost?: Cost): number {
    const allowedAt = this.allowances === undefined ? now : this.allowances.readyAt(now, cost, this.inFlight > 0)
    return Math.max(allowedAt, this.pausedUntil, this.learned.nextAt)
  }

  /** A call has to wait for its first attempt. */
  held(): void {
    this.learned.held()
  }

  start(now: number, cost?: Cost): PaceTicket {
    const { declared, number } = this.latest
    this.inFlight++
    if (this.banned !== undefined) this.banned.trialAt = now + trialGap
    this.learned.start(now, this.pausedUntil)
    this.allowances?.spend(now, cost)
    this.latest = { startedAt: now, number: number + 1, declared: cost === undefined ? declared : plus(declared, cost) }
    return this.latest
  }

  /** Told before `finish`, when the response had limit headers. */
  report(ticket: PaceTicket, now: number, allowances: ReadonlyArray<Allowance>): void {
    if (this.settings === undefined || allowances.length === 0 || this.isBanned(ticket, now)) return
    this.allowances ??= new Allowances()
    this.allowances.report(allowances, ticket, this.latest, now)
  }

  finish(ticket: PaceTicket, now: number, outcome: "success" | "throttled" | "other", hint?: number): void {
    this.inFlight--
    this.learned.finish(now, outcome === "success")
    if (outcome === "success") this.allowances?.succeeded(ticket)
    if (this.banned !== undefined && outcome === "success" && !this.isBanned(ticket, now)) this.banned = undefined
    if (outcome !== "throttled" || this.settings === undefined || this.isBanned(ticket, now)) return
    const pause = this.allowances?.explainsRefusal(now)
      ? (hint ?? defaultPause)
      : this.learned.throttled(this.settings.min, now, ticket.number, this.latest.number, hint)
    // One draw of jitter per pause: the longest of many would always be the longest possible.
    if (now + pause > this.pausedUntil) this.pause(now + pause * (1 + this.random() / 10))
  }

  pause(until: number): void {
    if (this.settings !== undefined) this.pausedUntil = Math.max(this.pausedUntil, until)
  }

  /** The server asked for a wait too long to sit out. The ban replaces all else, which would block its trials. */
  ban(now: number, duration: number): void {
    if (this.settings === undefined) return
    this.forget()
    this.banned = { until: now + duration, lastBefore: this.latest.number, trialAt: now + trialGap }
  }

  /** For how long a ban still stands, unless there is none or a trial is due. */
  refusal(now: number): number | undefined {
    const { banned } = this
    return banned !== undefined && now < banned.until && now < banned.trialAt ? banned.until - now : undefined
  }

  /** Whether forgetting this state would lose nothing that matters. */
  isIdle(now: number): boolean {
    const quietAt = Math.max(this.banned?.until ?? now, this.learned.liftsAt(this.pausedUntil))
    return this.inFlight === 0 && now >= quietAt && (this.allowances?.isIdle(now) ?? true)
  }

  private forget(): void {
    this.pausedUntil = -Infinity
    this.learned = new LearnedRate(this.random)
    this.allowances = this.banned = undefined
  }

  /** Whether a ban that stands came after this attempt was sent, which makes its result old news. */
  private isBanned({ number }: PaceTicket, now: number): boolean {
    return this.banned !== undefined && now < this.banned.until && number <= this.banned.lastBefore
  }
}
