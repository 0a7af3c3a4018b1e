import { Log } from "@seawall/kernel/control/RateLimits"
import type { Peers } from "../member.ts"
import { bulletinStep, type Draw, type Reading } from "./ledger.ts"
import type { LimitDraw } from "./logs.ts"
import { goesByRota, nextOnRota } from "./rota.ts"

const unread: Reading = { log: "", limit: 0, span: 0, used: 0, lastUseAt: 0 }

/** The most that other members can have used with no bulletin to say so. */
const mostUntold = (draw: Draw): number =>
  Number.isInteger(draw.amount) ? Math.ceil(bulletinStep(draw)) - 1 : bulletinStep(draw)

/** What this member knows of one shared log: its last reading, and its own uses that the store has not counted. */
export class KnownLog {
  readonly gateId: string
  reading: Reading = unread
  /** When the reading was taken, on the store's clock. */
  readAt = -Infinity
  /** When it arrived, and when it stops counting, on this member's clock. */
  heardAt = -Infinity
  private expiresAt = -Infinity
  private unreported: Log | undefined = undefined
  /** After a call that was larger than this member's share, it rests until its average is within the share. */
  private restsUntil = -Infinity

  /** `id` is the gate's, a space, and the log's name. */
  constructor(id: string) {
    this.gateId = id.slice(0, id.indexOf(" "))
  }

  usedAt(now: number): number {
    return now < this.expiresAt ? this.reading.used : 0
  }

  unreportedAt(now: number): number {
    return this.unreported?.usedAt(now) ?? 0
  }

  /** Replies and bulletins come by different connections, so either can overtake the other. */
  isNews({ used }: Reading, readAt: number): boolean {
    return readAt > this.readAt || (readAt === this.readAt && used > this.reading.used)
  }

  read(reading: Reading, readAt: number, now: number): void {
    this.reading = reading
    this.readAt = readAt
    this.heardAt = now
    this.expiresAt = now + reading.span - (readAt - reading.lastUseAt)
  }

  /** When this member can afford `draw` without the store. The members split what may have been left. */
  readyAloneAt(draw: LimitDraw, peers: Peers, now: number): number {
    const { amount, limit, span } = draw
    const { downAt, members } = peers
    if (amount === 0) return now
    const untold = members === 1 ? 0 : mostUntold(draw)
    const untoldUntil = untold === 0 ? now : downAt + span
    const knownUntil = this.usedAt(now) === 0 ? now : this.expiresAt
    const untoldAt = (time: number): number => (time < untoldUntil ? untold : 0)
    if (amount * members > limit - untoldAt(now)) {
      const restedAt = Math.max(now, knownUntil, this.fitsAt(draw, 0, now))
      return goesByRota(draw, peers)
        ? nextOnRota(draw, peers, Math.max(restedAt, untoldUntil))
        : Math.max(restedAt, this.restsUntil)
    }
    // The share grows as each kind of earlier use stops counting.
    const times = [now, knownUntil, Math.max(now, untoldUntil)].map((time) => {
      const share = (limit - this.usedAt(time) - untoldAt(time)) / members
      return amount > share + 1e-9 ? Infinity : Math.max(time, this.fitsAt(draw, share, now))
    })
    return Math.max(this.restsUntil, Math.min(...times))
  }

  takeAlone({ amount, limit, log: name, span }: Draw, members: number, now: number): void {
    if (this.reading === unread) this.reading = { ...unread, log: name, limit, span }
    const log = (this.unreported ??= new Log({ limit, per: span, unit: undefined }))
    log.usedAt(now)
    log.take(now, amount)
    if (amount > limit / members) this.restsUntil = now + (span * amount * members) / limit
  }

  refundAlone(amount: number, takenAt: number, now: number): void {
    this.unreported?.refund(now, takenAt, amount)
  }

  /** The store now counts what this member used alone. */
  reported(): void {
    this.unreported = undefined
    this.restsUntil = -Infinity
  }

  isIdle(now: number): boolean {
    return this.usedAt(now) === 0 && this.unreportedAt(now) === 0 && this.restsUntil <= now
  }

  private fitsAt({ amount, span }: Draw, share: number, now: number): number {
    if (this.unreported === undefined) return now
    this.unreported.settings = { limit: share, per: span, unit: undefined }
    return this.unreported.readyAt(now, amount)
  }
}
