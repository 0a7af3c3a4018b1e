import { clamp } from "../clamp.ts"
import { placesKeptFree, type Request, type Sent } from "./attempts.ts"
import { afterRefusal, afterTurn, bold, type PaceReason, type Speed } from "./paceRules.ts"
import { Refusals } from "./Refusals.ts"
import { Seats } from "./Seats.ts"

export interface PaceSettings {
  /** The least rate, in calls a second, that throttling may impose. */
  readonly min: number
}

export const paceDefaults: PaceSettings = { min: 0.1 }

const second = 1000
/** Timers tick in whole milliseconds and fire late, so events this close count as simultaneous. */
const tolerance = 20
/** The rate of sending is an average over about this long. */
const sendingSpan = 2 * second
/** A cut that is followed by a refusal within this many attempts has not helped. */
const shortRun = 8
/** If all seats stay taken for this long, one may be held by a hung attempt, so another attempt may go. */
const longestSeat = 10 * second

/** After a refusal, background calls skip this many turns, which leaves the server room for other calls. */
const turnsSaved = 5

const unpaced: Speed = { rate: Infinity, boldness: 0 }

/** Learns the limit behind a server's refusals, whether it is a rate or a number in flight, and keeps to it. */
export class Pace {
  reason: PaceReason = "requests are being throttled"
  readonly refusals = new Refusals()
  readonly seats = new Seats()
  private speed = unpaced
  private nextAt = -Infinity
  private turns = 0
  /** A fading count of the attempts, and when the last was sent. */
  private sending = 0
  private sentAt = -Infinity
  /** Rises with each refusal and falls a little with each attempt, so only close refusals make it high. */
  private excess = 0
  /** The last turn before the rate was cut. Refusals up to this turn must not cut it again. */
  private lastBefore = 0
  /** Calls that arrived minus calls that were answered, since the pace began. It grows if the pace is below demand. */
  private pile = 0
  private futileCuts = 0
  private neededAt = 0
  private backgroundRestsUntil = -Infinity

  /** Attempts a second. Infinity while unpaced. */
  get rate(): number {
    return this.speed.rate
  }

  /** For how long every attempt has been refused. */
  shutFor(now: number): number {
    const { isShut, runBeganAt } = this.refusals
    return this.rate !== Infinity && isShut ? now - runBeganAt : 0
  }

  readyAt(request: Request, now: number, inFlight: number): number {
    const { background, nested } = request
    const seated = nested || this.seats.hasRoom(inFlight + (background ? placesKeptFree(this.seats.limit) : 0))
    return request.impatient
      ? now
      : Math.max(
          now,
          this.nextAt,
          background ? this.backgroundRestsUntil : now,
          seated ? now : this.sentAt + longestSeat
        )
  }

  /** A new call has come by itself, not in a burst. */
  arrived(): void {
    this.pile++
  }

  /** Gives the attempt's turn, which `refused` needs. */
  start({ concurrency, request, startedAt: now }: Sent): number {
    this.sending = this.sending / (1 + (now - this.sentAt) / sendingSpan) + 1
    this.sentAt = now
    this.excess = Math.max(0, this.excess - 0.05 - 1.3 * this.refusals.baseline)
    if (this.rate === Infinity) return ++this.turns

    const gap = second / this.rate
    const waited = Math.max(0, now - request.queuedAt)
    if (waited > 0) this.neededAt = now
    if (now - this.neededAt > 20 * Math.max(second, gap)) this.lift("it has held nothing back for a while")
    else if (!request.impatient) {
      const usedItsTurn =
        now < this.nextAt + gap + tolerance && concurrency <= this.seats.limit && !this.refusals.isShut
      if (usedItsTurn)
        this.speed = afterTurn(this.speed, this.isSteady, waited && waited / (request.deadline - request.queuedAt))
      this.seats.started(concurrency)
      this.nextAt = Math.max(this.nextAt, now - tolerance) + second / this.rate
    }
    return ++this.turns
  }

  answered({ concurrency }: Sent, turn: number): void {
    this.pile--
    this.seats.succeeded(concurrency)
    this.refusals.answered(turn)
  }

  /** `named` says that the server called it throttling. `chance` is from 0 to 1. */
  refused({ min }: PaceSettings, sent: Sent, turn: number, named: boolean, now: number, chance: number): void {
    const { refusals, seats } = this
    refusals.note(turn, sent.startedAt, sent.request.traits)
    // Unbroken 503s for this long are an outage, since a limit would have let something through.
    const outage = !named && now - refusals.runBeganAt > 1500 + (3 * second) / Math.max(refusals.best, 1)
    if (outage) return this.lift("the failures are an outage, not a limit")
    const news = turn > this.lastBefore && this.exceedsChance()
    if (this.rate === Infinity) return news ? this.begin(min, now, chance) : undefined

    const overSeats = sent.concurrency > seats.limit
    seats.refused(sent.concurrency, news)
    if (!news) return
    this.lastBefore = this.turns
    this.neededAt = now
    if (overSeats) return void (this.reason = "the server limits the requests in flight")

    if (!refusals.isShut) this.futileCuts = refusals.passed < shortRun ? this.futileCuts + 1 : 0
    const { boldness, rate, reason } = afterRefusal(this.speed, refusals, {
      steady: this.isSteady,
      futileCuts: this.futileCuts
    })
    if (rate === Infinity) {
      refusals.baseline = Math.min(refusals.share, 0.7)
      return this.lift(reason)
    }
    this.speed = { rate: Math.max(min, rate), boldness }
    this.reason = reason
    this.backgroundRestsUntil = now + (turnsSaved * second) / this.rate
    if (refusals.passed >= shortRun) refusals.baseline = 0
    // While every request gets a 429, wait a random time, so that clients return apart. 503s are left to the circuit.
    if (named && refusals.isShut)
      this.nextAt = now + clamp(this.shutFor(now) / 3, 250, 8000) * (0.5 + chance) + second / this.rate
  }

  lift(reason: PaceReason): void {
    this.reason = reason
    this.speed = unpaced
    this.nextAt = -Infinity
    this.excess = 0
    this.seats.clear()
  }

  private get isSteady(): boolean {
    return this.pile >= 3
  }

  /** Counts a refusal. A few close together start a pace. It takes more if some are refused at random. */
  private exceedsChance(): boolean {
    const { baseline } = this.refusals
    const tolerated = baseline > 0 ? 4 + 6 * baseline : this.rate === Infinity ? 3 : 0
    const exceeds = this.excess + 1 > tolerated
    this.excess = Math.min(this.excess + 1, tolerated)
    return exceeds
  }

  /** It starts at the rate that calls were being sent at, which only spreads them out. */
  private begin(min: number, now: number, chance: number): void {
    this.speed = { rate: Math.max(min, (second * this.sending) / sendingSpan, this.refusals.best), boldness: bold }
    this.reason = "requests are being throttled"
    this.nextAt = now + (chance * second) / this.rate
    this.lastBefore = this.turns
    this.neededAt = now
    this.pile = this.futileCuts = 0
  }
}
