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
  private readonly gates: Gates

  constructor(name: string, store: Store, gates: Gates) {
    this.gates = gates
    this.membership = new Membership(name, store, {
      timers: gates.timers,
      get settings() {
        return gates.settings
      },
      emit: (event) => gates.telemetry.emit(undefined, event),
      storeChanged: () => this.storeChanged()
    })
    gates.fleet = this
    gates.all().forEach((gate) => this.attend(gate))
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
    shared.catchUp(this.gates.timers.now())
    return shared
  }

  private storeChanged(): void {
    const { gates } = this
    gates.configure(gates.settings)
    for (const { checks } of gates.all())
      if (checks.shared instanceof SharedGate) checks.shared.storeChanged(gates.timers.now())
  }
}
