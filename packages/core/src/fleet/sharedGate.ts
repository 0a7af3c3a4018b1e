import type { LinkedList } from "@seawall/kernel/LinkedList"
import type { Cost, Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type { Outcome } from "@seawall/kernel/control/Health"
import type { Gate } from "../gate/gate.ts"
import type { Admission, Pass, Refusal } from "../gate/pass.ts"
import { reasonNotToWait } from "../gate/refusals.ts"
import { SharedCircuit } from "./circuit.ts"
import type { Fleet } from "./fleet.ts"
import { SharedPause } from "./pause.ts"
import { SharedLimits } from "./limits.ts"

const storeDown: Refusal = { reason: "store down" }

/** What the fleet adds to one gate. The gate's own machines go on running, so they can take over at any moment. */
export class SharedGate {
  readonly circuit: SharedCircuit
  readonly pause: SharedPause
  private readonly fleet: Fleet
  private readonly gate: Gate
  private madeLimits: SharedLimits | undefined = undefined
  /** The calls that may yet be refused, once the store has said whether they would have to wait. */
  private readonly undecided = new Set<Pass>()

  constructor(fleet: Fleet, gate: Gate) {
    this.fleet = fleet
    this.gate = gate
    this.pause = new SharedPause(fleet, gate, undefined, gate.pace)
    this.circuit = new SharedCircuit(fleet, gate, (now) => {
      gate.pump(now)
      this.decide(now, true)
    })
  }

  /** Made at first use, since most gates have no rate limit and there may be very many. */
  private get limits(): SharedLimits {
    return (this.madeLimits ??= new SharedLimits(this.fleet, this.gate, (now, refused) => this.decide(now, refused)))
  }

  /** Why no call may even wait. */
  get closure(): Refusal | undefined {
    return !this.fleet.isUp && this.gate.site.settings.strict ? storeDown : undefined
  }

  /** Whether, rate limits apart, the fleet has no reason to hold a call back. */
  get isCalm(): boolean {
    return this.circuit.isCalm && this.closure === undefined
  }

  /** Whether the fleet's rate limits let it go without asking. */
  hasTurn(pass: Pass, now: number): boolean {
    return this.fleet.isLimiting ? this.limits.grantFor(pass, now) !== undefined : this.closure === undefined
  }

  /** When the fleet's rate limits let the next call of a lane go. A turn is fetched only if it could be used. */
  seekTurn(pass: Pass, waiters: LinkedList<Pass>, now: number): number {
    if (this.hasTurn(pass, now) || !this.isClear(pass, now)) return now
    this.limits.want(pass, waiters)
    return Infinity
  }

  /** The earliest that the fleet's rate limits will let it go, as far as is known. */
  turnAt(pass: Pass, now: number): number {
    return this.madeLimits?.blockOf(pass)?.until ?? now
  }

  /** Whether it is too early to say that this call must wait. If so, the gate is asked about it again. */
  defers(pass: Pass, now: number, refusal: Refusal | undefined): boolean {
    if ((refusal === undefined && pass.entrant.deadline === Infinity) || !this.awaitsStore(pass, now)) return false
    this.undecided.add(pass)
    return true
  }

  admitted(pass: Pass, now: number): void {
    const { fleet } = this
    this.circuit.admitted(now)
    if (this.undecided.size > 0) this.undecided.delete(pass)
    if (fleet.logs.isEmpty) return
    const { limits } = this
    if (!fleet.isUp) return limits.grants.noteOfflineUse(fleet.logs.commonDraws(pass), now)
    limits.grants.spend((pass.grant = limits.grantFor(pass, now)!))
  }

  settled(
    attempt: Admission,
    now: number,
    outcome: Outcome,
    diagnosis?: Diagnosis,
    pause: SharedPause = this.pause
  ): void {
    this.circuit.settled(attempt, now, outcome)
    pause.settled(attempt, now, outcome === "success", diagnosis)
  }

  /** A call has left the line without a turn. */
  left(pass: Pass): void {
    this.undecided.delete(pass)
    this.madeLimits?.left(pass)
  }

  giveBack({ grant }: Pass): void {
    if (grant !== undefined) this.limits.grants.correct(grant, ({ amount }) => -amount)
  }

  charge({ grant }: Pass, used: Cost): void {
    if (grant === undefined) return
    this.limits.grants.correct(grant, ({ amount, settings: { unit } }) => {
      const actual = unit === undefined ? undefined : used[unit]
      return actual !== undefined && Number.isFinite(actual) && actual >= 0 ? actual - amount : 0
    })
  }

  /** The store has come or gone, and the gate has looked at its lanes again. */
  storeChanged(now: number): void {
    const { closure, gate } = this
    if (closure !== undefined) gate.turnAway(gate.room?.everyone() ?? [], now, closure)
    this.decide(now, true)
    if (!this.fleet.isUp) return
    this.circuit.rejoin()
    this.pause.rejoin(now)
    this.madeLimits?.grants.reportOfflineUse(now)
  }

  /** The limits may have changed. */
  configure(): void {
    this.madeLimits?.reset()
  }

  retire(): void {
    this.circuit.retire()
    this.pause.retire()
    this.madeLimits?.retire()
  }

  /** Whether everything on this member's side lets it go now. */
  private isClear(pass: Pass, now: number): boolean {
    return pass.turnAt(now) <= now && this.gate.placeAt(pass, now) <= now
  }

  private awaitsStore(pass: Pass, now: number): boolean {
    if (this.circuit.lease.claiming) return true
    return (
      this.fleet.isLimiting && this.limits.busy && this.isClear(pass, now) && this.limits.blockOf(pass) === undefined
    )
  }

  /** Refuses the calls that may not wait. Unless the news was bad, only those at the front can have changed. */
  private decide(now: number, thoroughly: boolean): void {
    if (this.undecided.size === 0) return
    const due: Array<Pass> = []
    for (const pass of this.undecided) {
      if (!this.awaitsStore(pass, now)) due.push(pass)
      else if (!thoroughly) break
    }
    // The newest go first, as they would have found the line full. Those that cost less or more than the call which
    // the store refused go last, since they get an answer of their own if that one leaves.
    const { logs } = this.fleet
    const isAnswered = (pass: Pass): boolean => {
      const block = this.madeLimits?.blockOf(pass)
      return block === undefined || logs.costsTheSame(block.pass.entrant.plan.cost, pass.entrant.plan.cost)
    }
    due.reverse()
    for (const pass of [...due.filter(isAnswered), ...due.filter((each) => !isAnswered(each))]) {
      if (pass.resume === undefined || this.awaitsStore(pass, now)) continue
      this.undecided.delete(pass)
      const refusal = reasonNotToWait(pass, now, this.gate.room!.size)
      if (refusal !== undefined) this.gate.turnAway([pass], now, refusal)
    }
  }
}
