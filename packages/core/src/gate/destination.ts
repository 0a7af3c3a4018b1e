import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import type { EndpointHealth } from "@seawall/kernel/control/EndpointHealth"
import type { Labels } from "@seawall/kernel/control/traits"

/** One of the endpoints that a call may go to, as an adapter describes it. */
export interface Destination {
  /** Its gate's. */
  readonly key: string
  readonly standby: boolean
  readonly health: EndpointHealth
  /** Whether it is sent a credential of its own, which no refresh renews. */
  readonly hasOwnCredential: boolean
  /** What the request is once it is addressed to this endpoint. */
  readonly labels: () => Labels
  /** Names the account and the model that the request has there. */
  readonly owner: () => string
  /** Whether a failure that no retry would cure is this endpoint's, and not the request's. */
  isAtFault(diagnosis: Diagnosis): boolean
}
