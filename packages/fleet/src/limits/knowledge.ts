import { Keyed } from "@seawall/kernel/Keyed"
import type { Member } from "../member.ts"
import { KnownLog } from "./knownLog.ts"
import {
  type Bulletin,
  type Correction,
  type Draw,
  isPerUser,
  mostPerOrder,
  type Reading,
  type Receipt,
  type Terms
} from "./ledger.ts"
import type { LimitDraw } from "./logs.ts"

/** Enough to hide the round trips, and few enough that each is answered in time. */
const ordersAtOnce = 8

const unheardOf = new KnownLog("")

/** What a member knows of all its policy's logs. It limits by this while the store is down, and rebuilds the store from it. */
export class Knowledge {
  private readonly member: Member
  /** Kept apart, so that a crowd of users cannot push out a limit that they all share. */
  private readonly common = new Keyed((id) => new KnownLog(id))
  private readonly perUser = new Keyed((id) => new KnownLog(id))

  constructor(member: Member) {
    this.member = member
  }

  /** The readings that still count, of the logs that `draws` name. */
  readings(gateId: string, draws: Iterable<Terms>, now: number): ReadonlyArray<Reading> {
    const readings: Array<Reading> = []
    for (const draw of draws) {
      const known = this.peek(gateId, draw)
      if (known !== undefined && known.usedAt(now) > 0) readings.push(known.reading)
    }
    return readings
  }

  usedAt(gateId: string, terms: Terms, now: number): number {
    return this.peek(gateId, terms)?.usedAt(now) ?? 0
  }

  noteReceipt(gateId: string, { at, readings }: Receipt, sentAt: number, now: number): void {
    for (const reading of readings) {
      const known = this.touch(gateId, reading, now)
      if (known.heardAt <= sentAt || known.isNews(reading, at)) known.read(reading, at, now)
    }
  }

  noteBulletin(gateId: string, bulletin: Bulletin, now: number): void {
    const known = this.touch(gateId, bulletin, now)
    // A log that was begun again may still lack what this member knows.
    const isPartial = bulletin.since > known.reading.lastUseAt && bulletin.used < known.usedAt(now)
    if (!isPartial && known.isNews(bulletin, bulletin.at)) known.read(bulletin, bulletin.at, now)
  }

  /** When a call may go while the store is down. */
  readyAloneAt(gateId: string, draws: ReadonlyArray<LimitDraw>, now: number): number {
    const times = draws.map((draw) => (this.peek(gateId, draw) ?? unheardOf).readyAloneAt(draw, this.member, now))
    return Math.max(now, ...times)
  }

  /** Counts a use that the store cannot be told of. A negative amount is refunded from what was taken at `takenAt`. */
  countAlone(gateId: string, draw: Draw, takenAt: number, now: number): void {
    if (draw.amount > 0) this.touch(gateId, draw, now).takeAlone(draw, this.member.members, now)
    else this.peek(gateId, draw)?.refundAlone(-draw.amount, takenAt, now)
  }

  /** Tells the store all that this member knows. It stops early if the store goes down. */
  restore(done: () => void): void {
    const { store, timers } = this.member
    const batches = this.batches(timers.now())
    let senders = Math.min(batches.length, ordersAtOnce)
    if (senders === 0) return done()
    const sendNext = (): void => {
      const logs = this.member.isUp ? batches.pop() : undefined
      if (logs === undefined) return --senders === 0 ? done() : undefined
      const { gateId } = logs[0]!
      const sentAt = timers.now()
      const known = logs.map((each) => ({ ...each.reading, used: each.usedAt(sentAt) }))
      const corrections = logs
        .map((each): Correction => ({ ...each.reading, amount: each.unreportedAt(sentAt), takenAt: 0 }))
        .filter(({ amount }) => amount > 0)
      store.order(gateId, { known, corrections, asks: [], leeway: 0 }, (receipt) => {
        if (receipt !== undefined) {
          for (const each of logs) each.reported()
          this.noteReceipt(gateId, receipt, sentAt, timers.now())
        }
        sendNext()
      })
    }
    for (let started = senders; started > 0; started--) sendNext()
  }

  /** An order names the logs of one gate. */
  private batches(now: number): Array<ReadonlyArray<KnownLog>> {
    const batches: Array<Array<KnownLog>> = []
    const newest = new Map<string, Array<KnownLog>>()
    for (const known of [...this.perUser, ...this.common]) {
      if (known.isIdle(now)) continue
      let batch = newest.get(known.gateId)
      if (batch === undefined || batch.length === mostPerOrder) {
        batches.push((batch = []))
        newest.set(known.gateId, batch)
      }
      batch.push(known)
    }
    return batches
  }

  private peek(gateId: string, terms: Terms): KnownLog | undefined {
    return (isPerUser(terms) ? this.perUser : this.common).peek(`${gateId} ${terms.log}`)
  }

  private touch(gateId: string, terms: Terms, now: number): KnownLog {
    const logs = isPerUser(terms) ? this.perUser : this.common
    const entry = logs.hold(`${gateId} ${terms.log}`)
    logs.release(entry, now)
    return entry.state
  }
}
