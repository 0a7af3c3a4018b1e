import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Grant } from "./grants.ts"
import type { Lane, Line, Waiter } from "./line.ts"
import type { LimitDraw } from "./logs.ts"
import { type Limiting, Turns } from "./turns.ts"

/** Where a call's turn came from. One that was taken while the store was down has `aloneAt`, on this member's clock. */
interface Source extends Pick<Grant, "draws" | "takenAt"> {
  readonly aloneAt?: number
}

/** The fleet's rate limits, as one gate uses them. */
export class SharedLimits {
  private readonly fleet: Limiting
  private readonly line: Line
  private madeTurns: Turns | undefined = undefined

  constructor(fleet: Limiting, line: Line) {
    this.fleet = fleet
    this.line = line
  }

  /** Whether no call may even wait, because a limit is strict and the store is down. */
  get isShut(): boolean {
    return !this.fleet.member.isUp && this.fleet.logs.settings.strict
  }

  /** Whether the call may go without asking. The turn that it finds is the one that `admitted` spends. */
  hasTurn(pass: Waiter, now: number): boolean {
    return this.isLimiting
      ? (pass.grant = this.turns.grantFor(pass, now)) !== undefined
      : !this.isShut && this.readyAloneAt(pass, now) <= now
  }

  /** When the next call of a lane may go. Infinity means that the lane will be woken. */
  seekTurn(pass: Waiter, lane: Lane, now: number): number {
    if (!this.isLimiting) return this.isShut ? Infinity : this.readyAloneAt(pass, now)
    if (this.hasTurn(pass, now) || !this.line.isClear(pass, now)) return now
    this.turns.want(pass, lane)
    return Infinity
  }

  /** The earliest that it may go, as far as is known. */
  turnAt(pass: Waiter, now: number): number {
    if (!this.isLimiting) return this.readyAloneAt(pass, now)
    const block = this.madeTurns?.blockOf(pass)
    return block === undefined || block.unsure ? now : block.until
  }

  /** Whether the store has yet to say if the call must wait. */
  awaitsStore(pass: Waiter, now: number): boolean {
    return this.isLimiting && (this.turns.blockOf(pass)?.unsure ?? this.turns.busy) && this.line.isClear(pass, now)
  }

  /** False if it waits behind a refused call of another cost. It then gets an answer of its own if that one leaves. */
  isAnswered(pass: Waiter): boolean {
    const block = this.madeTurns?.blockOf(pass)
    return block === undefined || this.fleet.logs.costsTheSame(block.pass.entrant.plan.cost, pass.entrant.plan.cost)
  }

  admitted(pass: Waiter, now: number): void {
    const { knowledge, logs, member } = this.fleet
    if (logs.isEmpty) return
    const { turns } = this
    if (member.isUp) return turns.grants.spend(pass.grant as Grant)
    const draws = logs.draws(pass)
    for (const draw of draws) knowledge.countAlone(turns.gateId, draw, now, now)
    pass.grant = { draws, takenAt: 0, aloneAt: now } satisfies Source
  }

  /** A call has left the line without a turn. */
  left(pass: Waiter): void {
    this.madeTurns?.left(pass)
  }

  giveBack(pass: Waiter): void {
    this.correct(pass, ({ amount }) => -amount)
  }

  charge(pass: Waiter, used: Cost): void {
    this.correct(pass, ({ amount, settings: { unit } }) => {
      const actual = unit === undefined ? undefined : used[unit]
      return actual !== undefined && Number.isFinite(actual) && actual >= 0 ? actual - amount : 0
    })
  }

  /** The limits may have changed. The gate must wake its lanes. */
  configure(): void {
    this.madeTurns?.reset()
  }

  retire(): void {
    this.madeTurns?.retire()
  }

  private correct(pass: Waiter, difference: (draw: LimitDraw) => number): void {
    const source = pass.grant as Source | undefined
    if (source === undefined) return
    const { knowledge, member } = this.fleet
    if (source.aloneAt === undefined || member.isUp) return this.turns.grants.correct(source, difference)
    for (const draw of source.draws) {
      knowledge.countAlone(
        this.turns.gateId,
        { ...draw, amount: difference(draw) },
        source.aloneAt,
        member.timers.now()
      )
    }
  }

  private readyAloneAt(pass: Waiter, now: number): number {
    const { knowledge, logs } = this.fleet
    return logs.isEmpty ? now : knowledge.readyAloneAt(this.turns.gateId, logs.draws(pass), now)
  }

  private get isLimiting(): boolean {
    return this.fleet.member.isUp && !this.fleet.logs.isEmpty
  }

  /** Made at first use, since most gates have no rate limit and there may be very many. */
  private get turns(): Turns {
    return (this.madeTurns ??= new Turns(this.fleet, this.line))
  }
}
