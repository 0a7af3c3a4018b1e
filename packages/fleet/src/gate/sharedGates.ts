// Ties a policy's gates to its fleet. Each gate gets a `SharedGate`, which has three parts:
// - `SharedCircuit` and `SharedPause` each keep one `SharedValue`. The store broadcasts every change, so a call reads
//   only this member's copy.
// - `SharedLimits` (in ../limits) fetches turns under the rate limits, which the store alone counts.
import type { Gate, Gates, Pass, Sharing } from "@seawall/core/adapter"
import type { Pace } from "@seawall/kernel/control/Pace"
import type { RateLimitSettings } from "@seawall/kernel/control/RateLimits"
import { Membership } from "../membership.ts"
import type { Store } from "../store.ts"
import { SharedPause } from "./pause.ts"
import { SharedGate } from "./sharedGate.ts"

export class SharedGates implements Sharing.SharedGates<Pass> {
  readonly membership: Membership
  private readonly site: Gates
  /** Those of the accounts. Each gate has its own for the calls that name none. */
  private readonly pauses = new Map<Pace, SharedPause>()

  constructor(name: string, store: Store, site: Gates) {
    this.site = site
    this.membership = new Membership(name, store, {
      timers: site.timers,
      get settings() {
        return site.settings
      },
      emit: (event) => site.telemetry.emit(undefined, event),
      storeChanged: () => this.storeChanged()
    })
    site.fleet = this
    site.all().forEach((gate) => this.attend(gate))
  }

  localPart(limits: ReadonlyArray<RateLimitSettings>): ReadonlyArray<RateLimitSettings> {
    return this.membership.limits.localPart(limits)
  }

  approach(pass: Pass): void {
    const { gate, pace } = pass
    if (gate.shared === undefined) this.attend(gate)
    if (pass.paceEntry === undefined) return
    let pause = this.pauses.get(pace)
    if (pause === undefined) {
      this.pauses.set(pace, (pause = new SharedPause(this.membership, gate, pass.entrant.plan.account, pace)))
      pause.catchUp(this.site.timers.now())
    }
    pause.gate = gate
  }

  forget(pace: Pace): void {
    this.pauses.get(pace)?.retire()
    this.pauses.delete(pace)
  }

  snapshot(): { readonly connected: boolean; readonly members: number } {
    return { connected: this.membership.isUp, members: this.membership.members }
  }

  private attend(gate: Gate): void {
    const shared = (gate.shared = new SharedGate(this.membership, gate, this.pauses))
    const now = this.site.timers.now()
    shared.circuit.catchUp(now)
    shared.pause.catchUp(now)
  }

  private storeChanged(): void {
    const { site } = this
    site.configure(site.settings)
    for (const { shared } of site.all()) if (shared instanceof SharedGate) shared.storeChanged(site.timers.now())
    if (this.membership.isUp) for (const pause of this.pauses.values()) pause.rejoin(site.timers.now())
  }
}
