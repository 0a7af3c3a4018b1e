import type { Diagnosis } from "@seawall/kernel/Diagnosis"
import type { Pace } from "@seawall/kernel/Pace"
import * as Duration from "effect/Duration"
import type { Gate } from "../gate/gate.ts"
import type { Pass } from "../gate/pass.ts"
import { isPaused } from "../gate/refusals.ts"
import type { Fleet } from "./fleet.ts"
import { type Stop, stopFormat } from "./formats.ts"
import { Notice } from "./notice.ts"

/** A member that has sent a call this lately had a part in the throttling, and slows down too. */
const lately = 2000
/** The calls in flight are refused together, and say the same to within this many milliseconds. */
const sameNews = { pause: 20, ban: 1000 } as const

/** Ties one account's pauses and bans to the fleet's. */
export class SharedPause {
  /** The gate at which the account's calls wait. A pace can outlive it, so each call names it again. */
  gate: Gate
  private readonly pace: Pace
  private readonly notice: Notice<Stop>
  private usedAt = -Infinity
  private wasBanned = false
  /** What the server has told this member, until the fleet knows. */
  private news: Stop | undefined = undefined

  constructor(fleet: Fleet, gate: Gate, account: string | undefined, pace: Pace) {
    this.gate = gate
    this.pace = pace
    this.notice = new Notice(fleet, fleet.link.digest("pause", gate.key, account), stopFormat, (now) => this.heard(now))
  }

  catchUp(now: number): void {
    this.notice.refresh(now)
  }

  rejoin(now: number): void {
    if (this.news !== undefined && this.news.until > now) this.notice.amend(this.announce)
  }

  settled(pass: Pass, now: number, succeeded: boolean, diagnosis: Diagnosis | undefined): void {
    this.usedAt = now
    if (diagnosis !== undefined) return this.refused(now, diagnosis)
    const stop = this.notice.current(now)
    if (succeeded && stop?.kind === "ban" && stop.until > now && pass.admittedAt > this.notice.writtenAt) {
      this.tell({ kind: "ban", until: -Infinity })
    }
  }

  retire(): void {
    this.notice.forget()
  }

  private refused(now: number, { retryable, retryAfter, tag }: Diagnosis): void {
    const banned = this.pace.refusal(now)
    if (!retryable) return
    if (banned !== undefined) {
      if (retryAfter !== undefined) this.tell({ kind: "ban", until: now + banned })
    } else if (tag === "RateLimitError" && this.pace.pausedUntil > now) {
      this.tell({ kind: "pause", until: retryAfter === undefined ? this.pace.pausedUntil : now + retryAfter })
    }
  }

  private tell(stop: Stop): void {
    if (stop.kind === "ban" || this.news?.kind !== "pause" || this.news.until < stop.until) this.news = stop
    this.notice.amend(this.announce)
  }

  private readonly announce = (known: Stop | undefined, now: number): Stop | undefined => {
    const { news } = this
    if (news === undefined || known === undefined || known.until <= now) return news
    if (known.kind === "pause")
      return news.kind === "ban" || news.until > known.until + sameNews.pause ? news : undefined
    // A ban is told again after each failed trial, so that the fleet makes one trial where each member would.
    const isRepeat = now - this.notice.writtenAt < sameNews.ban && Math.abs(news.until - known.until) < sameNews.ban
    return news.kind === "ban" && !isRepeat ? news : undefined
  }

  private heard(now: number): void {
    const { gate, pace } = this
    const stop = this.notice.current(now)
    if (stop === undefined) return
    const wait = Math.max(0, stop.until - now)
    const wasPaused = isPaused(pace, now)
    if (stop.kind === "ban") {
      if (wait === 0) this.news = undefined
      if (wait > 0 || this.wasBanned) pace.ban(now, wait)
      this.wasBanned = wait > 0
    } else if (wait === 0) return
    else if (wasPaused || now - this.usedAt > lately) pace.pause(now, stop.until)
    else pace.finish(pace.start(now), now, "throttled", wait)

    if (!wasPaused && isPaused(pace, now)) {
      gate.site.telemetry.emit(gate.key, { _tag: "Paused", wait: Duration.millis(Math.ceil(wait)) })
    }
    const waiter = stop.kind === "ban" ? gate.room?.everyone().find((pass) => pass.pace === pace) : undefined
    if (waiter !== undefined) gate.reconsider(waiter, now)
  }
}
