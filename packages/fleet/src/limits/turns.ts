import type { Timer } from "@seawall/core/adapter"
import type { Answer, Correction, Order, Receipt, Terms } from "./ledger.ts"
import { Expiry } from "./expiry.ts"
import { type Grant, Grants } from "./grants.ts"
import { nextAsks, type LaneAsk, type WaitingLanes } from "./asks.ts"
import type { Member } from "../member.ts"
import type { Knowledge } from "./knowledge.ts"
import type { Lane, Line, Waiter } from "./line.ts"
import { everyone, type LimitDraw, type LimitLogs } from "./logs.ts"
import { Spares } from "./spares.ts"

/** What the gates of one policy have in common. */
export interface Limiting {
  readonly member: Member
  readonly logs: LimitLogs
  readonly knowledge: Knowledge
  readonly byGate: Map<string, Turns>
}

/** The store has refused `pass`. Until it leaves or the time comes, nobody behind it is asked for. */
export interface Block {
  readonly pass: Waiter
  readonly until: number
  /** The refusal is not final, so no call is turned away for it. */
  readonly unsure: boolean
  readonly timer: Timer
  readonly lanes: WaitingLanes
}

const mostTurns = 1024

const drawsOf = ({ common, own }: LaneAsk): ReadonlyArray<LimitDraw> =>
  common.length === 0 ? own : [...own, ...common]

/**
 * Fetches turns from the fleet's rate limits for the calls that wait at one gate. An order is one round trip, with an
 * ask for each lane and the corrections since the last. Only one is out at a time.
 */
export class Turns {
  readonly grants = new Grants(() => this.schedule())
  readonly gateId: string
  /** Whether an order is out, or about to be. */
  busy = false
  private readonly fleet: Limiting
  private readonly line: Line
  private readonly expiry: Expiry
  /** Those to ask for. A user's lanes are kept with their block while there is one. */
  private readonly lanes: WaitingLanes = new Map()
  /** By user. The block of `everyone` is that of the common limits. */
  private readonly blocks = new Map<string, Block>()
  /** The users whose turn was freed while an order was out. That news can overtake the refusal that it revokes. */
  private freed: Array<string> = []
  /** How many turns to ask for. It shrinks when the rest of the gate lets fewer through than were granted. */
  private batchSize = mostTurns
  /** How long the last order took. */
  private lastTrip = 0
  private readonly spares = new Spares(this.grants)

  constructor(fleet: Limiting, line: Line) {
    this.fleet = fleet
    this.line = line
    this.expiry = new Expiry(this.grants, fleet.member.timers)
    this.gateId = fleet.member.store.digest(fleet.member.name, line.key)
    fleet.byGate.set(this.gateId, this)
  }

  grantFor(pass: Waiter, now: number): Grant | undefined {
    const { logs } = this.fleet
    return this.grants.find(logs, logs.userOf(pass), pass.entrant.plan.cost, now)
  }

  blockOf(pass: Waiter): Block | undefined {
    if (this.blocks.size === 0) return undefined
    return this.blocks.get(this.fleet.logs.userOf(pass)) ?? this.blocks.get(everyone)
  }

  /** The lane is woken when there is news for it. */
  want(next: Waiter, lane: Lane): void {
    const ownBlock = next.userEntry && this.blocks.get(this.fleet.logs.userOf(next))
    const lanes = ownBlock?.lanes ?? this.lanes
    lanes.set(lane, next)
    if (!this.blocks.has(everyone)) this.schedule()
  }

  /** A call has left the line without a turn. */
  left(pass: Waiter): void {
    for (const user of [this.fleet.logs.userOf(pass), everyone]) {
      if (this.blocks.get(user)?.pass === pass) this.lift(user)
    }
  }

  /** The store says that a turn has come early. */
  turnFreed(user: string): void {
    if (this.busy) this.freed.push(user)
    this.lift(user)
  }

  /** Forgets what it was waiting for. The gate must wake its lanes. */
  reset(): void {
    for (const { timer } of this.blocks.values()) timer.cancel()
    this.blocks.clear()
    this.lanes.clear()
  }

  retire(): void {
    this.reset()
    this.fleet.byGate.delete(this.gateId)
  }

  /** Gives back the spare turns and sends the last corrections, as the policy ends. */
  flush(): void {
    const { isUp, store } = this.fleet.member
    this.expiry.stop()
    this.grants.closeAll()
    while (isUp && this.grants.hasCorrections) {
      store.order(this.gateId, this.orderOf([], this.grants.drain().corrections), () => {})
    }
  }

  private lift(user: string): void {
    const block = this.blocks.get(user)
    if (block === undefined) return
    block.timer.cancel()
    this.blocks.delete(user)
    for (const [lane, next] of block.lanes) this.lanes.set(lane, next)
    this.schedule()
  }

  private schedule(): void {
    if (this.busy) return
    this.busy = true
    this.fleet.member.store.soon(() => this.send())
  }

  private send(): void {
    const { logs } = this.fleet
    const { isUp, store, timers } = this.fleet.member
    const sentAt = timers.now()
    const asks =
      isUp && !this.blocks.has(everyone) ? nextAsks(this.lanes, this.batchSize, logs, this.line.waiting()) : []
    while (!isUp && this.grants.hasCorrections) this.keepAlone(this.grants.drain().corrections)
    if (asks.length === 0 && !this.grants.hasCorrections) {
      this.busy = false
      return this.line.answered(sentAt, false)
    }
    for (const ask of asks) ask.spare = this.spares.renew(ask, logs, sentAt)
    const { corrections, recorded } = this.grants.drain()
    this.freed = []
    store.order(this.gateId, this.orderOf(asks, corrections), (receipt) => {
      if (receipt === undefined) this.keepAlone(corrections)
      else {
        recorded(receipt.at)
        this.fleet.knowledge.noteReceipt(this.gateId, receipt, sentAt, timers.now())
      }
      const granted = receipt === undefined || !this.fleet.member.isUp ? [] : this.receive(asks, receipt, sentAt)
      this.expiry.watch(granted)
      store.soon(() => this.send())
    })
  }

  private orderOf(asks: ReadonlyArray<LaneAsk>, corrections: ReadonlyArray<Correction>): Order {
    const { knowledge, logs, member } = this.fleet
    const named: Array<Terms> = [...(asks[0]?.common ?? []), ...corrections]
    for (const { own } of asks) named.push(...own)
    return {
      asks,
      corrections,
      known: knowledge.readings(this.gateId, named, member.timers.now()),
      leeway: logs.leeway
    }
  }

  /** The store is down. What these corrections add on balance is counted here until it is back. */
  private keepAlone(corrections: ReadonlyArray<Correction>): void {
    const now = this.fleet.member.timers.now()
    const sums = new Map<string, Correction>()
    for (const each of corrections)
      sums.set(each.log, { ...each, amount: each.amount + (sums.get(each.log)?.amount ?? 0) })
    for (const sum of sums.values()) if (sum.amount > 0) this.fleet.knowledge.countAlone(this.gateId, sum, now, now)
  }

  private receive(asks: ReadonlyArray<LaneAsk>, { answers, at }: Receipt, sentAt: number): ReadonlyArray<Grant> {
    const { fleet, grants, line } = this
    const now = fleet.member.timers.now()
    if (this.isStale(now - sentAt)) {
      answers.forEach(({ granted }, index) =>
        grants.correct({ draws: drawsOf(asks[index]!), takenAt: at }, ({ amount }) => -granted * amount)
      )
      return []
    }
    const results = answers.map((answer, index) => this.accept(asks[index]!, answer, at, now))
    line.pump(now)

    let used = 0
    let wasted = false
    results.forEach((grant, index) => {
      const { count } = asks[index]!
      grant.usableUntil = sentAt + fleet.logs.leeway
      used += grant.used
      this.tellOwnCounts(asks[index]!, grant, now)
      if (grant.left === 0 || grant.used >= count) return
      wasted = true
      grants.close(grant)
    })
    if (wasted) this.batchSize = Math.max(1, used)
    else if (!this.blocks.has(everyone)) this.batchSize = Math.min(mostTurns, 2 * this.batchSize)
    // The first lane would otherwise take all of a scarce limit.
    else if (used > 0 && this.lanes.size > 1) this.batchSize = Math.min(mostTurns, used + this.lanes.size)
    this.line.answered(now, wasted || answers.some(({ granted }, index) => granted < asks[index]!.count))
    return results.filter((grant) => grant.used + grant.left > 0)
  }

  /**
   * After a sudden delay, the store may stop counting the turns before it can be told that they were used late. They
   * are asked for again. A store that is always this slow is believed, or no call would ever go.
   */
  private isStale(trip: number): boolean {
    const isStale = trip > Math.max(this.fleet.logs.shortestPer / 2, 2 * this.lastTrip)
    this.lastTrip = trip
    return isStale
  }

  /** Tells the member's own limits what the fleet has left, for RateLimit headers. */
  private tellOwnCounts({ first, own }: LaneAsk, { draws, left }: Grant, now: number): void {
    draws.forEach((draw, index) => {
      const free = draw.limit - this.fleet.knowledge.usedAt(this.gateId, draw, now) + left * draw.amount
      const count = index < own.length ? first.userEntry!.state : this.line.ownCount()
      count?.hear(now, draw.settings, Math.max(0, Math.floor(free + 1e-9)))
    })
  }

  private accept(ask: LaneAsk, { granted, own, unsure, wait }: Answer, takenAt: number, now: number): Grant {
    const { first, user } = ask
    const draws = drawsOf(ask)
    const grant = { user, cost: first.entrant.plan.cost, draws, takenAt, usableUntil: now, left: granted, used: 0 }
    const refused = ask.passes[granted]
    if (granted > 0) {
      this.grants.add(grant)
      this.spares.granted(ask, grant)
    }
    if (refused?.resume !== undefined) this.block(own ? user : everyone, refused, now + wait, unsure)
    // A lane that a common limit gave nothing keeps its place ahead of the others.
    if (granted > 0 || own) {
      this.lanes.delete(ask.lane)
      this.line.wake(first)
    }
    return grant
  }

  private block(user: string, pass: Waiter, until: number, unsure: boolean): void {
    if (this.blocks.has(user) || this.freed.includes(user)) return
    const timer = this.fleet.member.timers.at(until, () => this.lift(user))
    this.blocks.set(user, { pass, until, unsure, timer, lanes: new Map() })
  }
}
