// Ties a policy's gates to its fleet. Each gate gets a `SharedGate`, which has three parts:
// - `SharedCircuit` and `SharedPause` each keep one `SharedValue`. The store broadcasts every change, so a call reads
//   only this member's copy.
// - `SharedLimits` (in ../limits) fetches turns under the rate limits, which the store alone counts.
import type { Gate, Gates, Pass, Sharing } from "@seawall/core/adapter"
import { Membership } from "../membership.ts"
import type { Store } from "../store.ts"
import { SharedGate } from "./sharedGate.ts"

export class SharedGates implements Sharing.SharedGates<Gate> {
  readonly membership: Membership
  private readonly site: Gates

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

  approach(gate: Gate, pass: Pass): void {
    const { shared } = gate.checks
    ;(shared instanceof SharedGate ? shared : this.attend(gate)).approach(pass)
  }

  snapshot(): { readonly connected: boolean; readonly members: number } {
    return { connected: this.membership.isUp, members: this.membership.members }
  }

  private attend(gate: Gate): SharedGate {
    const shared = (gate.checks.shared = new SharedGate(this.membership, gate))
    shared.catchUp(this.site.timers.now())
    return shared
  }

  private storeChanged(): void {
    const { site } = this
    site.configure(site.settings)
    for (const { checks } of site.all())
      if (checks.shared instanceof SharedGate) checks.shared.storeChanged(site.timers.now())
  }
}
