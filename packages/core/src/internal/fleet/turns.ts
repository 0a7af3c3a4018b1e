import type { Chain } from "@seawall/kernel/Chain"
import type { Answer, Receipt } from "@seawall/kernel/Ledger"
import type { Gate } from "../gate/gate.ts"
import type { Pass } from "../gate/pass.ts"
import type { Timer } from "../timers.ts"
import type { Fleet } from "./fleet.ts"
import { type Grant, Purse } from "./purse.ts"
import { gatherRuns, type Run, type Wants } from "./runs.ts"
import { everyone } from "./terms.ts"

/** The store has refused `pass`. Until it leaves or the time comes, nobody behind it is asked for. */
export interface Block {
  readonly pass: Pass
  readonly until: number
  readonly timer: Timer
  readonly wants: Wants
}

const mostTurns = 1024

/** Fetches turns from the fleet's rate limits for the calls at the head of one gate's lines, one order at a time. */
export class Turns {
  readonly purse = new Purse(() => this.schedule())
  /** Whether an order is out, or about to be. */
  busy = false
  private readonly fleet: Fleet
  private readonly gate: Gate
  private readonly book: string
  private readonly onAnswer: (now: number, refused: boolean) => void
  private readonly wants: Wants = new Map()
  /** By user. The block of `everyone` is that of the common limits. */
  private readonly blocks = new Map<string, Block>()
  /** The users who were called while an order was out. The call can overtake the refusal that it revokes. */
  private called: Array<string> = []
  /** How many turns to ask for. It shrinks when the rest of the gate lets fewer through than were granted. */
  private appetite = mostTurns
  private latest: Grant | undefined = undefined

  constructor(fleet: Fleet, gate: Gate, onAnswer: (now: number, refused: boolean) => void) {
    this.fleet = fleet
    this.gate = gate
    this.onAnswer = onAnswer
    this.book = fleet.link.digest(fleet.name, gate.key)
    fleet.books.set(this.book, this)
  }

  grantFor(pass: Pass, now: number): Grant | undefined {
    const { terms } = this.fleet
    return this.purse.find(terms, terms.userOf(pass), pass.entrant.plan.cost, now)
  }

  blockOf(pass: Pass): Block | undefined {
    if (this.blocks.size === 0) return undefined
    return this.blocks.get(this.fleet.terms.userOf(pass)) ?? this.blocks.get(everyone)
  }

  /** The lane is woken when there is news for it. */
  want(next: Pass, lane: Chain<Pass>): void {
    const ownBlock = next.userEntry && this.blocks.get(this.fleet.terms.userOf(next))
    const wants = ownBlock?.wants ?? this.wants
    wants.set(lane, next)
    if (!this.blocks.has(everyone)) this.schedule()
  }

  /** A call has left the line without a turn. */
  left(pass: Pass): void {
    for (const user of [this.fleet.terms.userOf(pass), everyone]) {
      if (this.blocks.get(user)?.pass === pass) this.lift(user)
    }
  }

  /** The store says that a turn has come early. */
  call(user: string): void {
    if (this.busy) this.called.push(user)
    this.lift(user)
  }

  /** Forgets what it was waiting for. The gate must wake its lanes. */
  reset(): void {
    for (const { timer } of this.blocks.values()) timer.cancel()
    this.blocks.clear()
    this.wants.clear()
  }

  retire(): void {
    this.reset()
    this.fleet.books.delete(this.book)
  }

  /** Gives back the spare turns and sends the last corrections, as the policy ends. */
  settleUp(): void {
    const { isUp, link } = this.fleet
    if (this.latest !== undefined) this.purse.close(this.latest)
    while (isUp && this.purse.owes) {
      link.order(this.book, { corrections: this.purse.drain().corrections, asks: [] }, () => {})
    }
  }

  private lift(user: string): void {
    const block = this.blocks.get(user)
    if (block === undefined) return
    block.timer.cancel()
    this.blocks.delete(user)
    for (const [lane, next] of block.wants) this.wants.set(lane, next)
    this.schedule()
  }

  private schedule(): void {
    if (this.busy) return
    this.busy = true
    this.fleet.link.soon(() => this.send())
  }

  private send(): void {
    const { isUp, link, terms, timers } = this.fleet
    const sentAt = timers.now()
    const asks = isUp && !this.blocks.has(everyone) ? gatherRuns(this.wants, this.appetite, terms) : []
    if (!isUp) this.purse.writeOff()
    if (asks.length === 0 && !this.purse.owes) {
      this.busy = false
      return this.onAnswer(sentAt, false)
    }
    if (asks.length === 1) asks[0]!.spare = this.spareFor(asks[0]!, sentAt)
    const { corrections, recorded } = this.purse.drain()
    this.called = []
    link.order(this.book, { corrections, asks }, (receipt) => {
      if (receipt !== undefined) recorded(receipt.at)
      const grants = receipt === undefined || !this.fleet.isUp ? [] : this.receive(asks, receipt, sentAt)
      // By then the calls that were let through have started.
      link.soon(() => {
        this.conclude(grants)
        this.send()
      })
    })
  }

  /** Calls that follow each other within the leeway would otherwise make a round trip each. */
  private spareFor({ first, user }: Run, now: number): number {
    const { latest } = this
    if (latest?.user !== user || now > latest.usableUntil) return 0
    return this.fleet.terms.costsTheSame(latest.cost, first.entrant.plan.cost) ? 2 * latest.used : 0
  }

  private receive(runs: ReadonlyArray<Run>, { answers, at }: Receipt, sentAt: number): ReadonlyArray<Grant> {
    const { fleet, gate, purse } = this
    const now = fleet.timers.now()
    const results = answers.map((answer, index) => this.accept(runs[index]!, answer, at, now))
    gate.pump(now)

    let used = 0
    let wasted = false
    results.forEach((grant, index) => {
      const { count, first } = runs[index]!
      fleet.terms.tellFree(first, answers[index]!.free, now)
      grant.usableUntil = sentAt + fleet.terms.leeway
      used += grant.used
      if (grant.left === 0 || grant.used >= count) return
      wasted = true
      purse.close(grant)
    })
    if (wasted) this.appetite = Math.max(1, used)
    else if (!this.blocks.has(everyone)) this.appetite = Math.min(mostTurns, 2 * this.appetite)
    // The first lane would otherwise take all of a scarce limit.
    else if (used > 0 && this.wants.size > 1) this.appetite = Math.min(mostTurns, used + this.wants.size)
    this.onAnswer(now, wasted || answers.some(({ granted }, index) => granted < runs[index]!.count))
    return results.filter((grant) => grant.used + grant.left > 0)
  }

  private accept(run: Run, { granted, own, wait }: Answer, takenAt: number, now: number): Grant {
    const { first, user } = run
    const draws = [...run.own, ...run.common]
    const grant = { user, cost: first.entrant.plan.cost, draws, takenAt, usableUntil: now, left: granted, used: 0 }
    const refused = run.passes[granted]
    if (granted > 0) this.purse.add(grant)
    if (refused?.resume !== undefined) this.block(own ? user : everyone, refused, now + wait)
    // A lane that a common limit gave nothing keeps its place ahead of the others.
    if (granted > 0 || own) {
      this.wants.delete(run.lane)
      this.gate.room?.wake(first)
    }
    return grant
  }

  private conclude(grants: ReadonlyArray<Grant>): void {
    const { timers } = this.fleet
    const now = timers.now()
    for (const grant of grants) {
      this.latest = grant
      if (now > grant.usableUntil) {
        this.purse.close(grant)
        this.purse.move(grant)
      } else if (grant.left > 0) timers.at(grant.usableUntil, () => this.purse.close(grant))
    }
  }

  private block(user: string, pass: Pass, until: number): void {
    if (this.blocks.has(user) || this.called.includes(user)) return
    const timer = this.fleet.timers.at(until, () => this.lift(user))
    this.blocks.set(user, { pass, until, timer, wants: new Map() })
  }
}
