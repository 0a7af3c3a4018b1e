import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Grant } from "./grants.ts"
import type { Lane, Line, Waiter } from "./line.ts"
import { type Limiting, Turns } from "./turns.ts"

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

  /** Whether the call may go without asking. */
  hasTurn(pass: Waiter, now: number): boolean {
    return this.isLimiting ? this.turns.grantFor(pass, now) !== undefined : !this.isShut
  }

  /** When the next call of a lane may go. Infinity means that the lane will be woken. */
  seekTurn(pass: Waiter, lane: Lane, now: number): number {
    if (this.hasTurn(pass, now) || !this.line.isClear(pass, now)) return now
    this.turns.want(pass, lane)
    return Infinity
  }

  /** The earliest that it may go, as far as is known. */
  turnAt(pass: Waiter, now: number): number {
    return this.madeTurns?.blockOf(pass)?.until ?? now
  }

  /** Whether the store has yet to say if the call must wait. */
  awaitsStore(pass: Waiter, now: number): boolean {
    return this.isLimiting && this.turns.busy && this.line.isClear(pass, now) && this.turns.blockOf(pass) === undefined
  }

  /** False if it waits behind a refused call of another cost. It then gets an answer of its own if that one leaves. */
  isAnswered(pass: Waiter): boolean {
    const block = this.madeTurns?.blockOf(pass)
    return block === undefined || this.fleet.logs.costsTheSame(block.pass.entrant.plan.cost, pass.entrant.plan.cost)
  }

  admitted(pass: Waiter, now: number): void {
    const { logs, member } = this.fleet
    if (logs.isEmpty) return
    const { turns } = this
    if (!member.isUp) return turns.grants.noteOfflineUse(logs.commonDraws(pass), now)
    turns.grants.spend((pass.grant = turns.grantFor(pass, now)!))
  }

  /** A call has left the line without a turn. */
  left(pass: Waiter): void {
    this.madeTurns?.left(pass)
  }

  giveBack({ grant }: Waiter): void {
    if (grant !== undefined) this.turns.grants.correct(grant as Grant, ({ amount }) => -amount)
  }

  charge({ grant }: Waiter, used: Cost): void {
    if (grant === undefined) return
    this.turns.grants.correct(grant as Grant, ({ amount, settings: { unit } }) => {
      const actual = unit === undefined ? undefined : used[unit]
      return actual !== undefined && Number.isFinite(actual) && actual >= 0 ? actual - amount : 0
    })
  }

  /** The store is back. */
  rejoin(now: number): void {
    this.madeTurns?.grants.reportOfflineUse(now)
  }

  /** The limits may have changed. The gate must wake its lanes. */
  configure(): void {
    this.madeTurns?.reset()
  }

  retire(): void {
    this.madeTurns?.retire()
  }

  private get isLimiting(): boolean {
    return this.fleet.member.isUp && !this.fleet.logs.isEmpty
  }

  /** Made at first use, since most gates have no rate limit and there may be very many. */
  private get turns(): Turns {
    return (this.madeTurns ??= new Turns(this.fleet, this.line))
  }
}
