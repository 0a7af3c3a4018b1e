// What a store must do with an order. The Redis script is held to it, and the tests' own store runs on it.
import {
  type Answer,
  type Bulletin,
  bulletinStep,
  claimGrace,
  type Draw,
  type Order,
  type Reading,
  type Receipt,
  reserve,
  spareShare,
  type Terms
} from "../src/limits/ledger.ts"
import { Log } from "../../kernel/src/control/RateLimits.ts"

/** A member's place in the line for a log, and what is set aside for it. */
interface Claim {
  readonly member: string
  amount: number
  /** The cost of its next call. */
  least: number
  dueAt: number
}

const epsilon = 1e-9

const turnsIn = (room: number, amount: number): number =>
  room < amount - epsilon ? 0 : amount === 0 ? Infinity : Math.floor((room + epsilon) / amount)

const total = (claims: ReadonlyArray<Claim>): number => claims.reduce((sum, claim) => sum + claim.amount, 0)

/** A sliding log and the members that wait for it. Without the line, the one nearest the store would win each turn. */
export class SharedLog {
  readonly log = new Log({ limit: 0, per: 0, unit: undefined })
  claims: Array<Claim> = []
  /** When it was begun, or found to have lost uses. Members' readings from before then may know more than it does. */
  since = 0
  /** How much it has changed since its last bulletin. */
  untold = 0
  /** Until when spare turns may be out, and with whom. Nobody is named if they are with several. */
  sparedUntil = 0
  sparedBy = ""
}

/** A shared log, as one order sees it. */
class Visit {
  readonly shared: SharedLog
  readonly terms: Terms
  /** The cost of the last turn that was asked for. */
  asked: number | undefined = undefined
  changed = false
  /** Set once it has refused, after which it refuses the rest of the order. */
  wait: number | undefined = undefined
  private readonly member: string
  private readonly now: number

  constructor(shared: SharedLog, { limit, log, span }: Terms, member: string, now: number) {
    this.shared = shared
    this.terms = { log, limit, span }
    this.member = member
    this.now = now
    shared.log.settings = { limit, per: span, unit: undefined }
    shared.log.usedAt(now)
    shared.claims = shared.claims.filter((claim) => claim.dueAt + claimGrace > now)
    shared.since = Math.min(shared.since, now + 1)
    // A log with nothing left in it has expired.
    if (this.slices.length + shared.claims.length > 0) return
    Object.assign(shared, { since: now, untold: 0, sparedUntil: 0, sparedBy: "" })
  }

  /** Raises the uses from before `since` to what the member read, unless the log has been whole since that reading. */
  mend({ lastUseAt, used }: Reading): void {
    const { now, shared, slices } = this
    const at = Math.min(lastUseAt, now)
    if (used === 0 || at + this.terms.span <= now) return
    if (shared.since <= at) {
      if (slices.length > 0 && slices.at(-2)! >= at) return
      shared.since = Math.max(now, at + 1)
      shared.log["newestBegan"] = -Infinity
    }
    let [missing, place] = [used, 0]
    for (; place < slices.length && slices[place]! < shared.since; place += 2) missing -= slices[place + 1]!
    this.changed = true
    if (missing <= epsilon) return
    slices.splice(place, 0, Math.max(at, slices[place - 2] ?? 0), missing)
    shared.log["used"] += missing
    shared.untold += missing
  }

  correct(amount: number, takenAt: number): void {
    const { free, now, shared } = this
    if (amount > 0) shared.log.take(now, amount)
    else shared.log.refund(now, takenAt, -amount)
    shared.untold += Math.abs(free - this.free)
    this.changed = true
  }

  lend(leeway: number): void {
    const { member, now, shared } = this
    shared.sparedBy = shared.sparedUntil <= now || shared.sparedBy === member ? member : ""
    shared.sparedUntil = Math.max(shared.sparedUntil, now + leeway + claimGrace)
  }

  /** When the spare turns of other members will all have been used or given back. Infinity if none are out. */
  get settledAt(): number {
    const { sparedBy, sparedUntil } = this.shared
    return sparedBy !== this.member && sparedUntil > this.now ? sparedUntil : Infinity
  }

  get reading(): Reading {
    return { ...this.terms, used: Math.max(0, this.shared.log.usedAt(this.now)), lastUseAt: this.slices.at(-2) ?? 0 }
  }

  bulletin(): Bulletin | undefined {
    const { shared } = this
    const isFull = shared.untold > 0 && this.free < (this.asked ?? 0) - epsilon
    if (shared.untold < bulletinStep(this.terms) - epsilon && !isFull) return undefined
    shared.untold = 0
    return { ...this.reading, at: this.now, since: shared.since }
  }

  /** Pairs of a time and an amount. */
  private get slices(): Array<number> {
    return this.shared.log["slices"]
  }

  turns(amount: number): number {
    if (this.wait !== undefined) return 0
    const { free, mine } = this
    const claimed = mine === undefined ? 0 : Math.min(mine.amount, free - total(this.ahead))
    const unclaimed = free - total(this.shared.claims) + (mine?.amount ?? 0)
    return turnsIn(Math.min(free, Math.max(0, claimed, unclaimed)), amount)
  }

  spareTurns(amount: number): number {
    const { limit } = this.shared.log.settings
    return this.shared.claims.length > 0
      ? 0
      : turnsIn(Math.min(this.free - limit * reserve, limit * spareShare), amount)
  }

  take(amount: number): void {
    const { mine } = this
    this.shared.log.take(this.now, amount)
    this.shared.untold += amount
    if (mine !== undefined) mine.amount = Math.max(0, mine.amount - amount)
  }

  /** Puts the member in line, or keeps its place until it has had its share. Gives the wait. */
  refuse(amount: number, backlog: number): number {
    if (this.wait !== undefined) return this.wait
    const { now, shared } = this
    const { limit } = shared.log.settings
    if (backlog === 0 || (this.mine?.amount ?? 0) < amount - epsilon) this.leaveLine()
    if (backlog > 0 && this.mine === undefined) {
      const share = Math.min(amount * backlog, limit / Math.max(2, shared.claims.length + 1))
      shared.claims.push({ member: this.member, amount: Math.max(amount, share), least: amount, dueAt: now })
    }
    const { ahead, mine } = this
    const needed = total(ahead) + amount
    const afterThem = needed > limit + epsilon ? Infinity : shared.log.readyAt(now, needed)
    const ifOneLapses = Math.min(...ahead.map((claim) => claim.dueAt + claimGrace))
    const dueAt = Math.max(shared.log.readyAt(now, amount), Math.min(afterThem, ifOneLapses))
    if (mine !== undefined) Object.assign(mine, { least: amount, dueAt })
    return (this.wait = dueAt - now)
  }

  /** Tells the members whose turn has come sooner than they were told, as it does after a refund. */
  callEarly(call: (member: string) => void): void {
    let { free } = this
    for (const claim of this.shared.claims) {
      const isAnswered = this.asked !== undefined && claim.member === this.member
      if (!isAnswered && claim.dueAt > this.now && free >= claim.least - epsilon) {
        claim.dueAt = this.now
        call(claim.member)
      }
      free -= claim.amount
    }
  }

  leaveLine(): void {
    this.shared.claims = this.shared.claims.filter((claim) => claim.member !== this.member)
  }

  get free(): number {
    return this.shared.log.settings.limit - this.shared.log.usedAt(this.now)
  }

  private get mine(): Claim | undefined {
    return this.shared.claims.find((claim) => claim.member === this.member)
  }

  private get ahead(): ReadonlyArray<Claim> {
    const { claims } = this.shared
    return this.mine === undefined ? claims : claims.slice(0, claims.indexOf(this.mine))
  }
}

/** Carries out an order. `call` is told of each member that should ask again at once, and for which log. */
export const fulfil = (
  order: Order,
  member: string,
  now: number,
  logOf: (log: string) => SharedLog,
  call: (member: string, log: string) => void,
  announce: (bulletin: Bulletin) => void = () => {}
): Receipt => {
  const visits = new Map<string, Visit>()
  const visit = (draw: Terms): Visit => {
    if (!visits.has(draw.log)) visits.set(draw.log, new Visit(logOf(draw.log), draw, member, now))
    return visits.get(draw.log)!
  }
  const least = (draws: ReadonlyArray<Draw>, measure: "turns" | "spareTurns"): number =>
    Math.min(...draws.map((draw) => visit(draw)[measure](draw.amount)))
  const take = (draws: ReadonlyArray<Draw>, turns: number): void =>
    draws.forEach((draw) => visit(draw).take(turns * draw.amount))

  for (const named of [...order.corrections, ...order.asks.flatMap(({ common, own }) => [...own, ...common])])
    visit(named)
  for (const reading of order.known) visit(reading).mend(reading)
  for (const correction of order.corrections) visit(correction).correct(correction.amount, correction.takenAt)

  const answers: Array<Answer> = []
  for (const { backlog, common, count, own, spare } of order.asks) {
    const draws = [...own, ...common]
    for (const draw of draws) visit(draw).asked = draw.amount
    const granted = Math.min(count, least(draws, "turns"))
    take(draws, granted)
    if (granted === count) {
      const extra = Math.min(spare, least(draws, "spareTurns"))
      take(draws, extra)
      if (extra > 0) for (const draw of draws) visit(draw).lend(order.leeway)
      answers.push({ granted: granted + extra, wait: 0, own: false, unsure: false })
      continue
    }
    const isOwn = least(own, "turns") === 0
    let wait = 0
    let settledAt = now
    for (const draw of draws) {
      const each = visit(draw)
      if (each.turns(draw.amount) > 0) continue
      each.callEarly((other) => call(other, draw.log))
      settledAt = Math.max(settledAt, each.settledAt)
      const inLine = own.includes(draw) === isOwn
      wait = Math.max(
        wait,
        inLine ? each.refuse(draw.amount, backlog) : each.shared.log.readyAt(now, draw.amount) - now
      )
    }
    answers.push({
      granted,
      wait: Math.ceil(Math.min(wait, settledAt - now)),
      own: isOwn,
      unsure: settledAt < Infinity
    })
    if (!isOwn) break
  }

  for (const [log, each] of visits) {
    if (each.asked === undefined && !each.changed) continue
    const bulletin = each.bulletin()
    if (bulletin !== undefined) announce(bulletin)
    if (each.asked !== undefined && each.wait === undefined) each.leaveLine()
    each.callEarly((other) => call(other, log))
  }
  return { at: now, answers, readings: [...visits.values()].map((each) => each.reading) }
}
