import { type Admission, type Gate, isPaused } from "@seawall/core/adapter"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type { Pace } from "@seawall/kernel/control/Pace"
import * as Duration from "effect/Duration"
import type { Member } from "../member.ts"
import { type Pause, pauseFormat } from "./formats.ts"
import { SharedValue } from "./sharedValue.ts"

/** A member that has sent a call this lately had a part in the throttling, and slows down too. */
const lately = 2000
/** The calls in flight are refused together, and say the same to within this many milliseconds. */
const sameWithin = { pause: 20, ban: 1000 } as const

/** Ties one account's pauses and bans to the fleet's. */
export class SharedPause {
  /** The gate at which the account's calls wait. A pace can outlive it, so each call names it again. */
  gate: Gate
  private readonly pace: Pace
  private readonly shared: SharedValue<Pause>
  private usedAt = -Infinity
  private wasBanned = false
  /** What the server has told this member, until the fleet knows. */
  private unshared: Pause | undefined = undefined

  constructor(fleet: Member, gate: Gate, account: string | undefined, pace: Pace) {
    this.gate = gate
    this.pace = pace
    this.shared = new SharedValue(fleet, fleet.store.digest("pause", gate.key, account), pauseFormat, (now) =>
      this.heard(now)
    )
  }

  catchUp(now: number): void {
    this.shared.refresh(now)
  }

  rejoin(now: number): void {
    if (this.unshared !== undefined && this.unshared.until > now) this.shared.update(this.announce)
  }

  settled({ admittedAt }: Admission, now: number, succeeded: boolean, diagnosis: Diagnosis | undefined): void {
    this.usedAt = now
    if (diagnosis !== undefined) return this.refused(now, diagnosis)
    const pause = this.shared.current(now)
    if (succeeded && pause?.kind === "ban" && pause.until > now && admittedAt > this.shared.writtenAt) {
      this.tell({ kind: "ban", until: -Infinity })
    }
  }

  retire(): void {
    this.shared.forget()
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

  private tell(pause: Pause): void {
    if (pause.kind === "ban" || this.unshared?.kind !== "pause" || this.unshared.until < pause.until)
      this.unshared = pause
    this.shared.update(this.announce)
  }

  private readonly announce = (known: Pause | undefined, now: number): Pause | undefined => {
    const { unshared } = this
    if (unshared === undefined || known === undefined || known.until <= now) return unshared
    if (known.kind === "pause")
      return unshared.kind === "ban" || unshared.until > known.until + sameWithin.pause ? unshared : undefined
    // A ban is told again after each failed trial, so that the fleet makes one trial where each member would.
    const isRepeat =
      now - this.shared.writtenAt < sameWithin.ban && Math.abs(unshared.until - known.until) < sameWithin.ban
    return unshared.kind === "ban" && !isRepeat ? unshared : undefined
  }

  private heard(now: number): void {
    const { gate, pace } = this
    const pause = this.shared.current(now)
    if (pause === undefined) return
    const wait = Math.max(0, pause.until - now)
    const wasPaused = isPaused(pace, now)
    if (pause.kind === "ban") {
      if (wait === 0) this.unshared = undefined
      if (wait > 0 || this.wasBanned) pace.ban(now, wait)
      this.wasBanned = wait > 0
    } else if (wait === 0) return
    else if (wasPaused || now - this.usedAt > lately) pace.pause(pause.until)
    else pace.finish(pace.start(now), now, "throttled", wait)

    if (!wasPaused && isPaused(pace, now)) {
      gate.site.telemetry.emit(gate.key, { _tag: "Paused", wait: Duration.millis(Math.ceil(wait)) })
    }
    const waiter = pause.kind === "ban" ? gate.room?.everyone().find((pass) => pass.pace === pace) : undefined
    if (waiter !== undefined) gate.reconsider(waiter, now)
  }
}
