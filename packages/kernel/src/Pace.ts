import { Allowances } from "./Allowances.ts"
import type { Allowance, Cost } from "./Diagnosis.ts"

export interface PaceSettings {
  /** The least rate, in calls a second, that throttling may impose. */
  readonly min: number
}

export const paceDefaults: PaceSettings = { min: 0.1 }

/** One attempt in flight. Hand it to `finish` exactly once. */
export interface PaceTicket {
  readonly startedAt: number
  readonly number: number
}

const defaultPause = 1000
const trialGap = 60_000
/** Timers tick in whole milliseconds and fire late, so turns this recently missed may still be taken. */
const catchUp = 20

/** The rate at which one account's limit lets calls through. Times are monotonic milliseconds. */
export class Pace {
  pausedUntil = -Infinity
  /** Calls a second. Infinity while unpaced. */
  rate = Infinity
  private settings: PaceSettings | undefined
  private readonly random: () => number
  private allowances: Allowances | undefined = undefined
  private sent = 0
  private inFlight = 0
  private nextAt = -Infinity
  private countingSince = -Infinity
  private accepted = 0
  private episode = 0
  private learned = Infinity
  private calm = 0
  private bannedUntil = -Infinity
  private trialAt = 0
  private bannedAfter = 0

  constructor(settings: PaceSettings | undefined, random: () => number) {
    this.settings = settings
    this.random = random
  }

  configure(settings: PaceSettings | undefined): void {
    this.settings = settings
    if (settings !== undefined) return
    this.rate = this.learned = Infinity
    this.pausedUntil = this.nextAt = this.bannedUntil = -Infinity
    this.allowances = undefined
  }

  readyAt(now: number, cost?: Cost): number {
    return Math.max(this.pausedUntil, this.nextAt, this.allowances?.readyAt(now, cost) ?? now)
  }

  start(now: number, cost?: Cost): PaceTicket {
    this.inFlight++
    if (now < this.bannedUntil) this.trialAt = now + trialGap
    if (this.learned !== Infinity) {
      const age = Math.max(0, now - this.pausedUntil) / this.calm
      if (age > 5) this.learned = Infinity
      this.rate = this.learned * (1 + 0.1 * age + 0.1 * age ** 4)
      this.nextAt = Math.max(this.nextAt, this.pausedUntil, now - catchUp) + 1000 / this.rate
    }
    if (this.learned === Infinity && now - this.countingSince > 2000) {
      this.countingSince = now
      this.accepted = 0
    }
    this.accepted++
    this.allowances?.spend(cost)
    return { startedAt: now, number: ++this.sent }
  }

  report(_ticket: PaceTicket, now: number, allowances: ReadonlyArray<Allowance>): void {
    if (this.settings !== undefined) (this.allowances ??= new Allowances()).report(now, allowances)
  }

  finish(ticket: PaceTicket, now: number, outcome: "success" | "throttled" | "other", hint?: number): void {
    this.inFlight--
    if (outcome === "success" && ticket.number > this.bannedAfter) this.bannedUntil = -Infinity
    if (outcome !== "throttled" || this.settings === undefined || now < this.bannedUntil) return
    const pause = hint ?? defaultPause
    this.pause(now, now + pause * (1 + this.random() / 10))
    if (ticket.number <= this.episode) return
    this.episode = this.sent
    const measured = (1000 * (this.accepted - 1)) / Math.max(now - this.countingSince, pause, 1)
    this.rate = this.learned = Math.max(this.settings.min, measured * 0.95, Math.min(1, this.rate / 2))
    this.calm = 10 * Math.max(pause, defaultPause)
    this.nextAt = -Infinity
    this.countingSince = now
    this.accepted = 0
  }

  pause(_now: number, until: number): void {
    if (this.settings !== undefined) this.pausedUntil = Math.max(this.pausedUntil, until)
  }

  /** The server asked for a wait too long to sit out. */
  ban(now: number, duration: number): void {
    if (this.settings === undefined) return
    this.bannedUntil = now + duration
    this.bannedAfter = this.sent
    this.trialAt = now + trialGap
    this.pausedUntil = Math.min(this.pausedUntil, now)
    this.allowances = undefined
  }

  /** How long the ban still stands, unless there is none or a trial is due. */
  refusal(now: number): number | undefined {
    return now < this.bannedUntil && now < this.trialAt ? this.bannedUntil - now : undefined
  }

  isIdle(now: number): boolean {
    const quietAt = Math.max(this.bannedUntil, this.pausedUntil + 5 * this.calm)
    return this.inFlight === 0 && now >= quietAt && (this.allowances?.isIdle(now) ?? true)
  }
}
