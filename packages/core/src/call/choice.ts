import type { Destination } from "../gate/destination.ts"
import type { Gates } from "../gate/gates.ts"
import type { Entrant, Pass, Refusal } from "../gate/pass.ts"
import type { Itinerary } from "./itinerary.ts"
import type { Timer } from "./timers.ts"

/** How a wait at several gates ends: with a pass, with every gate's refusal, or with a reason to choose again. */
export type Chosen = { readonly pass: Pass } | { readonly refusal: Refusal } | "again"

/** One attempt's choice of gate. If none has room, it waits in line at all of them, and takes the first turn to come. */
export class Choice {
  /** The endpoints that it has asked, or will when their backoff is over. */
  readonly asked: Array<Destination> = []
  private readonly gates: Gates
  private readonly call: Entrant
  private readonly itinerary: Itinerary
  /** The passes that have not been admitted or refused. */
  private readonly held = new Set<Pass>()
  private readonly deferred = new Set<Destination>()
  private readonly subscriptions: Array<Timer> = []
  private hasStandbyLeft = false
  private refusal: Refusal | undefined = undefined
  private give: ((chosen: Chosen) => void) | undefined = undefined

  constructor(gates: Gates, call: Entrant, itinerary: Itinerary) {
    this.gates = gates
    this.call = call
    this.itinerary = itinerary
  }

  /** Enters the best gate that has room now. Otherwise `wait` or `cancel` must follow. `taken` has the first copy. */
  tryEnter(now: number, taken?: Destination): Pass | undefined {
    const candidates = this.itinerary.candidates(now)
    const others = candidates.filter((each) => each !== taken)
    const pass = this.tryEach(
      others.filter(({ standby }) => !standby),
      now
    )
    if (pass !== undefined) return pass
    const standbys = others.filter(({ standby }) => standby)
    const isStillServing = taken?.standby === false && candidates.includes(taken)
    this.hasStandbyLeft = standbys.length > 0 && (isStillServing || !this.isObstructed(now))
    return this.hasStandbyLeft ? undefined : this.tryEach(standbys, now)
  }

  /** `give` is called once, perhaps at once, unless the choice is cancelled first. */
  wait(give: (chosen: Chosen) => void): void {
    const { timers } = this.gates
    this.give = give
    for (const destination of this.deferred) {
      const join = (): void => {
        this.deferred.delete(destination)
        const pass = this.gates.approach(this.call, destination)
        if (pass.gate.tryEnter(pass, timers.now())) this.end({ pass })
        else this.enqueue(pass)
      }
      this.subscriptions.push(timers.at(Math.min(this.itinerary.opensAt(destination), this.call.deadline), join))
    }
    // A pass leaves the set when its wait ends, and all do when the choice does.
    for (const pass of this.held) this.enqueue(pass)
  }

  /** Leaves every line. */
  cancel(): void {
    const now = this.gates.timers.now()
    const held = [...this.held]
    this.give = undefined
    this.held.clear()
    for (const subscription of this.subscriptions.splice(0)) subscription.cancel()
    for (const pass of held) pass.gate.stepOut(pass, now)
  }

  private tryEach(destinations: ReadonlyArray<Destination>, now: number): Pass | undefined {
    for (const destination of destinations) {
      this.asked.push(destination)
      if (this.itinerary.opensAt(destination) > now) {
        this.deferred.add(destination)
        continue
      }
      const pass = this.gates.approach(this.call, destination)
      if (pass.gate.tryEnter(pass, now)) {
        this.cancel()
        return pass
      }
      this.held.add(pass)
    }
    return undefined
  }

  /** Whether every gate so far is shut, by its circuit or by the server's word, and not merely busy. */
  private isObstructed(now: number): boolean {
    return [...this.held].every((pass) => pass.gate.obstacle(pass, now) !== undefined)
  }

  private enqueue(pass: Pass): void {
    const { timers } = this.gates
    this.held.add(pass)
    if (this.hasStandbyLeft) {
      const reconsider = (): void => {
        if (this.isObstructed(timers.now())) this.end("again")
      }
      this.subscriptions.push({ cancel: pass.gate.onOpen(pass, reconsider) })
    }
    pass.gate.enqueue(pass, timers.now(), (refusal) => {
      if (!this.held.delete(pass)) return
      if (refusal === undefined) return this.end({ pass })
      const isSooner = (refusal.retryAfter ?? Infinity) < (this.refusal?.retryAfter ?? Infinity)
      if (this.refusal === undefined || isSooner) this.refusal = refusal
      if (this.held.size + this.deferred.size === 0) this.end({ refusal: this.refusal })
    })
  }

  private end(chosen: Chosen): void {
    const { give } = this
    this.cancel()
    give?.(chosen)
  }
}
