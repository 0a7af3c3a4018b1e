import type { Gate, Pass, Refusal, Sharing } from "@seawall/core/adapter"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Outcome } from "@seawall/kernel/control/attempts"
import type { Pause } from "@seawall/kernel/control/Pauses"
import { labelOf } from "@seawall/kernel/control/traits"
import { Keyed, type Slot } from "@seawall/kernel/Keyed"
import type { LinkedList } from "@seawall/kernel/LinkedList"
import type { SharedLimits } from "../limits/sharedLimits.ts"
import type { Membership } from "../membership.ts"
import { SharedCircuit } from "./circuit.ts"
import { SharedPause } from "./pause.ts"

const storeDown: Refusal = { reason: "store down" }

/** What the fleet adds to one gate. The gate's own machines go on running, so they can take over at any moment. */
export class SharedGate implements Sharing.SharedGate {
  readonly circuit: SharedCircuit
  private readonly fleet: Membership
  private readonly gate: Gate
  private readonly limits: SharedLimits
  /** By account. */
  private readonly pauses: Keyed<SharedPause>
  /** That of the latest call's account. It stays held, since most gates have only one. */
  private latest: Slot<SharedPause> | undefined = undefined
  /** The calls that may yet be refused, once the store has said whether they would have to wait. */
  private readonly undecided = new Set<Pass>()

  constructor(fleet: Membership, gate: Gate) {
    this.fleet = fleet
    this.gate = gate
    this.pauses = new Keyed(
      (account) => {
        const pause = new SharedPause(fleet, gate, account)
        pause.catchUp(fleet.timers.now())
        return pause
      },
      (pause) => pause.retire()
    )
    this.limits = fleet.limits.at({
      key: gate.key,
      ownCount: () => gate.checks.limits,
      waiting: () => gate.room?.size ?? 0,
      isClear: (pass: Pass, now) => gate.checks.isClear(pass, now),
      wake: (pass: Pass) => gate.room?.wake(pass, fleet.timers.now()),
      pump: (now) => gate.pump(now),
      answered: (now, refused) => this.decide(now, refused)
    })
    this.circuit = new SharedCircuit(fleet, gate, (now) => {
      gate.room?.wakeScopes()
      gate.pump(now)
      this.decide(now, true)
    })
  }

  /** Why no call may even wait. */
  get closure(): Refusal | undefined {
    return this.limits.isShut ? storeDown : undefined
  }

  catchUp(now: number): void {
    this.circuit.catchUp(now)
    this.pauseOf("")
  }

  approach(pass: Pass): void {
    this.circuit.approach(pass)
    this.pauseOf(labelOf(pass.traits, "account")).approach(pass.traits)
  }

  /** Whether the fleet's rate limits let it go without asking. */
  hasTurn(pass: Pass, now: number): boolean {
    return this.limits.hasTurn(pass, now)
  }

  /** When the fleet's rate limits let the next call of a lane go. A turn is fetched only if it could be used. */
  seekTurn(pass: Pass, waiters: LinkedList<Pass>, now: number): number {
    return this.limits.seekTurn(pass, waiters, now)
  }

  /** The earliest that the fleet's rate limits will let it go, as far as is known. */
  turnAt(pass: Pass, now: number): number {
    return this.limits.turnAt(pass, now)
  }

  /** Whether it is too early to say that this call must wait. If so, the gate is asked about it again. */
  defers(pass: Pass, now: number, refusal: Refusal | undefined): boolean {
    if ((refusal === undefined && pass.entrant.deadline === Infinity) || !this.awaitsStore(pass, now)) return false
    this.undecided.add(pass)
    return true
  }

  admitted(pass: Pass, now: number): void {
    this.circuit.admitted(pass, now)
    if (this.undecided.size > 0) this.undecided.delete(pass)
    this.limits.admitted(pass, now)
  }

  settled(pass: Pass, now: number, outcome: Outcome, pauses: ReadonlyArray<Pause>): void {
    this.circuit.settled(pass, now, outcome)
    for (const pause of pauses) this.pauseOf(labelOf(pass.traits, "account")).tell(pause, now)
  }

  /** A call has left the line without a turn. */
  left(pass: Pass): void {
    this.undecided.delete(pass)
    this.limits.left(pass)
  }

  giveBack(pass: Pass): void {
    this.limits.giveBack(pass)
  }

  charge(pass: Pass, used: Cost): void {
    this.limits.charge(pass, used)
  }

  /** The store has come or gone, and the gate has looked at its lanes again. */
  storeChanged(now: number): void {
    const { closure, gate } = this
    if (closure !== undefined) gate.turnAway(gate.room?.everyone() ?? [], now, closure)
    this.decide(now, true)
    if (!this.fleet.isUp) return
    this.circuit.rejoin()
    for (const pause of this.pauses) pause.rejoin(now)
  }

  /** The limits may have changed. */
  configure(): void {
    this.limits.configure()
  }

  retire(): void {
    this.circuit.retire()
    for (const pause of this.pauses) pause.retire()
    this.limits.retire()
  }

  private pauseOf(account: string): SharedPause {
    const { latest } = this
    if (latest?.key === account) return latest.state
    if (latest !== undefined) this.pauses.release(latest, this.fleet.timers.now())
    return (this.latest = this.pauses.hold(account)).state
  }

  private awaitsStore(pass: Pass, now: number): boolean {
    return this.circuit.lease.claiming || this.limits.awaitsStore(pass, now)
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
    const isAnswered = (pass: Pass): boolean => this.limits.isAnswered(pass)
    due.reverse()
    for (const pass of [...due.filter(isAnswered), ...due.filter((each) => !isAnswered(each))]) {
      if (pass.resume === undefined || this.awaitsStore(pass, now)) continue
      this.undecided.delete(pass)
      const refusal = this.gate.checks.reasonNotToWait(pass, now, this.gate.room!.size)
      if (refusal !== undefined) this.gate.turnAway([pass], now, refusal)
    }
  }
}
