import type { Chain } from "@seawall/kernel/Chain"
import type { Ask, Receipt } from "@seawall/kernel/Ledger"
import type { Gate } from "../gate/gate.ts"
import type { Pass } from "../gate/pass.ts"
import type { Timer } from "../timers.ts"
import type { Fleet } from "./fleet.ts"
import { type Grant, Purse } from "./purse.ts"
import { everyone, type UnitDraw } from "./terms.ts"

/** The calls that wait in one lane, and the one that goes next. */
interface Want {
  readonly waiters: Chain<Pass>
  readonly next: Pass
}

/** Successive calls of one lane that cost the same. */
interface Run extends Ask {
  readonly want: Want
  readonly user: string
  readonly own: ReadonlyArray<UnitDraw>
  readonly common: ReadonlyArray<UnitDraw>
  readonly passes: Array<Pass>
  count: number
  spare: number
  backlog: number
}

/** The store has refused `pass`. Until it leaves or the time comes, nobody behind it is asked for. */
export interface Block {
  readonly pass: Pass
  readonly until: number
  readonly timer: Timer
  readonly wants: Map<Chain<Pass>, Want>
}

// A script holds up the whole store while it runs.
const mostTurns = 1024
const mostRuns = 128

/** Fetches turns from the fleet's rate limits for the calls at the head of one gate's lines, one order at a time. */
export class Turns {
  readonly purse = new Purse(() => this.schedule())
  readonly book: string
  /** Whether an order is out, or about to be. */
  busy = false
  private readonly fleet: Fleet
  private readonly gate: Gate
  private readonly onAnswer: (now: number, refused: boolean) => void
  private readonly wants = new Map<Chain<Pass>, Want>()
  /** By user. The block of `everyone` is that of the common limits. */
  private readonly blocks = new Map<string, Block>()
  /** How many turns to ask for. It shrinks when the rest of the gate lets fewer through than were granted. */
  private appetite = mostTurns
  private latest: Grant | undefined = undefined

  constructor(fleet: Fleet, gate: Gate, onAnswer: (now: number, refused: boolean) => void) {
    this.fleet = fleet
    this.gate = gate
    this.onAnswer = onAnswer
    this.book = fleet.link.digest(fleet.name, gate.key)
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
  want(next: Pass, waiters: Chain<Pass>): void {
    const block = this.blocks.size === 0 || !next.userEntry ? undefined : this.blocks.get(this.fleet.terms.userOf(next))
    ;(block?.wants ?? this.wants).set(waiters, { waiters, next })
    if (!this.blocks.has(everyone)) this.schedule()
  }

  /** A call has left the line without a turn. */
  left(pass: Pass): void {
    for (const user of [this.fleet.terms.userOf(pass), everyone])
      if (this.blocks.get(user)?.pass === pass) this.lift(user)
  }

  lift(user: string): void {
    const block = this.blocks.get(user)
    if (block === undefined) return
    block.timer.cancel()
    this.blocks.delete(user)
    for (const [waiters, want] of block.wants) this.wants.set(waiters, want)
    this.schedule()
  }

  /** Forgets what it was waiting for. The gate must wake its lanes. */
  reset(): void {
    for (const { timer } of this.blocks.values()) timer.cancel()
    this.blocks.clear()
    this.wants.clear()
  }

  /** Gives back the spare turns and sends the last corrections, as the policy ends. */
  settleUp(): void {
    if (this.latest !== undefined) this.purse.close(this.latest)
    const { corrections } = this.purse.drain()
    if (this.fleet.isUp && corrections.length > 0) this.fleet.link.order(this.book, { corrections, asks: [] }, () => {})
  }

  private schedule(): void {
    if (this.busy) return
    this.busy = true
    this.fleet.link.soon(() => this.send())
  }

  private send(): void {
    const { isUp, link, timers } = this.fleet
    const sentAt = timers.now()
    const asks = isUp && !this.blocks.has(everyone) ? this.gather(sentAt) : []
    const { corrections, recorded } = this.purse.drain()
    if (!isUp || asks.length + corrections.length === 0) {
      this.busy = false
      return this.onAnswer(sentAt, false)
    }
    link.order(this.book, { corrections, asks }, (receipt) => {
      if (receipt !== undefined) recorded(receipt.at)
      const grants = this.receive(asks, receipt ?? { at: 0, answers: [] }, sentAt)
      // By then the calls that were let through have started.
      link.soon(() => {
        this.conclude(grants)
        this.send()
      })
    })
  }

  /** Takes the lanes in turn, and an equal number of calls from the head of each. */
  private gather(now: number): ReadonlyArray<Run> {
    const runs: Array<Run> = []
    const each = Math.ceil(this.appetite / Math.min(this.wants.size, mostRuns))
    let turns = 0
    for (const want of this.wants.values()) {
      if (turns >= this.appetite || runs.length >= mostRuns) break
      this.wants.delete(want.waiters)
      const { first, last } = want.waiters
      const step = want.next === last && last !== first ? "before" : "after"
      let pass = step === "before" ? last : first
      for (let taken = 0; pass !== undefined && taken < each; taken++, turns++, pass = pass[step]) {
        if (!this.addTo(runs, want, pass)) break
      }
    }
    const [only] = runs
    const { latest } = this
    // Calls that follow each other within the leeway would otherwise make a round trip each.
    if (runs.length === 1 && latest?.user === only!.user && now <= latest.usableUntil) {
      if (this.fleet.terms.costsTheSame(latest.cost, only!.want.next.entrant.plan.cost)) only!.spare = 2 * latest.used
    }
    return runs
  }

  private addTo(runs: Array<Run>, want: Want, pass: Pass): boolean {
    const { terms } = this.fleet
    const { plan, settings } = pass.entrant
    let run = runs.at(-1)
    if (run?.want !== want || !terms.costsTheSame(run.passes[0]!.entrant.plan.cost, plan.cost)) {
      if (runs.length >= mostRuns) return false
      const user = terms.userOf(pass)
      const [own, common] = [terms.ownDraws(user, plan.cost), terms.commonDraws(plan.cost)]
      const backlog = Math.min(this.gate.room?.size ?? 0, settings.queue)
      runs.push((run = { want, user, own, common, passes: [], count: 0, spare: 0, backlog }))
    }
    run.count = run.passes.push(pass)
    return true
  }

  private receive(runs: ReadonlyArray<Run>, { answers, at: takenAt }: Receipt, sentAt: number): ReadonlyArray<Grant> {
    const { gate } = this
    const now = this.fleet.timers.now()
    const grants: Array<Grant> = []
    let refused = false
    // The lanes that got nothing keep their place ahead of the others.
    const unserved = runs.filter((_, index) => !answers[index]?.granted && !answers[index]?.own)
    if (unserved.length > 0) {
      const others = [...this.wants.values()]
      this.wants.clear()
      for (const want of [...unserved.map((run) => run.want), ...others]) this.wants.set(want.waiters, want)
    }
    answers.forEach(({ granted, own, wait }, index) => {
      const { common, own: ownDraws, passes, user } = runs[index]!
      const { cost } = passes[0]!.entrant.plan
      const draws = [...ownDraws, ...common]
      if (granted > 0) grants.push({ user, cost, draws, takenAt, usableUntil: now, left: granted, used: 0 })
      if (granted >= passes.length) return
      refused = true
      this.block(own ? user : everyone, passes[granted]!, now + wait)
    })
    for (const grant of grants) this.purse.add(grant)
    for (const { want } of runs) gate.room?.wake(want.next)
    gate.pump(now)

    let used = 0
    let wasted = false
    const asked = runs.filter((_, index) => answers[index]?.granted)
    grants.forEach((grant, index) => {
      grant.usableUntil = sentAt + this.fleet.terms.leeway
      used += grant.used
      if (grant.left === 0 || grant.used >= asked[index]!.count) return
      wasted = true
      this.purse.close(grant)
    })
    if (grants.length > 0) this.appetite = wasted ? Math.max(1, used) : Math.min(mostTurns, 2 * this.appetite)
    for (const { pass } of refused ? [...this.blocks.values()] : []) if (pass.resume === undefined) this.left(pass)
    this.onAnswer(now, refused || wasted)
    return grants
  }

  private conclude(grants: ReadonlyArray<Grant>): void {
    const { timers } = this.fleet
    const now = timers.now()
    for (const grant of grants) {
      this.latest = grant
      if (now > grant.usableUntil) {
        this.purse.close(grant)
        this.purse.move(grant, grant.used)
      } else if (grant.left > 0) timers.at(grant.usableUntil, () => this.purse.close(grant))
    }
  }

  private block(user: string, pass: Pass, until: number): void {
    if (this.blocks.has(user)) return
    const timer = this.fleet.timers.at(until, () => this.lift(user))
    this.blocks.set(user, { pass, until, timer, wants: new Map() })
  }
}
