import { Log } from "@seawall/kernel/control/RateLimits"
import { bulletinStep, type Draw, isPerUser, type Reading } from "./ledger.ts"

const unread: Reading = { log: "", limit: 0, span: 0, used: 0, lastUseAt: 0 }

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

  /** When this member can afford `draw` without the store. The members split what was left at the last reading. */
  readyAloneAt(draw: Draw, members: number, now: number): number {
    if (draw.amount === 0) return now
    const untold = members === 1 || isPerUser(draw) ? 0 : Math.ceil(bulletinStep(draw)) - 1
    const share = (draw.limit - untold) / members
    const shareOfRest = share - this.usedAt(now) / members
    const soon = draw.amount > shareOfRest ? Infinity : this.fitsAt(draw, shareOfRest, now)
    const later = Math.max(this.usedAt(now) > 0 ? this.expiresAt : now, this.fitsAt(draw, share, now))
    return Math.max(this.restsUntil, Math.min(soon, later))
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
